import { PROSE } from '../../core/adventure/notebook.ts';
import { comparePositions } from '../../core/edits.ts';
import type { Code, Fix, Problem, Severity } from '../../core/problem.ts';
import { type Origin, type Range, rangeOf, WHOLE } from '../documents/origin.ts';
import type { Part } from '../documents/part.ts';
import type { DocumentScope } from '../workspace/scope.ts';
import { SETTINGS } from '../workspace/uris.ts';
import { checkRolls } from './check-rolls.ts';
import { checkSheets } from './check-sheets.ts';
import { checkTables } from './check-tables.ts';

export interface Diagnostic {
  readonly range: Range;
  readonly severity: Severity;
  readonly code: Code;
  readonly message: string;
  /** With their edits placed in the same text as `range`. */
  readonly fixes: () => Fix[];
}

export interface TextDiagnostics {
  readonly uri: string;
  readonly version?: number;
  readonly diagnostics: readonly Diagnostic[];
}

/** Takes a problem that was found in a part, or in a text embedded in it. */
export type Report = (where: { readonly part: Part; readonly origin?: Origin }, problem: Problem) => void;

const OF_RESULTS: readonly Code[] = ['unreadable-result', 'orphan-result', 'same-place', 'same-id'];

export function isAboutResult({ code }: Diagnostic): boolean {
  return OF_RESULTS.includes(code);
}

/** For a file that is one text. */
export function diagnosticsOf(scope: DocumentScope): Diagnostic[] {
  return diagnose(scope).flatMap(({ diagnostics }) => diagnostics);
}

/** Those of its sheets alone, in no order. */
export function sheetDiagnosticsOf(scope: DocumentScope): Diagnostic[] {
  const found: Diagnostic[] = [];
  checkSheets(scope, ({ origin = WHOLE }, problem) => found.push(placed(problem, origin)));
  return found;
}

/** For each text of a file: the file itself, or each cell. */
export function diagnose(scope: DocumentScope): TextDiagnostics[] {
  const { document } = scope;
  const found = new Map<Part, Diagnostic[]>(document.parts.map((part) => [part, []]));
  const report: Report = ({ part, origin = WHOLE }, problem) =>
    found.get(part)?.push(placed(problem, origin));

  for (const part of document.parts) {
    const { fault, language } = part.source;
    // Markdown that cannot be read may well have nothing to do with the game.
    const isMild = language === PROSE && document.sharesTables;
    if (fault) report({ part }, isMild ? { ...fault, severity: 'warning' } : fault);
    else if (language === SETTINGS)
      for (const problem of document.settings().problems) report({ part }, problem);
  }
  checkSheets(scope, report);
  checkRolls(scope, report);
  checkTables(scope, report);

  return [...found].map(([{ source }, diagnostics]) => ({
    uri: source.uri,
    version: source.version,
    diagnostics: diagnostics.sort((a, b) => comparePositions(a.range.start, b.range.start)),
  }));
}

function placed({ span, severity, code, message, fixes }: Problem, origin: Origin): Diagnostic {
  return {
    range: rangeOf(origin, span),
    severity,
    code,
    message,
    fixes: () => (fixes?.() ?? []).map((fix) => ({ ...fix, edits: origin.edits(fix.edits) })),
  };
}
