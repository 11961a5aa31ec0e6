import { NotebookEdit, NotebookRange, Range, TextEdit, Uri, WorkspaceEdit, workspace } from 'vscode';
import { applyEdits } from '../../../server/src/core/edits.ts';
import type { RenameEdits } from '../../../server/src/protocol.ts';
import { isAdventure, readNotebook, toCellData } from './cells.ts';

/**
 * No edit can change a cell's outputs alone, so a cell whose results hold the name is swapped for a
 * renamed one. That way a rename is one edit, which can be previewed and undone.
 */
export function renameEdit(renamed: readonly RenameEdits[]): WorkspaceEdit {
  const edit = new WorkspaceEdit();
  for (const { uri, edits } of renamed.filter(({ results }) => !results)) {
    edit.set(
      Uri.parse(uri),
      edits.map(({ range: { start, end }, newText }) =>
        TextEdit.replace(new Range(start.line, start.character, end.line, end.character), newText),
      ),
    );
  }
  const byCell = new Map(renamed.map((each) => [each.uri, each]));
  for (const notebook of workspace.notebookDocuments.filter(isAdventure)) {
    const swaps = readNotebook(notebook).cells.flatMap((cell, at) => {
      const { edits = [], results } = byCell.get(notebook.cellAt(at).document.uri.toString()) ?? {};
      if (!results) return [];
      const text = applyEdits(
        cell.text,
        edits.map(({ range, newText }) => ({ ...range, text: newText })),
      );
      return NotebookEdit.replaceCells(new NotebookRange(at, at + 1), [
        toCellData({ ...cell, text, results }),
      ]);
    });
    if (swaps.length > 0) edit.set(notebook.uri, swaps);
  }
  return edit;
}
