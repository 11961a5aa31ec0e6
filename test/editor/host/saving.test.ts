import assert from 'node:assert/strict';
import { afterEach, describe, it } from 'mocha';
import * as vscode from 'vscode';
import { Book, closeEditors, command, eventually, expectNotice, fences, read, write } from './support.ts';

const AWKWARD =
  '\uFEFF---\r\ntitle: Odd\r\n---\r\n\r\n# Mixed\nends\r\n\n- a list\n\n  ~~~~roll\n  d6\r\n  d8\n  ~~~~\n\n> ```roll\n> d4\n> ```\n\n```roll\nd6\n```\n```result\ntorn\n```\n\n```rip\n# Unclosed';

describe('saving', () => {
  afterEach(closeEditors);

  it('changes no byte of an awkward file, and only the lines of an edit', async () => {
    const book = await Book.of(AWKWARD);
    assert.equal(book.notebook.isDirty, false);
    await book.type(2, 'd12');
    assert.equal(await book.saved(), AWKWARD.replace('> d4', '> d12'));
    await book.type(2, 'd4');
    assert.equal(await book.saved(), AWKWARD);
  });

  it('keeps each of two identical cells with its own result when they are moved', async () => {
    const book = await Book.of(fences('d1000000', 'd1000000'));
    await book.run(0, 1);
    const [first, second] = [book.results(0), book.results(1)];
    const before = await book.saved();
    await book.on(0, 'notebook.cell.moveDown');
    const reopened = await Book.of(`Prose above.\n\n${await book.saved()}`);
    assert.deepEqual([reopened.results(1), reopened.results(2)], [second, first]);

    const again = await Book.open(book.notebook.uri);
    await again.on(1, 'notebook.cell.moveUp');
    assert.equal(await again.saved(), before);
  });

  it('is as it was after a cell is deleted and that is undone', async () => {
    const book = await Book.of(`Prose.\r\n\r\n${fences('Brad takes 1 wound').replaceAll('\n', '\r\n')}`);
    await book.run(1);
    const before = await book.saved();
    await book.on(1, 'notebook.cell.delete');
    assert.equal(await book.saved(), 'Prose.\r\n');
    await command('undo');
    await eventually(() => assert.equal(book.notebook.cellCount, 2));
    assert.equal(await book.saved(), before);
  });

  it('writes both halves of a split cell', async () => {
    const book = await Book.of(fences('d6\nd8'));
    await book.on(0, 'notebook.cell.edit');
    await eventually(() => assert.equal(vscode.window.activeTextEditor?.document.getText(), 'd6\nd8'));
    await command('cursorDown');
    await command('notebook.cell.split');
    await eventually(() => assert.equal(book.notebook.cellCount, 2));
    assert.deepEqual(
      (await Book.of(await book.saved())).texts.map((text) => text.trim()),
      ['d6', 'd8'],
    );
  });

  it('counts a result that was copied with its cell once', async () => {
    const book = await Book.of(fences('let n = 1', 'let n = n + 1', 'n * 10'));
    await book.run(0, 1);
    await book.on(1, 'notebook.cell.copyDown');
    await book.run(3);
    assert.deepEqual(book.places, [[1], [2], [2], [3]]);
    assert.equal(book.outcome(3), '20');
  });

  it('follows a change on disk, line ends included', async () => {
    const book = await Book.of(fences('d6', 'd8'));
    await book.run(0);
    const changed = `\uFEFFNew prose.\n\n\n${await book.saved()}`.replaceAll('\n', '\r\n');
    await eventually(async () => {
      if (book.notebook.cellCount < 3)
        await vscode.workspace.fs.writeFile(book.notebook.uri, Buffer.from(changed));
      await new Promise((resolve) => setTimeout(resolve, 500));
      assert.equal(book.notebook.cellCount, 3);
    });
    await book.type(2, 'd10');
    assert.equal(await book.saved(), changed.replace('\nd8', '\nd10'));
  });

  it('throws away edits and play on Revert File, and can restore the play', async () => {
    const text = `\uFEFFProse.\r\n\r\n${fences('Brad takes 1 wound', 'd6')}`;
    const book = await Book.of(text);
    await book.run(1);
    await book.type(2, 'd8');
    await expectNotice(/Took back #1/, () => command('workbench.action.files.revert'));
    assert.deepEqual(
      [book.texts, book.places, book.notebook.isDirty],
      [['Prose.', 'Brad takes 1 wound', 'd6'], [[], [], []], false],
    );
    assert.equal(await book.saved(), text);
    await command('rollbook.restoreResults');
    assert.deepEqual(book.places, [[], [1], []]);
  });

  const refused: [string, Uint8Array, RegExp][] = [
    ['is not UTF-8', Buffer.from('# Häxan\n', 'latin1'), /not UTF-8/],
    ['is too large', Buffer.alloc(10_000_001, 'a\n'), /limit of 10 MB/],
  ];
  for (const [fault, bytes, message] of refused) {
    it(`refuses a file that ${fault}, and leaves it alone`, async () => {
      const uri = await write(bytes);
      await assert.rejects(async () => vscode.workspace.openNotebookDocument(uri), message);
      assert.ok(Buffer.from(await vscode.workspace.fs.readFile(uri)).equals(bytes));
      await vscode.workspace.fs.delete(uri);
    });
  }

  it('opens any Markdown as a notebook on request, and as text again', async () => {
    const uri = await write(fences('2+2'), 'notes.md');
    await command('rollbook.openAsNotebook', uri);
    await eventually(() => assert.equal(vscode.window.activeNotebookEditor?.notebook.uri.path, uri.path));
    await command('notebook.execute');
    await command('workbench.action.files.save');
    await command('rollbook.openAsText');
    assert.match(await read(uri), /2\+2 → 4/);
    await eventually(() => assert.equal(vscode.window.activeTextEditor?.document.uri.scheme, 'file'));
  });
});
