// VS Code has two ways of calling a notebook saved when it is not. Its tab then closes without a question.

import {
  commands,
  type Disposable,
  NotebookCellKind,
  type NotebookDocument,
  NotebookEdit,
  NotebookRange,
  window,
  workspace,
} from 'vscode';
import { joinCells } from '../../../server/src/core/adventure/join.ts';
import { turns } from '../adventure/adventure.ts';
import { editNotebook, ifPresent } from '../documents.ts';
import { attempt } from '../notices.ts';
import { isAdventure, readNotebook } from './cells.ts';
import type { Controller } from './controller.ts';
import { intercept } from './intercept.ts';
import { decodeAdventure, toNotebookData } from './serializer.ts';

/** Revert File rereads a notebook only if the file has changed. So the file's cells are put in, and those are called saved. */
export function mendRevert(): Disposable {
  return intercept(
    'workbench.action.files.revert',
    ({ isUntitled }) => !isUntitled,
    async (notebook, revert) => {
      await revert();
      const text = await fileIfOther(notebook);
      if (text === undefined) return;
      await fill(notebook, text);
      if (window.activeNotebookEditor?.notebook === notebook) await revert();
    },
  );
}

/** Undoing the first edit since a save counts as being back at that save, whatever was rolled in between. */
export function mendUndo(controller: Controller): Disposable {
  return workspace.onDidChangeNotebookDocument(({ notebook, contentChanges, cellChanges }) => {
    const mayBeUndo = contentChanges.length > 0 || cellChanges.some(({ metadata }) => metadata);
    if (!isAdventure(notebook) || notebook.isUntitled || !notebook.isDirty || !mayBeUndo) return;
    void attempt(async () => {
      if ((await fileIfOther(notebook)) === undefined) return;
      await turns.take(notebook.uri, async () => {
        const cell = notebook.getCells().find(({ kind }) => kind === NotebookCellKind.Code);
        if (cell) await controller.touch(cell);
      });
    });
  });
}

/** The text of the file, if the notebook passes for saved and holds another. */
async function fileIfOther(notebook: NotebookDocument): Promise<string | undefined> {
  // News that it passes for saved follows the change, and is here by the time that this is answered.
  await commands.executeCommand('noop');
  const bytes = !notebook.isDirty && (await ifPresent(workspace.fs.readFile(notebook.uri)));
  if (!bytes || notebook.isDirty || notebook.isClosed) return undefined;
  const text = decodeAdventure(bytes);
  return text === joinCells(readNotebook(notebook)).text ? undefined : text;
}

function fill({ uri, cellCount }: NotebookDocument, text: string): Promise<void> {
  const { cells, metadata = {} } = toNotebookData(text);
  return editNotebook(uri, [
    NotebookEdit.replaceCells(new NotebookRange(0, cellCount), cells),
    NotebookEdit.updateNotebookMetadata(metadata),
  ]);
}
