import { Disposable, type NotebookDocument, workspace } from 'vscode';
import type { Server } from '../server/server.ts';
import { debounced } from '../timing.ts';
import { isAdventure } from './cells.ts';
import { fencesIn } from './outputs.ts';

/** Long enough for Run All to be told once. */
const PAUSE = 20;

/** Tells the server of each notebook's results, which LSP's own sync leaves out. */
export function syncResults(server: Server): Disposable {
  const stale = new Set<NotebookDocument>();
  const send = debounced(PAUSE, () => {
    for (const notebook of stale) if (!notebook.isClosed) sendResults(server, notebook);
    stale.clear();
  });
  const refresh = (notebook: NotebookDocument): void => {
    if (isAdventure(notebook)) stale.add(notebook);
    send();
  };
  return Disposable.from(
    server.onDidStart(() => workspace.notebookDocuments.forEach(refresh)),
    workspace.onDidOpenNotebookDocument(refresh),
    workspace.onDidChangeNotebookDocument(({ notebook, contentChanges, cellChanges }) => {
      if (contentChanges.length > 0 || cellChanges.some(({ outputs }) => outputs)) refresh(notebook);
    }),
  );
}

function sendResults(server: Server, notebook: NotebookDocument): void {
  const cells = notebook
    .getCells()
    .map(({ document, outputs }) => ({ uri: document.uri.toString(), results: fencesIn(outputs) }))
    .filter(({ results }) => results.length > 0);
  server.notify('rollbook/results', { notebook: notebook.uri.toString(), cells });
}
