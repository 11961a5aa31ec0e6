import { commands, Disposable, type NotebookDocument, Uri, window, workspace } from 'vscode';
import { isAdventure } from './cells.ts';

/** `proceed` runs VS Code's own command. */
type Interceptor = (notebook: NotebookDocument, proceed: () => Thenable<unknown>) => Promise<unknown>;

/**
 * Stands in for one of VS Code's commands, for which it has no event. It does so only while the active
 * editor is an adventure of which `applies` holds, so that other files never depend on Rollbook.
 */
export function intercept(
  command: string,
  applies: (notebook: NotebookDocument) => boolean,
  interceptor: Interceptor,
): Disposable {
  let standIn: Disposable | undefined;
  let busy = false;

  function update(): void {
    if (!busy && subject()) standIn ??= commands.registerCommand(command, run);
    else withdraw();
  }

  function subject(): NotebookDocument | undefined {
    const notebook = window.activeNotebookEditor?.notebook;
    return notebook && isAdventure(notebook) && applies(notebook) ? notebook : undefined;
  }

  function withdraw(): void {
    standIn?.dispose();
    standIn = undefined;
  }

  async function run(argument: unknown): Promise<void> {
    const notebook = subject();
    // A toolbar's argument cannot be sent back, and without one the command takes the active editor.
    const proceed = (): Thenable<unknown> =>
      commands.executeCommand(command, ...(argument instanceof Uri ? [argument] : []));
    busy = true;
    withdraw();
    try {
      await (notebook ? interceptor(notebook, proceed) : proceed());
    } finally {
      busy = false;
      update();
    }
  }

  update();
  return Disposable.from(
    window.onDidChangeActiveNotebookEditor(update),
    workspace.onDidChangeNotebookDocument(({ contentChanges }) => contentChanges.length > 0 && update()),
    new Disposable(withdraw),
  );
}
