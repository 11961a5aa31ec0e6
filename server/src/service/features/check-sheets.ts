import { fold } from '../../core/names.ts';
import { isAllowed } from '../../core/sheet/allow.ts';
import type { DocumentScope } from '../workspace/scope.ts';
import type { Report } from './diagnostics.ts';

export function checkSheets(scope: DocumentScope, report: Report): void {
  const { document } = scope;
  const allDiffer = document.characters().size === document.sheets().length;
  for (const snippet of document.sheets()) {
    const { sheet } = snippet;
    for (const problem of scope.review(sheet).problems) report(snippet, problem);

    if (allDiffer || !sheet.name || document.characters().get(fold(sheet.name.text)) === snippet) continue;
    if (isAllowed(sheet, 'duplicate', sheet.name.span.line)) continue;
    const message = `This file already has a character named ${sheet.name.text}, and only the first counts. Give this one another name.`;
    report(snippet, { code: 'duplicate', severity: 'error', message, span: sheet.name.span });
  }
}
