import {
  type Disposable,
  type NotebookCell,
  NotebookCellData,
  NotebookCellKind,
  NotebookEdit,
  type NotebookEditor,
  NotebookRange,
  notebooks,
} from 'vscode';
import { PROSE } from '../../../server/src/core/adventure/notebook.ts';
import { applyEdits } from '../../../server/src/core/edits.ts';
import type { Edit } from '../../../server/src/core/text.ts';
import { type Prose, rollInline } from '../commands/inline-roll.ts';
import { editNotebook } from '../documents.ts';
import { attempt } from '../notices.ts';
import type { FromChips } from '../renderer/messages.ts';
import type { Services } from '../services.ts';
import { isAdventure } from './cells.ts';

const successors = new WeakMap<NotebookCell, NotebookCell>();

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
    return cell && rollInline(server, adventures.of(notebook), proseOf(cell), message.chip);
  }

  return messaging.onDidReceiveMessage(({ editor, message }) => {
    if (isAdventure(editor.notebook)) void attempt(() => answer(editor, message));
  });
}

function proseOf(clicked: NotebookCell): Prose {
  return {
    text: () => latest(clicked).document.getText(),
    cellOf: () => latest(clicked).index,
    write: (edit) => swap(latest(clicked), edit),
  };
}

/** A click may have waited for its turn while the one before it swapped the cell. */
function latest(cell: NotebookCell): NotebookCell {
  const next = successors.get(cell);
  return next ? latest(next) : cell;
}

/** VS Code neither redraws nor undoes an edit to the text of closed prose, so the cell is swapped for an edited one. */
async function swap(cell: NotebookCell, edit: Edit): Promise<void> {
  const { notebook, index, document, metadata } = cell;
  if (index < 0) throw new Error('The text of that roll is no longer in the adventure.');
  const edited = new NotebookCellData(NotebookCellKind.Markup, applyEdits(document.getText(), [edit]), PROSE);
  edited.metadata = metadata;
  await editNotebook(notebook.uri, [
    NotebookEdit.replaceCells(new NotebookRange(index, index + 1), [edited]),
  ]);
  successors.set(cell, notebook.cellAt(index));
}

function isProse({ document }: NotebookCell): boolean {
  return document.languageId === PROSE;
}
