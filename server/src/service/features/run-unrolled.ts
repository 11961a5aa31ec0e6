import { withOutcomes } from '../../core/adventure/outcomes.ts';
import type { Work } from '../../core/play/work.ts';
import type { Code } from '../../core/problem.ts';
import { splitLines } from '../../core/text.ts';
import { type Range, rangeOf } from '../documents/origin.ts';
import type { DocumentScope } from '../workspace/scope.ts';
import { type Diagnostic, diagnosticsOf, isAboutResult } from './diagnostics.ts';
import { rollCells, run } from './run.ts';

export interface Played {
  /** The adventure with its new results. */
  readonly text: string;
  /** How many cells were rolled. */
  readonly rolled: number;
  /** In the text as it was: why a cell could not run, and the saved results that were not applied. */
  readonly findings: readonly Finding[];
}

/** A cell that fails at the table has a reason but no code. */
export type Finding = Pick<Diagnostic, 'range' | 'severity' | 'message'> & { readonly code?: Code };

const DISPLACED =
  'This cell was not rolled, as a damaged or displaced result below it may be its own. Mend that result, or delete it.';

/** A cell whose result cannot be read has been played all the same, so it is not rolled again. */
export function* runUnrolled(scope: DocumentScope, seed: string | undefined): Work<Played> {
  const { uri, texts } = scope.document;
  const text = texts[0]?.text ?? '';
  const cells = rollCells(scope.document);
  const chosen = cells.flatMap(({ saved }, at) => (saved.length === 0 ? [at] : []));
  const outcomes = yield* run(scope, { uri, text, cells: chosen, together: true, seed });

  const failures = outcomes.flatMap((outcome): Finding[] => {
    const cell = cells[outcome.cell];
    if (!cell || 'result' in outcome) return [];
    const lines = splitLines(cell.text);
    const on = (line: number): Range =>
      rangeOf(cell.origin, { line, start: 0, end: lines[line]?.length ?? 0 });
    if ('errors' in outcome)
      return outcome.errors.map(({ line, message }) => ({ range: on(line), severity: 'error', message }));
    return outcome.skipped === 'damaged' ? [{ range: on(0), severity: 'warning', message: DISPLACED }] : [];
  });
  const saved = diagnosticsOf(scope).filter(isAboutResult);
  const rolled = outcomes.filter((outcome) => 'result' in outcome);
  return { text: withOutcomes(text, rolled), rolled: rolled.length, findings: [...saved, ...failures] };
}
