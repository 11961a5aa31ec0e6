import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { afterEach, describe, it } from 'mocha';
import * as vscode from 'vscode';
import {
  Book,
  closeEditors,
  command,
  eventually,
  expectNotice,
  fences,
  inCampaign,
  withDialogs,
} from './support.ts';

const ENDLESS = 'odds fight party vs 4 Orc, 100000000 samples';

/** The language server that this extension host started. */
function serverId(): number {
  const children = execFileSync('pgrep', ['-P', String(process.pid), '-f', 'dist/server.js']);
  return Number.parseInt(String(children), 10);
}

describe('running', () => {
  afterEach(closeEditors);

  it('lets Enter end a line whose last word is complete', () => {
    for (const languageId of ['rip', 'streed', 'roll'])
      assert.equal(
        vscode.workspace.getConfiguration('editor', { languageId }).get('acceptSuggestionOnEnter'),
        'smart',
      );
  });

  it('rolls nothing on opening, then carries named values from cell to cell', async () => {
    const book = await Book.of(fences('let guards = 3', 'guards * 2'));
    assert.deepEqual(book.places, [[], []]);
    await command('notebook.execute');
    assert.equal(book.outcome(1), '6');
  });

  it('keeps earlier acts and replaces plain dice', async () => {
    const book = await Book.of(fences('Brad takes 1 wound', 'd6'));
    await book.run(0, 0, 1, 1);
    assert.deepEqual(
      book.places.map(({ length }) => length),
      [2, 1],
    );
  });

  it('never wounds twice on Run All, even with only one roll cell', async () => {
    const book = await Book.of(`\`\`\`rip\n# Rat\nBudget: none\n\`\`\`\n\n${fences('Rat takes 1 wound')}`);
    await command('notebook.execute');
    await command('notebook.execute');
    assert.deepEqual(book.places, [[], [1]]);
  });

  it('never wounds twice on Run All where there is no other cell, yet strikes again when that cell is run', async () => {
    const book = await Book.of(`Prose.\n\n${fences('Brad takes 1 wound')}`);
    await book.run(1);
    await expectNotice(/Skipped 1 cell already played/, () => command('notebook.execute'));
    assert.deepEqual(book.places, [[], [1]]);
    await book.run(1);
    await expectNotice(/Skipped 1 cell already played/, () => command('notebook.execute'));
    assert.deepEqual(book.places, [[], [1, 2]]);
  });

  it('keeps the results of a cell with an error, and saves nothing of the error', async () => {
    const book = await Book.of(fences('Brad takes 1 wound'));
    await book.run(0);
    const before = await book.saved();
    await book.type(0, 'Brad takes 1 wound\nBard tests AWR');
    await book.run(0);
    assert.match(book.errors(0), /Line 2.*Bard.*Brad/s);
    assert.equal(await book.saved(), before.replace('wound\n', 'wound\nBard tests AWR\n'));
  });

  it('plays against unsaved edits to a sheet', async () => {
    const sheet = await vscode.window.showTextDocument(inCampaign('foes.rip'));
    await sheet.edit((edit) => edit.insert(new vscode.Position(0, 0), '# Imp\nBudget: none\nSTR 2\n\n'));
    const book = await Book.of(fences('Imp.STR'));
    await book.run(0);
    assert.equal(book.outcome(0), '2');
  });

  it('checks a cell as it is typed, knowing the results so far', async () => {
    const book = await Book.of(fences('enter 2 Orc', 'd6'));
    const problems = (): string =>
      vscode.languages
        .getDiagnostics(book.notebook.cellAt(1).document.uri)
        .map(({ code }) => JSON.stringify(code))
        .join();
    await book.run(0);
    await book.type(1, 'Bard attacks Orc 2');
    await eventually(() => assert.match(problems(), /unknown-name/));
    await book.type(1, 'Brad attacks Orc 2');
    await eventually(() => assert.equal(problems(), ''));
  });

  it("asks for a player's dice, and changes nothing if the GM gives up", async () => {
    const book = await Book.of(fences('Brad tests Climbing, ask'));
    await withDialogs({ showInputBox: async () => undefined }, () => book.run(0));
    assert.deepEqual(book.places, [[]]);
    await withDialogs({ showInputBox: async () => '4' }, () => book.run(0));
    assert.deepEqual(book.results(0)[0]?.answers, [4]);
  });

  it('shows the progress of long work, which can be cancelled', async () => {
    const book = await Book.of(fences(ENDLESS, '1+1'));
    await whileInProgress(book, () => book.on(0, 'notebook.cell.cancelExecution'));
    await book.run(1);
    assert.deepEqual([book.places, book.errors(0)], [[[], [1]], '']);
  });

  it('ends the running cell with an error if the server is killed, and restarts it', async function () {
    if (process.platform === 'win32') this.skip();
    const book = await Book.of(fences(ENDLESS, '1+1'));
    await whileInProgress(book, () => process.kill(serverId(), 'SIGKILL'));
    assert.match(book.errors(0), /server stopped/);
    await book.run(1);
    assert.equal(book.outcome(1), '2');
  });
});

/** Runs the first cell, and does something to it once it has shown its progress. */
function whileInProgress(book: Book, action: () => unknown): Promise<void> {
  const { withProgress } = vscode.window;
  const watching: typeof withProgress = (options, task) => {
    action();
    return withProgress(options, task);
  };
  return withDialogs({ withProgress: watching }, () => book.run(0));
}
