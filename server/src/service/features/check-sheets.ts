import { fold } from '../../core/names.ts';
import { changeTo, type Fix } from '../../core/problem.ts';
import { consentFixes, isAllowed } from '../../core/sheet/allow.ts';
import type { DocumentScope } from '../workspace/scope.ts';
import type { Report } from './diagnostics.ts';

export function checkSheets(scope: DocumentScope, report: Report): void {
  const sheets = scope.document.sheets();
  for (const snippet of sheets)
    for (const problem of scope.verdict(snippet.block).problems) report(snippet, problem);

  const characters = scope.document.characters();
  if (characters.size === sheets.length) return;
  for (const snippet of sheets) {
    const { name } = snippet.block.heading;
    if (!name || characters.get(fold(name.text)) === snippet) continue;
    if (isAllowed(snippet.block.sheet, 'duplicate', name.span.line)) continue;
    const message = `This file already has a character named ${name.text}, and only the first counts. Give this one another name.`;
    const fixes = (): Fix[] => {
      const other = unusedName(name.text, scope);
      return [changeTo(name.span, other), ...consentFixes(snippet.block.sheet, 'duplicate', name.span.line)];
    };
    report(snippet, { code: 'duplicate', severity: 'error', message, span: name.span, fixes });
  }
}

/** With a letter, as a name with a number is a copy's. */
function unusedName(name: string, scope: DocumentScope): string {
  const lettered = `${name} B`;
  const free = [...'BCDEFGHIJKLMNOPQRSTUVWXYZ'].find((letter) => !scope.character(`${name} ${letter}`));
  return free ? `${name} ${free}` : unusedName(lettered, scope);
}
