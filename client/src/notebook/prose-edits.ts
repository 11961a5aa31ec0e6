// VS Code neither redraws nor undoes an edit to the text of closed prose, and swapping the cell would make
// the page jump. It does both for metadata, so that carries the edit along.

import { type Disposable, type NotebookCell, NotebookEdit, WorkspaceEdit, workspace } from 'vscode';
import { applyEdits, editsBetween } from '../../../server/src/core/edits.ts';
import type { Edit } from '../../../server/src/core/text.ts';
import { apply, editNotebook, toTextEdit } from '../documents.ts';
import { attempt } from '../notices.ts';
import { isAdventure } from './cells.ts';

/** What the cell's text is to become when Undo or Redo brings this metadata back. */
interface Rewrite {
  readonly from: string;
  readonly to: string;
}

/** A change to these alone is no step for Undo. */
export const TRANSIENT_METADATA = { rewrite: true };

export async function editProse(cell: NotebookCell, edit: Edit): Promise<void> {
  const before = cell.document.getText();
  const after = applyEdits(before, [edit]);
  if (after === before) return;
  await editNotebook(cell.notebook.uri, [withMetadata(cell, { rewrite: { from: after, to: before } })]);
  await change(cell, [edit], { rewrite: { from: before, to: after }, step: cell.document.version });
}

export function undoProseEdits(): Disposable {
  return workspace.onDidChangeNotebookDocument(({ notebook, cellChanges }) => {
    if (!isAdventure(notebook)) return;
    for (const { cell, metadata } of cellChanges) {
      const rewrite: Rewrite | undefined = metadata?.rewrite;
      if (rewrite?.from === cell.document.getText())
        void attempt(() => change(cell, editsBetween(rewrite.from, rewrite.to), { rewrite: undefined }));
    }
  });
}

function change(cell: NotebookCell, edits: readonly Edit[], metadata: object): Promise<void> {
  const edit = new WorkspaceEdit();
  edit.set(cell.document.uri, edits.map(toTextEdit));
  edit.set(cell.notebook.uri, [withMetadata(cell, metadata)]);
  return apply(edit);
}

function withMetadata({ index, metadata }: NotebookCell, more: object): NotebookEdit {
  return NotebookEdit.updateCellMetadata(index, { ...metadata, ...more });
}
