import assert from 'node:assert/strict';
import { afterEach, describe, it } from 'mocha';
import * as vscode from 'vscode';
import {
  Book,
  closeEditors,
  command,
  eventually,
  expectNotice,
  fences,
  withDialogs,
  write,
} from './support.ts';

async function openText(text: string): Promise<vscode.TextDocument> {
  return (await vscode.window.showTextDocument(await write(text))).document;
}

async function clickLens({ uri }: vscode.TextDocument, nth: number): Promise<void> {
  const lens = await eventually(async () => {
    const lenses = await vscode.commands.executeCommand<vscode.CodeLens[]>(
      'vscode.executeCodeLensProvider',
      uri,
    );
    assert.ok(lenses[nth]?.command);
    return lenses[nth].command;
  });
  await command(lens.command, ...(lens.arguments ?? []));
}

describe('the text view', () => {
  afterEach(closeEditors);

  it('saves the results of a fence as the notebook does, and takes them back', async () => {
    const text = `- A trap:\n\n  \`\`\`roll\n  Brad takes 1 wound\n  \`\`\`\n`;
    const document = await openText(text);
    await clickLens(document, 0);
    await clickLens(document, 0);
    const fromText = document.getText();
    await command('rollbook.takeBack');
    await command('rollbook.takeBack');
    assert.equal(document.getText(), text);

    const book = await Book.of(text);
    await book.run(1, 1);
    const unseeded = (saved: string): string => saved.replace(/"(id|seed)":"[^"]*"/g, '');
    assert.equal(unseeded(fromText), unseeded(await book.saved()));
  });

  it('writes a value into the inline roll that was chosen, and plays an act as a cell below', async () => {
    const document = await openText(
      '`roll: 2+3` and `roll: 2+3`, then `roll: Brad takes 1 wound`\n\n\nLater.\n',
    );
    await clickLens(document, 1);
    await clickLens(document, 2);
    assert.match(
      document.getText(),
      /^`roll: 2\+3` and `roll: 2\+3 → 5`, then `roll: Brad takes 1 wound`\n\n```roll\nBrad takes 1 wound\n```\n+```result\n[\s\S]*Later/,
    );
  });

  it('does not roll while the same file is open as a notebook', async () => {
    const book = await Book.of(fences('d6'));
    const { document } = await vscode.window.showTextDocument(book.notebook.uri, {
      viewColumn: vscode.ViewColumn.Beside,
    });
    await expectNotice(/also open as a notebook/, () => clickLens(document, 0));
    assert.equal(document.getText(), fences('d6'));
  });

  it('shows chips and boxes in the Markdown preview', async () => {
    const page = await vscode.commands.executeCommand<string>(
      'markdown.api.render',
      '> [!READ]\n> `roll: d4 → 3` wolves',
    );
    assert.match(page, /rb-read[\s\S]*Read aloud[\s\S]*rb-chip-value">→ 3/);
  });

  it('shows a result in the Markdown preview without its JSON line', async () => {
    const document = await openText(fences('2+3'));
    await clickLens(document, 0);
    const page = await vscode.commands.executeCommand<string>('markdown.api.render', document.getText());
    assert.match(page, /2\+3 → 5/);
    assert.doesNotMatch(page, /seed/);
  });
});

describe('the Roll command', () => {
  afterEach(closeEditors);

  it('rolls with no file open', () => expectNotice(/2\+3 → 5/, () => command('rollbook.roll', '2+3')));

  it('says what is wrong with a line', () =>
    expectNotice(/Bard/, () => command('rollbook.roll', 'Bard tests AWR')));

  it('records an act as a cell', async () => {
    const book = await Book.of('Prose.\n');
    await command('rollbook.roll', 'Brad takes 1 wound');
    assert.deepEqual(
      [book.texts, book.places],
      [
        ['Prose.', 'Brad takes 1 wound'],
        [[], [1]],
      ],
    );
  });
});

describe("the side bar's actions", () => {
  afterEach(closeEditors);

  it('are recorded in order below the latest result, however fast the clicks come', async () => {
    const book = await Book.of(`${fences('enter 2 Orc')}\nThe next room.\n`);
    await book.run(0);
    await command('rollbook.initiative');
    await Promise.all([command('rollbook.nextTurn'), command('rollbook.nextTurn')]);
    const picks = ['Orc 2', 'Crossbow', '20 m'];
    const showQuickPick = async (items: vscode.QuickPickItem[]): Promise<unknown> =>
      items.find(({ label }) => picks.includes(label));
    await withDialogs({ showQuickPick }, () => command('rollbook.attack', { name: 'Mira' }));
    await command('rollbook.endFight');
    assert.deepEqual(book.texts.slice(2), [
      'next',
      'next',
      'Mira attacks Orc 2 with Crossbow at 20m',
      'end fight',
      'The next room.',
    ]);
    assert.deepEqual(book.places, [[1], [2], [3], [4], [5], [6], []]);
  });

  it('leave no cell when they are refused, and say why', async () => {
    const book = await Book.of('Prose.\n');
    await expectNotice(/fight/, () => command('rollbook.nextTurn'));
    assert.deepEqual(book.texts, ['Prose.']);
    await closeEditors();
    const document = await openText('Prose.\n\n```roll\nd6\n```\n');
    await expectNotice(/fight/, () => command('rollbook.nextTurn'));
    assert.equal(document.getText(), 'Prose.\n\n```roll\nd6\n```\n');
  });

  it("go with their cell when taken back, while the GM's own cell stays, and are restored", async () => {
    const book = await Book.of(fences('initiative Brad, Orc'));
    await book.run(0);
    await command('rollbook.nextTurn');
    const played = await book.saved();
    await command('rollbook.takeBack');
    await command('rollbook.takeBack');
    assert.equal(await book.saved(), fences('initiative Brad, Orc'));
    await command('rollbook.restoreResults');
    await command('rollbook.restoreResults');
    assert.equal(await book.saved(), played);
  });

  it('offer the best weapon first, loading once it is empty, and no distance out of reach', async () => {
    const book = await Book.of(fences('enter 2 Ogre'));
    await book.run(0);
    const attack = async (...picks: string[]): Promise<string[][]> => {
      const menus: string[][] = [];
      const showQuickPick = async (items: vscode.QuickPickItem[]): Promise<unknown> => {
        menus.push(items.map(({ label }) => label));
        return items.find(({ label }) => picks.includes(label));
      };
      await withDialogs({ showQuickPick }, () => command('rollbook.attack', { name: 'Mira' }));
      return menus.slice(1);
    };
    assert.deepEqual((await attack('Ogre 1', 'Dagger, thrown'))[1], [
      '2 m',
      '5 m',
      '10 m',
      '15 m',
      '20 m',
      '30 m',
    ]);
    assert.equal((await attack('Ogre 1', 'Crossbow', '200 m'))[0]?.[0], 'Crossbow');
    // The first may be dead of a lucky shot.
    await attack('Ogre 2', 'Load Crossbow');
    await attack('Ogre 2', 'Crossbow', '200 m');
    const shot = (ogre: number): string => `Mira attacks Ogre ${ogre} with Crossbow at 200m`;
    assert.deepEqual(book.texts.slice(1), [shot(1), 'Mira loads Crossbow', shot(2)]);
  });

  it('bring on foes by name and number', async () => {
    const book = await Book.of('Prose.\n');
    const showQuickPick = async (items: vscode.QuickPickItem[]): Promise<unknown> =>
      items.find(({ label }) => label === 'Orc');
    for (const count of ['3', ''])
      await withDialogs({ showQuickPick, showInputBox: async () => count }, () => command('rollbook.enter'));
    assert.deepEqual(book.texts, ['Prose.', 'enter 3 Orc', 'enter Orc']);
  });
});
