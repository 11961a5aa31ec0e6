import { NotebookEdit, NotebookRange, TextEdit, Uri, WorkspaceEdit, workspace } from 'vscode';
import { PROSE } from '../../../server/src/core/adventure/notebook.ts';
import { applyEdits } from '../../../server/src/core/edits.ts';
import type { RenameEdits } from '../../../server/src/protocol.ts';
import { apply, toRange } from '../documents.ts';
import { isAdventure, readNotebook, toCellData } from './cells.ts';

/**
 * No edit can change a cell's outputs alone, so a cell whose results hold the name is swapped for a
 * renamed one, and one undo covers all. VS Code garbles the outputs in an edit that a rename returns,
 * so such an edit is applied here, and an empty one is returned.
 */
export async function renameEdit(renamed: readonly RenameEdits[]): Promise<WorkspaceEdit> {
  const edit = new WorkspaceEdit();
  const left = new Map(renamed.map((each) => [each.uri, each]));
  const swapsOutputs = renamed.some(({ results }) => results);
  const swaps = workspace.notebookDocuments.filter(isAdventure).map((notebook) => ({
    uri: notebook.uri,
    edits: readNotebook(notebook).cells.flatMap((cell, at) => {
      const change = left.get(notebook.cellAt(at).document.uri.toString());
      // Rendered prose does not show an edit of its text until it is opened, so it is swapped too.
      if (!change || (!change.results && cell.language !== PROSE)) return [];
      left.delete(change.uri);
      const text = applyEdits(
        cell.text,
        change.edits.map(({ range, newText }) => ({ ...range, text: newText })),
      );
      const swapped = toCellData({ ...cell, text, results: change.results ?? cell.results });
      return NotebookEdit.replaceCells(new NotebookRange(at, at + 1), [swapped]);
    }),
  }));
  for (const { uri, edits } of left.values())
    edit.set(
      Uri.parse(uri),
      edits.map(({ range, newText }) => TextEdit.replace(toRange(range), newText)),
    );
  for (const { uri, edits } of swaps) if (edits.length > 0) edit.set(uri, edits);
  if (!swapsOutputs) return edit;
  await apply(edit, { isRefactoring: true });
  return new WorkspaceEdit();
}
