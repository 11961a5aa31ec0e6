import {
  type NotebookDocument,
  type NotebookEditor,
  NotebookEditorRevealType,
  NotebookRange,
  window,
} from 'vscode';

export async function editorOf(notebook: NotebookDocument): Promise<NotebookEditor> {
  return (
    window.visibleNotebookEditors.find((editor) => editor.notebook === notebook) ??
    window.showNotebookDocument(notebook)
  );
}

export async function revealCell(notebook: NotebookDocument, cell: number): Promise<void> {
  const editor = await editorOf(notebook);
  const range = new NotebookRange(cell, cell + 1);
  editor.selections = [range];
  editor.revealRange(range, NotebookEditorRevealType.InCenterIfOutsideViewport);
}
