import { type Disposable, workspace } from 'vscode';
import { type Adventure, turns } from '../adventure/adventure.ts';
import { isAdventure } from '../notebook/cells.ts';
import { fencesIn } from '../notebook/outputs.ts';
import { attempt } from '../notices.ts';
import type { Services } from '../services.ts';
import { keyOf } from './removal.ts';
import { renumbered } from './renumbering.ts';

/** A deleted cell that comes back by Undo or Paste brings its results, whose places may have been given out again. */
export function watchReturns({ adventures, removals }: Services): Disposable {
  async function makeRoom(adventure: Adventure, keys: readonly string[]): Promise<void> {
    const returned = await removals.holding(adventure.uri, keys);
    if (returned.size === 0) return;
    const rolled = await removals.rolled(adventure.uri);
    await adventure.setResults(renumbered(adventure.cells(), returned, rolled));
  }

  return workspace.onDidChangeNotebookDocument(({ notebook, contentChanges }) => {
    if (!isAdventure(notebook)) return;
    const keys = contentChanges
      .filter(({ removedCells }) => removedCells.length === 0)
      .flatMap(({ addedCells }) => addedCells.flatMap(({ outputs }) => fencesIn(outputs).map(keyOf)));
    if (keys.length > 0)
      void attempt(() => turns.take(notebook.uri, () => makeRoom(adventures.of(notebook), keys)));
  });
}
