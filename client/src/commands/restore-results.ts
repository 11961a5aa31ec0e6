import { type Adventure, turns } from '../adventure/adventure.ts';
import {
  describeRemoval,
  keyOf,
  keysIn,
  keysOf,
  type Removal,
  restoration,
  stillMissing,
} from '../history/removal.ts';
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
    const rolled = await removals.rolled(adventure.uri);
    const { inserts, results } = restoration(adventure.cells(), removal, rolled);
    for (const [at, cell] of inserts) await adventure.insert(at, cell);
    await adventure.setResults(results);
    const restored = keysOf(removal);
    const first = adventure
      .cells()
      .findIndex((cell) => cell.results.some((fence) => restored.has(keyOf(fence))));
    await adventure.reveal(Math.max(0, first));
    void inform(`Restored ${describeRemoval(removal)}.`);
  });
}
