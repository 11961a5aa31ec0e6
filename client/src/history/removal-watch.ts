import { Disposable, type NotebookDocument, workspace } from 'vscode';
import type { Cell } from '../../../server/src/core/adventure/notebook.ts';
import { playedIn } from '../adventure/played.ts';
import { announceRemoval } from '../commands/take-back.ts';
import { isAdventure, readNotebook } from '../notebook/cells.ts';
import { attempt } from '../notices.ts';
import type { Services } from '../services.ts';
import { debounced } from '../timing.ts';
import { wasExpected } from './expected.ts';
import { keysIn, removalFrom } from './removal.ts';
import { whoHasTakenIn } from './taken-in.ts';

/** One gesture, such as clearing all outputs or moving a cell, may come as several changes. */
const GESTURE_PAUSE = 60;

/** Keeps the results that a notebook loses by any of VS Code's own means, since undo does not cover outputs. */
export function watchRemovals(services: Services): Disposable {
  const seen = new WeakMap<NotebookDocument, readonly Cell[]>();
  /** Every state that each notebook went through since it was last looked at. */
  const passed = new Map<NotebookDocument, (readonly Cell[])[]>();

  async function keepLost(notebook: NotebookDocument, states: readonly (readonly Cell[])[]): Promise<void> {
    const accounted = keysIn(seen.get(notebook) ?? []);
    for (const before of states) {
      const lost = [...keysIn(before)].filter((key) => !accounted.has(key));
      for (const key of lost) accounted.add(key);
      const removed = new Set(lost.filter((key) => !wasExpected(notebook.uri, key)));
      if (removed.size === 0) continue;
      await services.removals.add(notebook.uri, removalFrom(before, removed), playedIn(before));
      // A server that is down must not keep the rest from being stored and told.
      const holders = await whoHasTakenIn(services.server, notebook.uri, before, removed).catch(
        () => undefined,
      );
      announceRemoval(services, services.adventures.of(notebook), before, removed, holders);
    }
  }

  const look = debounced(GESTURE_PAUSE, () => {
    for (const [notebook, states] of passed) void attempt(() => keepLost(notebook, states));
    passed.clear();
  });

  function note(notebook: NotebookDocument): void {
    if (!isAdventure(notebook)) return;
    const before = seen.get(notebook);
    const { cells } = readNotebook(notebook);
    seen.set(notebook, cells);
    if (!before || !losesResults(before, cells)) return;
    passed.set(notebook, [...(passed.get(notebook) ?? []), before]);
    look();
  }

  workspace.notebookDocuments.forEach(note);
  return Disposable.from(
    workspace.onDidOpenNotebookDocument(note),
    workspace.onDidChangeNotebookDocument(({ notebook, contentChanges, cellChanges }) => {
      if (contentChanges.length > 0 || cellChanges.some(({ outputs, document }) => outputs ?? document))
        note(notebook);
    }),
  );
}

function losesResults(before: readonly Cell[], after: readonly Cell[]): boolean {
  const present = keysIn(after);
  return [...keysIn(before)].some((key) => !present.has(key));
}
