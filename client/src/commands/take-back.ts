import type { Cell } from '../../../server/src/core/adventure/notebook.ts';
import { type Adventure, turns } from '../adventure/adventure.ts';
import { playedIn } from '../adventure/played.ts';
import { expectGone } from '../history/expected.ts';
import { describeLeaning, describeRemoval, keyOf, leftLeaning, removalFrom } from '../history/removal.ts';
import { attempt, inform, warn } from '../notices.ts';
import type { Services } from '../services.ts';
import { restoreResults } from './restore-results.ts';

/** Removes a result from every cell that shows it. Without an id, the last in the order of play. */
export function takeBack(services: Services, adventure: Adventure, id?: string): Promise<void> {
  return turns.take(adventure.uri, async () => {
    const cells = adventure.cells();
    const key = id ?? playedIn(cells).at(-1)?.id ?? '';
    const removed = new Set([key]);
    const removal = removalFrom(cells, removed);
    if (removal.length === 0) return void inform('There is no result to take back.');
    await services.removals.add(adventure.uri, removal);
    expectGone(adventure.uri, [key]);
    const kept = (at: number): string[] => cells[at]?.results.filter((fence) => keyOf(fence) !== key) ?? [];
    await adventure.setResults(new Map(removal.map(({ at }) => [at, kept(at)])));
    announceRemoval(services, adventure, cells, removed);
  });
}

export function announceRemoval(
  services: Services,
  adventure: Adventure,
  before: readonly Cell[],
  removed: ReadonlySet<string>,
): void {
  const removal = removalFrom(before, removed);
  const leaning = leftLeaning(before, removed);
  const taken = `Took back ${describeRemoval(removal)}.`;
  const answer =
    leaning.length > 0 ? warn(`${taken} ${describeLeaning(leaning)}`, 'Restore') : inform(taken, 'Restore');
  void attempt(async () => {
    if (await answer)
      await restoreResults(services, services.adventures.find(adventure.uri) ?? adventure, removal);
  });
}
