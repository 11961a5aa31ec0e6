import { type Disposable, type NotebookCell, type NotebookEditor, notebooks } from 'vscode';
import { PROSE } from '../../../server/src/core/adventure/notebook.ts';
import { type Prose, rollInline } from '../commands/inline-roll.ts';
import { attempt } from '../notices.ts';
import type { FromChips } from '../renderer/messages.ts';
import type { Services } from '../services.ts';
import { isAdventure } from './cells.ts';
import { editProse } from './prose-edits.ts';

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
      write: (edit) => editProse(cell, edit),
    };
    return rollInline(server, adventures.of(notebook), prose, message.chip);
  }

  return messaging.onDidReceiveMessage(({ editor, message }) => {
    if (isAdventure(editor.notebook)) void attempt(() => answer(editor, message));
  });
}

function isProse({ document }: NotebookCell): boolean {
  return document.languageId === PROSE;
}
