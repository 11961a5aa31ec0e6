import { ROLL } from '../../../server/src/core/adventure/fences.ts';
import type { Cell } from '../../../server/src/core/adventure/notebook.ts';
import { type Adventure, turns } from '../adventure/adventure.ts';
import { cellOf, playedIn } from '../adventure/played.ts';
import { keyOf } from '../history/removal.ts';

/** The lines that Rollbook has written as cells, by the ids of their results. */
const recorded = new Map<string, string>();

/** Plays a line as a new cell, where play has got to: below the latest result, or else at the end. */
export function record(adventure: Adventure, line: string): Promise<void> {
  return turns.take(adventure.uri, () => {
    const cells = adventure.cells();
    const latest = cellOf(cells, playedIn(cells).at(-1)?.id);
    return recordAt(adventure, latest < 0 ? cells.length : latest + 1, line);
  });
}

/** The caller holds the adventure's turn. A line that is not played leaves no cell for Run All to play later. */
export async function recordAt(adventure: Adventure, at: number, line: string): Promise<void> {
  await adventure.insert(at, { language: ROLL, text: line, results: [] });
  try {
    await adventure.run(at);
  } finally {
    await settle(adventure, at, line);
  }
}

/** Whether Rollbook wrote this cell for the one result that it has, and the GM has left it so. */
export function isRecordOnly({ text, results }: Cell): boolean {
  return results.length === 1 && results.every((fence) => recorded.get(keyOf(fence)) === text);
}

async function settle(adventure: Adventure, at: number, line: string): Promise<void> {
  const cell = adventure.cells()[at];
  if (cell?.text !== line) return;
  const [fence] = cell.results;
  if (fence === undefined) return adventure.remove(at);
  recorded.set(keyOf(fence), line);
  return adventure.reveal(at);
}
