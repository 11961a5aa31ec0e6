import {
  type Disposable,
  type NotebookCell,
  NotebookEdit,
  type NotebookEditor,
  notebooks,
  WorkspaceEdit,
} from 'vscode';
import { PROSE } from '../../../server/src/core/adventure/notebook.ts';
import type { Edit } from '../../../server/src/core/text.ts';
import { type Prose, rollInline } from '../commands/inline-roll.ts';
import { apply, toRange } from '../documents.ts';
import { attempt } from '../notices.ts';
import type { FromChips } from '../renderer/messages.ts';
import type { Services } from '../services.ts';
import { isAdventure } from './cells.ts';

/** The extension's end of the chips in a notebook's prose. */
export function serveChips({ server, adventures }: Services): Disposable {
  const messaging = notebooks.createRendererMessaging('rollbook.chips');

  async function answer(editor: NotebookEditor, message: FromChips): Promise<unknown> {
    const { notebook, selection } = editor;
    if (message.action === 'identify') return messaging.postMessage({ adventure: true }, editor);
    // A renderer cannot name its cell, so it sends the text. Among twins, the click has selected the right one.
    const selected = notebook.getCells(selection).find(isProse);
    const showsIt = (each?: NotebookCell): boolean => each?.document.getText() === message.prose;
    const cell = [selected, ...notebook.getCells().filter(isProse)].find(showsIt) ?? selected;
    if (!cell) return undefined;
    const prose: Prose = {
      document: cell.document,
      cellOf: () => cell.index,
      write: (edit) => editShownProse(cell, edit),
    };
    return rollInline(server, adventures.of(notebook), prose, message.chip);
  }

  return messaging.onDidReceiveMessage(({ editor, message }) => {
    if (isAdventure(editor.notebook)) void attempt(() => answer(editor, message));
  });
}

/** VS Code redraws closed prose when its metadata changes, but not when its text does. */
function editShownProse({ notebook, index, document, metadata }: NotebookCell, change: Edit): Promise<void> {
  const edit = new WorkspaceEdit();
  edit.replace(document.uri, toRange(change), change.text);
  edit.set(notebook.uri, [NotebookEdit.updateCellMetadata(index, { ...metadata, drawn: document.version })]);
  return apply(edit);
}

function isProse({ document }: NotebookCell): boolean {
  return document.languageId === PROSE;
}
