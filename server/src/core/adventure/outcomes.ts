import type { Result } from '../play/result.ts';
import { ROLL } from './fences.ts';
import { joinCells } from './join.ts';
import type { Cell } from './notebook.ts';
import { readResults, writeResult } from './saved-result.ts';
import { splitCells } from './split.ts';

interface Rolled {
  readonly result: Result;
  readonly replaces: readonly string[];
}

/** A cell's results after a run. A corrected result stays where it was, and one that cannot be read stays too. */
export function resultsAfter(texts: readonly string[], { result, replaces }: Rolled): string[] {
  const ids = texts.map((text) => readResults([text])[0]?.id);
  const corrected = ids.indexOf(result.id);
  const written = writeResult(result);
  const kept = texts.flatMap((text, at) => {
    if (at === corrected) return [written];
    return replaces.includes(ids[at] ?? '') ? [] : [text];
  });
  return corrected < 0 ? [...kept, written] : kept;
}

/** An adventure with the results of a run saved in it. `cell` counts only roll cells. */
export function withOutcomes(
  text: string,
  outcomes: readonly ({ cell: number } & Partial<Rolled>)[],
): string {
  const { cells, layout } = splitCells(text);
  const rolls = cells.filter(({ language }) => language === ROLL);
  const after = new Map<Cell, string[]>();
  for (const { cell: number, result, replaces = [] } of outcomes) {
    const cell = rolls[number];
    if (cell && result) after.set(cell, resultsAfter(after.get(cell) ?? cell.results, { result, replaces }));
  }
  const played = cells.map((cell) => ({ ...cell, results: after.get(cell) ?? cell.results }));
  return joinCells({ cells: played, layout }).text;
}
