import { ROLL } from '../../../server/src/core/adventure/fences.ts';
import { type Adventure, turns } from '../adventure/adventure.ts';
import { cellOf, playedIn } from '../adventure/played.ts';

/** Plays a line as a new cell, where play has got to: below the latest result, or else at the end. */
export function record(adventure: Adventure, line: string): Promise<void> {
  return turns.take(adventure.uri, () => {
    const cells = adventure.cells();
    const latest = cellOf(cells, playedIn(cells).at(-1)?.id);
    return recordAt(adventure, latest < 0 ? cells.length : latest + 1, line);
  });
}

/** The caller holds the adventure's turn. */
export async function recordAt(adventure: Adventure, at: number, line: string): Promise<void> {
  await adventure.insert(at, { language: ROLL, text: line, results: [] });
  await adventure.run(at);
  await adventure.reveal(at);
}
