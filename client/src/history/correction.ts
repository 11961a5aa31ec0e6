import type { Cell } from '../../../server/src/core/adventure/notebook.ts';
import { inOrderOfPlay, rolledFromOtherText } from '../../../server/src/core/play/history.ts';
import type { Result } from '../../../server/src/core/play/result.ts';
import { resultsOf, rewritten } from '../adventure/played.ts';
import { keyOf } from './removal.ts';

export interface Correction {
  readonly at: number;
  readonly result: Result;
}

/**
 * The result with this id, under a cell that was edited if there is one. Without an id, the latest of
 * the edited cells' newest results: an older one was rolled from other text because play went on.
 */
export function toCorrect(cells: readonly Cell[], id?: string): Correction | undefined {
  const candidates = cells.flatMap((cell, at) => {
    const results = inOrderOfPlay(resultsOf(cell));
    const result = id ? results.find((each) => each.id === id) : results.at(-1);
    return result ? { at, result, edited: rolledFromOtherText(result, cell.text) } : [];
  });
  const [latest] = candidates.filter(({ edited }) => edited).sort((a, b) => b.result.place - a.result.place);
  return latest ?? (id ? candidates[0] : undefined);
}

/** The new results of the cells that hold another form of this one. It counts once, so its copies must agree. */
export function withEveryCopy(cells: readonly Cell[], fence: string): Map<number, string[]> {
  return rewritten(cells, (each) => (keyOf(each) === keyOf(fence) ? fence : each));
}
