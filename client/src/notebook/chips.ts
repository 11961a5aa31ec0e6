import { type Disposable, type NotebookEditor, notebooks } from 'vscode';
import { PROSE } from '../../../server/src/core/adventure/notebook.ts';
import { rollInline } from '../commands/inline-roll.ts';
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
    const cell = [...notebook.getCells(selection), ...notebook.getCells()].find(
      ({ document }) => document.languageId === PROSE && document.getText() === message.prose,
    );
    return cell && rollInline(server, adventures.of(notebook), cell.document, message.chip, () => cell.index);
  }

  return messaging.onDidReceiveMessage(({ editor, message }) => {
    if (isAdventure(editor.notebook)) void attempt(() => answer(editor, message));
  });
}
