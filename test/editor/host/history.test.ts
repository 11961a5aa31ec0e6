import assert from 'node:assert/strict';
import { afterEach, describe, it } from 'mocha';
import * as vscode from 'vscode';
import { RemovalStore } from '../../../client/src/history/removal-store.ts';
import {
  Book,
  closeEditors,
  command,
  eventually,
  expectNotice,
  fences,
  inCampaign,
  read,
  withDialogs,
  write,
} from './support.ts';

const ANN = '```rip\n# Ann\nPlayer: Eve\n```\n';
const WOUND_AND_TEST = fences('Brad takes 2 wounds', 'Brad tests Climbing');

describe('the history of play', () => {
  afterEach(closeEditors);

  it('takes back the last result in the order of play, not of the page', async () => {
    const book = await Book.of(fences('Brad takes 1 wound', 'Mira takes 1 wound'));
    await book.run(1, 0);
    await expectNotice(/Took back #2 \(Brad takes 1 wound\)/, () => command('rollbook.takeBack'));
    assert.deepEqual(book.places, [[], [1]]);
  });

  it('shows the cell at which Run All stopped, and says why', async () => {
    const book = await Book.of(fences('d6', 'Bard tests AWR', 'd8'));
    await expectNotice(/stopped at a cell with an error.*Bard/, () => command('notebook.execute'));
    await eventually(() => assert.equal(book.editor.selection.start, 1));
  });

  it('takes back a result in a notebook that has run nothing yet', async () => {
    const played = await Book.of(WOUND_AND_TEST);
    await played.run(0);
    const book = await Book.of(await played.saved());
    await command('rollbook.takeBack');
    assert.equal(await book.saved(), WOUND_AND_TEST);
  });

  const slips: [string, string, RegExp][] = [
    [
      'clearing an output',
      'notebook.cell.clearOutputs',
      /Took back #1 .* leaned .*#2 \(Brad tests Climbing\)/,
    ],
    ['deleting a cell', 'notebook.cell.delete', /Took back #1 .* leaned .*#2 \(Brad tests Climbing\)/],
    ['clearing all outputs', 'notebook.clearAllCellsOutputs', /Took back 2 results\.$/],
  ];
  for (const [slip, name, notice] of slips) {
    it(`says what ${slip} took back, and restores it after a save`, async () => {
      const book = await Book.of(WOUND_AND_TEST);
      await book.run(0, 1);
      const before = await book.saved();
      await expectNotice(notice, () => book.on(0, name));
      assert.notEqual(await book.saved(), before);
      await command('rollbook.restoreResults');
      assert.equal(await book.saved(), before);
    });
  }

  it('has nothing to restore after plain dice were rolled again or a cell was moved', async () => {
    const book = await Book.of(fences('d6', 'd8'));
    await book.run(0, 0, 1);
    await book.on(0, 'notebook.cell.moveDown');
    await expectNotice(/^Took back #\d \(d8\)\.$/, () => book.on(0, 'notebook.cell.clearOutputs'));
    await command('rollbook.restoreResults');
    await expectNotice(/no removed results/, () => command('rollbook.restoreResults'));
  });

  it('corrects an edited cell with the same dice, in the same place', async () => {
    const book = await Book.of(fences('d1000000', 'd6'));
    await book.run(0, 1);
    const before = Number(book.outcome(0));
    await book.type(0, 'd1000000+1');
    await command('rollbook.correct');
    assert.deepEqual([Number(book.outcome(0)), book.places], [before + 1, [[1], [2]]]);
  });

  it('says what it corrected, and undoes that', async () => {
    const book = await Book.of(fences('2+3'));
    await book.run(0);
    const before = book.results(0);
    await book.type(0, '2+4');
    const notices: string[] = [];
    const showInformationMessage = async (message: string, button?: string): Promise<unknown> => {
      notices.push(`${message} [${button}]`);
      return button;
    };
    await withDialogs({ showInformationMessage }, () => command('rollbook.correct'));
    assert.deepEqual(notices, ['Corrected #1 (2+3) from “5” to “6”. [Undo]']);
    await eventually(() => assert.deepEqual(book.results(0), before));
  });

  it('restores a result before those that were rolled since', async () => {
    const book = await Book.of(fences('let x = 1', 'let x = 2', 'x'));
    await book.run(0);
    await command('rollbook.takeBack');
    await book.run(1);
    await command('rollbook.restoreResults');
    await book.run(2);
    assert.deepEqual([book.places, book.outcome(2)], [[[1], [2], [3]], '2']);
  });

  it('puts a result before those that were rolled since, when the deletion of its cell is undone', async () => {
    const book = await Book.of(fences('let x = 1', 'let x = 2', 'x'));
    await book.run(1);
    await expectNotice(/Took back #1/, () => book.on(1, 'notebook.cell.delete'));
    await book.run(0);
    await command('undo');
    await eventually(() => assert.deepEqual(book.places, [[2], [1], []]));
    await book.run(2);
    assert.equal(book.outcome(2), '1');
  });

  it('does not pass for saved after an undo, while play is unsaved', async () => {
    const book = await Book.of(fences('d4', 'd6', 'd8'));
    await book.on(2, 'notebook.cell.delete');
    await book.run(1);
    await command('undo');
    await eventually(() => assert.deepEqual([book.places, book.notebook.isDirty], [[[], [1], []], true]));
    await command('redo');
    await eventually(() => assert.deepEqual(book.texts, ['d4', 'd6']));
  });

  it('does not pass for saved after an undo, while the taking back of its only result is unsaved', async () => {
    const book = await Book.of(fences('d4', 'd6', 'd8'));
    await book.run(1);
    await book.saved();
    await book.on(2, 'notebook.cell.delete');
    await command('rollbook.takeBack');
    await command('undo');
    await eventually(() => assert.deepEqual([book.places, book.notebook.isDirty], [[[], [], []], true]));
    await command('redo');
    await eventually(() => assert.deepEqual(book.texts, ['d4', 'd6']));
  });

  it('restores a result under the name that its character has been given since', async () => {
    const book = await Book.of(`${ANN}\n${fences('Ann takes 3 wounds')}`);
    await book.run(1);
    await command('rollbook.takeBack');
    const { uri } = book.notebook.cellAt(0).document;
    await vscode.workspace.applyEdit(
      await vscode.commands.executeCommand(
        'vscode.executeDocumentRenameProvider',
        uri,
        new vscode.Position(0, 3),
        'Bea',
      ),
    );
    await expectNotice(/Restored #1 \(Bea takes 3 wounds\)/, () => command('rollbook.restoreResults'));
    assert.deepEqual(book.places, [[], [1]]);
    assert.doesNotMatch(await book.saved(), /Ann/);
  });

  it('changes nothing when VS Code cannot say which row of the journal was clicked', async () => {
    const book = await Book.of(fences('d6', 'd8'));
    await book.run(0, 1);
    await command('rollbook.takeBack');
    for (const name of ['rollbook.takeBackEntry', 'rollbook.restoreEntry'])
      await expectNotice(/nothing was done/, () => command(name, undefined));
    assert.deepEqual(book.places, [[1], []]);
  });

  it('does not take back what a sheet has taken in, and warns when it is cleared', async () => {
    const book = await Book.of(`${ANN}\n${fences('Ann takes 3 wounds')}`);
    await book.run(1);
    await command('rollbook.updateSheets');
    await command('rollbook.applySheets');
    await vscode.window.showNotebookDocument(book.notebook);
    await expectNotice(/Ann's sheet has taken in #1 .* undo nothing/, () => command('rollbook.takeBack'));
    assert.deepEqual(book.places, [[], [1]]);
    await expectNotice(/Removed #1 .* Ann's sheet .* still hold it/, () =>
      book.on(1, 'notebook.cell.clearOutputs'),
    );
  });

  it('warns of a result whose character is gone, on its cell and in Update Sheets', async () => {
    const book = await Book.of(`${ANN}\n${fences('Ann takes 3 wounds')}`);
    await book.run(1);
    await book.type(0, '# Bea');
    await eventually(() => {
      const found = vscode.languages.getDiagnostics(book.notebook.cellAt(1).document.uri);
      assert.match(found.map(({ message }) => message).join(), /Ann is no longer in this adventure/);
    });
    await expectNotice(/1 result was left out\. Ann is no longer/, () => command('rollbook.updateSheets'));
  });

  it('keeps a store of removed results that it cannot read, and says so', async () => {
    const [folder, adventure] = [inCampaign('.store'), inCampaign('any.adventure.md')];
    const removed = vscode.Uri.joinPath(folder, 'removed');
    const files = async (): Promise<vscode.Uri[]> =>
      (await vscode.workspace.fs.readDirectory(removed)).map(([name]) => vscode.Uri.joinPath(removed, name));
    const removal = [{ text: 'd6', at: 0, twins: 1, nth: 0, fences: ['torn'] }];
    const store = new RemovalStore(folder);
    await store.add(adventure, removal, []);
    for (const file of await files()) await vscode.workspace.fs.writeFile(file, Buffer.from('{"half'));
    await expectNotice(/cannot be read.* kept as/, () => store.add(adventure, removal, []));
    assert.ok((await Promise.all((await files()).map(read))).includes('{"half'));
    assert.deepEqual(await store.missing(adventure, new Set()), [removal]);
    store.dispose();
  });

  it('starts play in a copy without results or chip values, and never over another file', async () => {
    const book = await Book.of(`\`roll: d4 → 3\`\n\n${WOUND_AND_TEST}`);
    await book.run(1);
    const original = await book.saved();
    await withDialogs({ showInputBox: async () => 'Tuesday' }, async () => {
      await command('rollbook.startPlay');
      await expectNotice(/exists already/, () => command('rollbook.startPlay'));
    });
    assert.equal(await read(inCampaign('Tuesday.adventure.md')), `\`roll: d4\`\n\n${WOUND_AND_TEST}`);
    assert.equal(await read(book.notebook.uri), original);
  });

  it('updates sheets in files and in cells only once the preview is applied, and only once', async () => {
    const sheet = await write('# Ulf\nPlayer: Cay\n', 'ulf.rip');
    const book = await Book.of(
      `\`\`\`rip\n# Eir\nPlayer: Dag\n\`\`\`\n\n${fences('Ulf takes 2 wounds\nEir takes 1 wound')}`,
    );
    await eventually(async () => {
      await book.run(1);
      assert.equal(book.errors(1), '');
    });
    await expectNotice(/Write these changes to .*ulf\.rip.*✓/, () => command('rollbook.updateSheets'));
    assert.equal(await read(sheet), '# Ulf\nPlayer: Cay\n');
    await command('rollbook.applySheets');
    assert.match(await read(sheet), /^Wounds: 2$/m);
    assert.match(book.texts[0] ?? '', /^Wounds: 1$/m);
    assert.match(await read(book.notebook.uri), /^Wounds: 1$.*^```result$/ms);
    await expectNotice(/already hold/, () => command('rollbook.updateSheets'));
    await vscode.workspace.fs.delete(sheet);
  });
});
