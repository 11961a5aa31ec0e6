import type { RemovedCell } from '../../../server/src/protocol.ts';
import { type Adventure, snapshotOf, turns } from '../adventure/adventure.ts';
import { describeRemoval, keyOf, keysIn, keysOf, type Removal, restoration } from '../history/removal.ts';
import { inform } from '../notices.ts';
import type { Server } from '../server/server.ts';
import type { Services } from '../services.ts';

/** Brings back the removal that has the chosen keys: by default the latest, so that each use goes one further back. */
export function restoreResults(
  { server, removals }: Services,
  adventure: Adventure,
  chosen?: ReadonlySet<string>,
): Promise<void> {
  return turns.take(adventure.uri, async () => {
    const missing = await removals.missing(adventure.uri, keysIn(adventure.cells()));
    const held = missing.findLast((each) => !chosen || [...keysOf(each)].some((key) => chosen.has(key)));
    if (!held) return void inform('There are no removed results to restore.');
    const removal = await renamed(server, adventure, held);
    const rolled = await removals.rolled(adventure.uri);
    const { inserts, results } = restoration(adventure.cells(), removal, rolled);
    for (const [at, cell] of inserts) await adventure.insert(at, cell);
    await adventure.setResults(results);
    const restored = keysOf(removal);
    const first = adventure
      .cells()
      .findIndex(({ results }) => results.some((fence) => restored.has(keyOf(fence))));
    await adventure.reveal(Math.max(0, first));
    void inform(`Restored ${describeRemoval(removal)}.`);
  });
}

/** All that one removal lost has missed the same renames. */
async function renamed(server: Server, adventure: Adventure, removal: Removal): Promise<Removal> {
  let cells: readonly RemovedCell[] = removal;
  for (const change of removal[0]?.renames ?? [])
    cells = await server.request('rollbook/renameRemoved', { ...snapshotOf(adventure), change, cells });
  return removal.map((loss, at) => ({ ...loss, ...cells[at] }));
}
