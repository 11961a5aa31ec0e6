import { type NotebookDocument, NotebookEdit, NotebookRange, Uri, WorkspaceEdit, workspace } from 'vscode';
import { hasAdventureEnding } from '../../../server/src/core/adventure/file-name.ts';
import { joinCells } from '../../../server/src/core/adventure/join.ts';
import { type Cell, PROSE } from '../../../server/src/core/adventure/notebook.ts';
import { splitCells } from '../../../server/src/core/adventure/split.ts';
import { applyEdits } from '../../../server/src/core/edits.ts';
import type { RenameEdits } from '../../../server/src/protocol.ts';
import { apply, editsIn, textDocument, toTextEdit } from '../documents.ts';
import { isAdventure, readNotebook, toCellData } from './cells.ts';

/**
 * No edit can change a cell's outputs alone, so a cell whose results hold the name is swapped for a
 * renamed one. VS Code garbles the outputs in an edit that a rename returns,
 * so such an edit is applied here, and an empty one is returned.
 */
export async function renameEdit(renamed: readonly RenameEdits[]): Promise<WorkspaceEdit> {
  const left = new Map(renamed.map((each) => [Uri.parse(each.uri).toString(), each]));
  await Promise.all(
    [...left.keys()]
      .map((uri) => Uri.parse(uri))
      .filter(isUnopenedAdventure)
      .map((uri) => workspace.openNotebookDocument(uri)),
  );
  const swaps = workspace.notebookDocuments
    .filter(isAdventure)
    .flatMap((notebook) => swapsIn(notebook, left));

  const edit = new WorkspaceEdit();
  for (const file of left.values()) edit.set(Uri.parse(file.uri), editsIn(file).map(toTextEdit));
  for (const { uri, at, cell } of swaps) {
    edit.set(uri, [NotebookEdit.replaceCells(new NotebookRange(at, at + 1), [toCellData(cell)])]);
  }
  if (swaps.every(({ cell }) => cell.results.length === 0)) return edit;
  await apply(edit, { isRefactoring: true });
  return new WorkspaceEdit();
}

/** Edited as text, it would be left unsaved where no editor shows it, as its editor is the notebook. */
function isUnopenedAdventure(uri: Uri): boolean {
  return hasAdventureEnding(uri.path) && !textDocument(uri);
}

/** Takes the changes that it deals with out of `left`. */
function swapsIn(
  notebook: NotebookDocument,
  left: Map<string, RenameEdits>,
): { uri: Uri; at: number; cell: Cell }[] {
  const { uri } = notebook;
  const read = readNotebook(notebook);
  const ofFile = isUnopenedAdventure(uri) ? left.get(uri.toString()) : undefined;
  if (ofFile) {
    left.delete(uri.toString());
    const { cells } = splitCells(applyEdits(joinCells(read).text, editsIn(ofFile)));
    const isNew = ({ text, results }: Cell, at: number): boolean =>
      text !== read.cells[at]?.text || String(results) !== String(read.cells[at]?.results);
    return cells.flatMap((cell, at) => (isNew(cell, at) ? { uri, at, cell } : []));
  }
  return read.cells.flatMap((cell, at) => {
    const key = notebook.cellAt(at).document.uri.toString();
    const change = left.get(key);
    // Rendered prose does not show an edit of its text until it is opened, so it is swapped too.
    if (!change || (!change.results && cell.language !== PROSE)) return [];
    left.delete(key);
    return {
      uri,
      at,
      cell: {
        ...cell,
        text: applyEdits(cell.text, editsIn(change)),
        results: change.results ?? cell.results,
      },
    };
  });
}
