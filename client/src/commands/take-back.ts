import type { Cell } from '../../../server/src/core/adventure/notebook.ts';
import { type Adventure, turns } from '../adventure/adventure.ts';
import { playedIn } from '../adventure/played.ts';
import { expectGone } from '../history/expected.ts';
import { describeLeaning, describeRemoval, keyOf, leftLeaning, removalFrom } from '../history/removal.ts';
import { whoHasTakenIn } from '../history/taken-in.ts';
import { attempt, inform, warn } from '../notices.ts';
import type { Services } from '../services.ts';
import { isRecordOnly } from './record.ts';
import { restoreResults } from './restore-results.ts';

/**
 * Removes a result from every cell that shows it, and the cell too if Rollbook wrote it.
 * Without an id, the last in the order of play.
 */
export function takeBack(services: Services, adventure: Adventure, id?: string): Promise<void> {
  return turns.take(adventure.uri, async () => {
    const cells = adventure.cells();
    const key = id ?? playedIn(cells).at(-1)?.id ?? '';
    const removed = new Set([key]);
    const removal = removalFrom(cells, removed);
    if (removal.length === 0) return void inform('There is no result to take back.');
    const holders = await whoHasTakenIn(services.server, adventure.uri, cells, removed);
    if (holders) {
      const taken = `${holders} taken in ${describeRemoval(removal)}`;
      return void warn(`${taken}, so taking it back would undo nothing. Correct the sheet instead.`);
    }
    await services.removals.add(adventure.uri, removal, playedIn(cells));
    expectGone(adventure.uri, [key]);
    const kept = (at: number): string[] => cells[at]?.results.filter((fence) => keyOf(fence) !== key) ?? [];
    await adventure.setResults(new Map(removal.map(({ at }) => [at, kept(at)])));
    for (const { at } of removal.toReversed()) {
      const cell = cells[at];
      if (cell && isRecordOnly(cell)) await adventure.remove(at);
    }
    announceRemoval(services, adventure, cells, removed);
  });
}

export function announceRemoval(
  services: Services,
  adventure: Adventure,
  before: readonly Cell[],
  removed: ReadonlySet<string>,
  holders?: string,
): void {
  const removal = removalFrom(before, removed);
  const leaning = leftLeaning(before, removed);
  const said = [
    `${holders ? 'Removed' : 'Took back'} ${describeRemoval(removal)}.`,
    holders && `${holders} taken that in and will still hold it, so rolling again would count twice.`,
    leaning.length > 0 && describeLeaning(leaning),
  ].filter(Boolean);
  const answer = (said.length > 1 ? warn : inform)(said.join(' '), 'Restore');
  void attempt(async () => {
    if (await answer)
      await restoreResults(services, services.adventures.find(adventure.uri) ?? adventure, removed);
  });
}
