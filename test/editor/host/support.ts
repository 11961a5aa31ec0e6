import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import * as vscode from 'vscode';
import { readResults } from '../../../server/src/core/adventure/saved-result.ts';
import type { Result } from '../../../server/src/core/play/result.ts';

const PATIENCE = 20_000;

/** Repeats a check until it passes. */
export async function eventually<T>(check: () => T | Thenable<T>): Promise<T> {
  const deadline = Date.now() + PATIENCE;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(25);
    }
  }
}

export function inCampaign(name: string): vscode.Uri {
  const [folder] = vscode.workspace.workspaceFolders ?? [];
  assert.ok(folder);
  return vscode.Uri.joinPath(folder.uri, name);
}

export async function write(
  content: string | Uint8Array,
  name = `${randomUUID()}.adventure.md`,
): Promise<vscode.Uri> {
  await vscode.workspace.fs.writeFile(inCampaign(name), Buffer.from(content));
  return inCampaign(name);
}

export async function read(uri: vscode.Uri): Promise<string> {
  return Buffer.from(await vscode.workspace.fs.readFile(uri)).toString();
}

export function fences(...cells: string[]): string {
  return cells.map((text) => `\`\`\`roll\n${text}\n\`\`\`\n`).join('\n');
}

export async function command(name: string, ...args: unknown[]): Promise<void> {
  await vscode.commands.executeCommand(name, ...args);
}

export async function closeEditors(): Promise<void> {
  await vscode.workspace.saveAll();
  await command('workbench.action.closeAllEditors');
}

/** Puts a stand-in for one of the window's dialogs in place while `action` runs. The extension shares this API object. */
export async function withDialogs(
  dialogs: Partial<Record<keyof typeof vscode.window, unknown>>,
  action: () => Promise<unknown>,
): Promise<void> {
  const originals = Object.keys(dialogs).map((name) => [name, Reflect.get(vscode.window, name)]);
  Object.assign(vscode.window, dialogs);
  try {
    await action();
  } finally {
    Object.assign(vscode.window, Object.fromEntries(originals));
  }
}

/** Fails unless `action` leads to a notification that matches. */
export function expectNotice(expected: RegExp, action: () => Promise<unknown>): Promise<void> {
  const notices: string[] = [];
  const note = async (message: string): Promise<void> => void notices.push(message);
  return withDialogs(
    { showInformationMessage: note, showWarningMessage: note, showErrorMessage: note },
    async () => {
      await action();
      await eventually(() => assert.match(notices.join('\n'), expected));
    },
  );
}

/** An adventure in the notebook editor, handled through VS Code's own commands. */
export class Book {
  private constructor(readonly editor: vscode.NotebookEditor) {}

  static async of(text: string): Promise<Book> {
    return Book.open(await write(text));
  }

  static async open(uri: vscode.Uri): Promise<Book> {
    return new Book(
      await vscode.window.showNotebookDocument(await vscode.workspace.openNotebookDocument(uri)),
    );
  }

  get notebook(): vscode.NotebookDocument {
    return this.editor.notebook;
  }

  get texts(): string[] {
    return this.notebook.getCells().map(({ document }) => document.getText());
  }

  /** For each cell, the places of its results in the order of play. */
  get places(): number[][] {
    return this.texts.map((_, cell) => this.results(cell).map(({ place }) => place));
  }

  results(cell: number): Result[] {
    return this.items(cell, 'application/vnd.rollbook.results+json').flatMap((json) =>
      readResults(JSON.parse(json)),
    );
  }

  outcome(cell: number): string | undefined {
    return this.results(cell).at(-1)?.reports.at(-1)?.outcome;
  }

  errors(cell: number): string {
    return this.items(cell, 'application/vnd.code.notebook.error').join('\n');
  }

  /** Waits until VS Code has seen each run end, as until then it ignores another of the same cell. */
  async run(...cells: number[]): Promise<void> {
    for (const start of cells) {
      const cell = this.notebook.cellAt(start);
      const asked = Date.now();
      await command('notebook.cell.execute', {
        ranges: [{ start, end: start + 1 }],
        document: this.notebook.uri,
      });
      await eventually(() =>
        assert.ok((cell.executionSummary?.timing?.startTime ?? 0) >= asked, 'The cell never ended'),
      );
    }
  }

  async on(cell: number, name: string): Promise<void> {
    this.editor.selections = [new vscode.NotebookRange(cell, cell + 1)];
    await command(name);
  }

  async type(cell: number, text: string): Promise<void> {
    const { document } = this.notebook.cellAt(cell);
    const edit = new vscode.WorkspaceEdit();
    edit.replace(document.uri, new vscode.Range(0, 0, document.lineCount, 0), text);
    assert.ok(await vscode.workspace.applyEdit(edit));
  }

  /** Saves even if nothing has changed, and gives what the file then holds. */
  async saved(): Promise<string> {
    await command('workbench.action.files.save');
    return read(this.notebook.uri);
  }

  private items(cell: number, mime: string): string[] {
    const items = this.notebook.cellAt(cell).outputs.flatMap((output) => output.items);
    return items.filter((item) => item.mime === mime).map(({ data }) => Buffer.from(data).toString());
  }
}
