import { Disposable, type NotebookEditor, notebooks, window } from 'vscode';
import { snapshotOf } from '../adventure/adventure.ts';
import { correct } from '../commands/correct.ts';
import { takeBack } from '../commands/take-back.ts';
import { marksOn } from '../history/marks.ts';
import { attempt } from '../notices.ts';
import type { FromResults, Marks } from '../renderer/messages.ts';
import type { Services } from '../services.ts';
import { isAdventure } from './cells.ts';

/**
 * The extension's end of the results renderer. Marks travel as messages: they change with the sheets
 * and with typing, and in an output they would make the notebook unsaved.
 */
export function serveResults(services: Services): Disposable {
  const { server, adventures } = services;
  const messaging = notebooks.createRendererMessaging('rollbook.results');

  async function sendMarks(editor: NotebookEditor): Promise<void> {
    if (!isAdventure(editor.notebook)) return;
    const adventure = adventures.of(editor.notebook);
    // A server that is down has no marks to add, and its next start brings us here again.
    const stage = await server.request('rollbook/stage', snapshotOf(adventure)).catch(() => undefined);
    const marks: Marks = marksOn(adventure.cells(), stage?.marks ?? []);
    await messaging.postMessage(marks, editor);
  }

  function answer(editor: NotebookEditor, message: FromResults): Promise<void> {
    if (message.action === 'marks') return sendMarks(editor);
    const adventure = adventures.of(editor.notebook);
    return message.action === 'takeBack'
      ? takeBack(services, adventure, message.id)
      : correct(services, adventure, message.id);
  }

  return Disposable.from(
    messaging.onDidReceiveMessage(({ editor, message }) => attempt(() => answer(editor, message))),
    adventures.onDidChange(() => Promise.all(window.visibleNotebookEditors.map(sendMarks))),
  );
}
