import { type Adventure, turns } from '../adventure/adventure.ts';
import { describeRemoval, keysIn, type Removal, restoration, stillMissing } from '../history/removal.ts';
import { inform } from '../notices.ts';
import type { Services } from '../services.ts';

/** Brings back a removal: by default the latest, so that each use goes one further back. */
export function restoreResults(
  { removals }: Services,
  adventure: Adventure,
  chosen?: Removal,
): Promise<void> {
  return turns.take(adventure.uri, async () => {
    const present = keysIn(adventure.cells());
    const removal = chosen
      ? stillMissing(chosen, present)
      : (await removals.missing(adventure.uri, present)).at(-1);
    if (!removal?.length) return void inform('There are no removed results to restore.');
    const { inserts, results } = restoration(adventure.cells(), removal);
    for (const [at, cell] of inserts) await adventure.insert(at, cell);
    await adventure.setResults(results);
    await adventure.reveal(Math.min(...results.keys()));
    void inform(`Restored ${describeRemoval(removal)}.`);
  });
}
