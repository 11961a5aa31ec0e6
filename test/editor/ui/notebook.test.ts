import { expect } from 'vitest';
import type { Editor } from '../harness/editor.ts';
import { testInEditor } from './fixture.ts';
import {
  backups,
  cell,
  diceShown,
  focusCell,
  newAdventure,
  openAdventure,
  openCopy,
  pick,
  quickRoll,
  runCell,
  saved,
  showSideBar,
} from './support.ts';

const test = testInEditor();

/** Gives the name of the adventure's file. */
async function rollFirst(editor: Editor): Promise<string> {
  const file = await openCopy(editor, 'first');
  await runCell(editor, '4d6kh3');
  return file;
}

test("sees the Warrior's squiggle, runs a cell, reloads and finds the same result", async ({ editor }) => {
  await editor.open('warrior.rip');
  await editor.page.locator('.squiggly-error').waitFor();
  await editor.page.keyboard.press('F8');
  await editor.page.locator('.marker-widget', { hasText: '21 of 20 CP' }).waitFor();

  const file = await rollFirst(editor);
  const dice = await diceShown(editor);
  expect(dice).toHaveLength(4);
  expect(dice.filter((die) => die?.endsWith('not counted'))).toHaveLength(1);
  expect(await saved(editor, file)).toContain('```result');

  await editor.reload();
  await openAdventure(editor, file);
  expect(await diceShown(editor)).toEqual(dice);
});

test('marks a result whose cell was edited, and corrects it with the same dice', async ({ editor }) => {
  await rollFirst(editor);
  const dice = await diceShown(editor);
  const outcome = editor.webview.locator('.rb-outcome');
  const total = Number(await outcome.textContent());
  await focusCell(editor, '4d6kh3');
  await editor.page.keyboard.type('+100');
  const mark = editor.webview.getByText('Rolled from other text');
  await mark.waitFor();

  await editor.webview.getByRole('button', { name: 'Correct' }).click();
  await expect.poll(() => outcome.textContent()).toBe(String(total + 100));
  await mark.waitFor({ state: 'detached' });
  expect(await diceShown(editor)).toEqual(dice);
});

test('restores a result that was taken back, after a save and a reload', async ({ editor }) => {
  const file = await rollFirst(editor);
  const played = await saved(editor, file);
  await editor.webview.getByRole('button', { name: 'Take back' }).click();
  await editor.webview.locator('.rb-result').waitFor({ state: 'detached' });
  expect(await saved(editor, file)).not.toContain('```result');

  await editor.reload();
  await openAdventure(editor, file);
  await editor.webview.getByText('A first roll').waitFor();
  await editor.command('Rollbook: Restore Results');
  await diceShown(editor);
  expect(await saved(editor, file)).toBe(played);
});

test('keeps unsaved play through a hot exit', async ({ editor }) => {
  const file = await rollFirst(editor);
  await saved(editor, file);
  await runCell(editor, '4d6kh3');
  await editor.webview.getByText('#2').waitFor();
  const dice = await diceShown(editor);
  await expect.poll(() => backups(editor)).toEqual([expect.stringMatching(/"place":2.*```\n$/s)]);
  await editor.reload();
  await openAdventure(editor, file);
  expect(await diceShown(editor)).toEqual(dice);
  expect(await saved(editor, file)).toMatch(
    /^# A first roll\n\n```roll\n4d6kh3\n```\n\n```result\n[^`]*"place":2[^`]*```\n$/,
  );
});

test('rolls chips by mouse and by keyboard, and plays an act as a new cell', async ({ editor }) => {
  const file = await openCopy(editor, 'bridge');
  const chip = (text: string) => editor.webview.getByRole('button', { name: text });
  await editor.webview.locator('.rb-read', { hasText: 'Mist lies' }).waitFor();
  await chip('2d6*10').click();
  await chip('2d6*10 →').waitFor();
  await chip('d4').press('Enter');
  await chip('d4 →').waitFor();
  await chip('Brad takes 1 wound').click();
  await editor.webview.locator('.rb-result', { hasText: 'Brad takes 1 wound' }).waitFor();
  expect(await saved(editor, file)).toMatch(
    /`roll: 2d6\*10 → \d+0` silver, or `roll: d4 → [1-4]` mules.*\n\n```roll\nBrad takes 1 wound\n```\n+```result/,
  );
});

test("undoes and redoes chips' values, and keeps the keyboard's place", async ({ editor }) => {
  const text = 'They want `roll: 2+3` mules or `roll: 3+4` goats.\n';
  const file = await newAdventure(editor, text);
  const chips = editor.webview.locator('.rb-chip');
  const press = async (key: string, ...shown: string[]): Promise<void> => {
    await editor.page.keyboard.press(key);
    await expect.poll(() => chips.allTextContents()).toEqual(shown);
  };
  await chips.first().press('Enter');
  await editor.webview.locator('.rb-chip:focus', { hasText: '2+3 → 5' }).waitFor();
  await editor.page.keyboard.press('Tab');
  await press('Enter', '2+3 → 5', '3+4 → 7');
  await press('Control+Z', '2+3 → 5', '3+4');
  await press('Control+Z', '2+3', '3+4');
  await press('Control+Y', '2+3 → 5', '3+4');
  await press('Control+Z', '2+3', '3+4');
  expect(await saved(editor, file)).toBe(text);
});

test('leaves the page where it is when a chip far down is rolled and undone', async ({ editor }) => {
  const prose = 'The road goes on.\n\n'.repeat(60);
  await newAdventure(editor, `${prose}\`roll: 2+3\`\n\n${prose}\`\`\`roll\nd6\n\`\`\`\n\n${prose}`);
  const chip = editor.webview.locator('.rb-chip');
  const top = async (): Promise<number | undefined> => (await chip.boundingBox())?.y;
  await editor.page.mouse.move(800, 400);
  await expect.poll(() => editor.page.mouse.wheel(0, 400).then(top)).toBeLessThan(800);
  await chip.hover();
  const before = await top();
  await chip.click();
  await chip.getByText('→ 5').waitFor();
  await editor.page.keyboard.press('Control+Z');
  await chip.getByText('→ 5').waitFor({ state: 'detached' });
  expect(await top()).toBe(before);
});

test('skips the only cell on Run All once it is played, and plays it again from its own button', async ({
  editor,
}) => {
  const { page } = editor;
  await newAdventure(editor, '```roll\nBrad takes 1 wound\n```\n');
  await runCell(editor, 'Brad');
  await page.locator('.notebook-toolbar-left .action-item', { hasText: 'Run All' }).click();
  await page.locator('.notification-toast', { hasText: 'Skipped 1 cell' }).waitFor();
  await cell(editor, 'Brad').hover();
  await cell(editor, 'Brad').locator('.run-button-container .codicon-notebook-execute').click();
  await expect.poll(() => editor.webview.locator('.rb-place').allTextContents()).toEqual(['#1', '#2']);
});

test('plays a fight from the side bar with the mouse alone, and lists it in the journal', async ({
  editor,
}) => {
  const { page } = editor;
  const file = await openCopy(editor, 'bridge');
  await editor.webview.getByRole('button', { name: 'Brad takes 1 wound' }).click();
  await editor.webview.locator('.rb-result').waitFor();
  await runCell(editor, 'enter 2 Orc');
  const stage = await showSideBar(editor);
  const acting = stage.getByRole('treeitem', { name: 'to act' });
  await stage.getByRole('treeitem', { name: /Brad.*1 wound/ }).waitFor();
  const first = await acting.getAttribute('aria-label');
  await stage.getByRole('treeitem', { name: 'Move the turn on' }).click();
  await expect.poll(() => acting.getAttribute('aria-label')).not.toBe(first);

  const mira = stage.getByRole('treeitem', { name: 'Mira' });
  await mira.hover();
  await mira.getByRole('button', { name: 'Attack' }).click();
  await pick(editor, 'Orc 2');
  await pick(editor, 'Dagger');
  const journal = page.getByRole('tree', { name: 'Journal' }).getByRole('treeitem');
  await expect.poll(() => journal.count()).toBe(4);
  expect(await saved(editor, file)).toMatch(
    /```roll\nnext\n[\s\S]*```roll\nMira attacks Orc 2 with Dagger\n/,
  );

  await journal.first().click();
  await page.locator('.code-cell-row.focused', { hasText: 'Brad takes 1 wound' }).waitFor();
});

test('brings a foe on, and starts and ends a fight, from the rows of the side bar', async ({ editor }) => {
  const file = await newAdventure(editor, '# The ford\n');
  const stage = await showSideBar(editor);
  const row = (name: string | RegExp) => stage.getByRole('treeitem', { name });
  await row('Bring on stage').click();
  await pick(editor, 'Ogre');
  await editor.page.getByPlaceholder('Leave it empty for one').press('Enter');
  await row(/Ogre.*unhurt/).waitFor();
  await row('Roll initiative').click();
  await row('End the fight').click();
  await row('Roll initiative').waitFor();
  expect((await saved(editor, file)).match(/(?<=```roll\n).*/g)).toEqual([
    'enter Ogre',
    'initiative Brad, Mira, Ogre',
    'end fight',
  ]);
});

test('opens a row that gains a penalty, and still knows whose it is', async ({ editor }) => {
  const { page } = editor;
  await openCopy(editor, 'bridge');
  await runCell(editor, 'enter 2 Orc');
  const stage = await showSideBar(editor);
  await stage.getByRole('treeitem', { name: 'to act' }).waitFor();
  await stage
    .getByRole('treeitem', { name: /Brad.*unhurt/ })
    .getByText('Brad')
    .click();
  await stage.getByRole('treeitem', { name: /Brad/, expanded: false }).waitFor();
  await quickRoll(editor, 'Brad takes 5 wounds');
  const brad = stage.getByRole('treeitem', { name: /Brad.*5 wounds/ });
  await expect.poll(() => brad.getAttribute('aria-expanded')).toBe('true');
  await stage.getByRole('treeitem', { name: /^−1 except in melee/ }).waitFor();
  await brad.hover();
  await brad.getByRole('button', { name: 'Attack' }).click();
  await page.locator('.quick-input-title', { hasText: 'Brad attacks…' }).waitFor();
  await page.keyboard.press('Escape');
});

test("shows users' text as text, and says why a result cannot be read", async ({ editor }) => {
  const file = await openCopy(editor, 'hostile');
  await runCell(editor, 'table Loot');
  for (const part of ['.rb-chip', '.rb-outcome', '.rb-unreadable']) {
    await editor.webview.locator(part, { hasText: '<img src=x' }).waitFor();
  }
  await editor.webview.getByText('saved by a newer Rollbook').waitFor();
  expect(await editor.webview.locator('#injected').count()).toBe(0);
  expect(await saved(editor, file)).toContain('{"v":99,"id":"a"}');
});

test('marks a result whose character is gone', async ({ editor }) => {
  await openCopy(editor, 'gone');
  await expect
    .poll(() => editor.webview.locator('.rb-mark-warning').textContent())
    .toBe('Ghoul is no longer in this adventure, so this result is kept but does not count.');
});

test('reads a chart with the arrow keys', async ({ editor }) => {
  await openCopy(editor, 'odds');
  await runCell(editor, 'odds 2d6');
  await editor.webview.getByRole('radio', { name: '2d6 → 6:' }).click();
  await editor.page.mouse.move(0, 0);
  await editor.page.keyboard.press('ArrowRight');
  await expect
    .poll(() => editor.webview.locator('.rb-reading:visible').textContent())
    .toBe('2d6 → 7: 16.7%, at least 58.3% · d12 → 7: 8.3%, at least 50.0%');
});

test('rolls from the palette, and again from its history', async ({ editor }) => {
  const notice = editor.page.locator('.notification-toast', { hasText: '20+22 → 42' });
  await quickRoll(editor, '20+22');
  await notice.waitFor();
  await editor.command('Notifications: Clear All Notifications');
  await notice.waitFor({ state: 'detached' });
  await editor.command('Rollbook: Roll…');
  await pick(editor, '20+22');
  await notice.waitFor();
});
