import type { Locator } from 'playwright-core';
import { expect } from 'vitest';
import { testInEditor } from './fixture.ts';
import { cell, focusCell, newAdventure, runCell, saved, write } from './support.ts';

const AMBUSH = `# Ambush

\`\`\`roll
Brad takes 2 wounds
\`\`\`

\`\`\`roll
Mira tests Stealth
Brad attacks Mira with sword
2d6 >= 7
\`\`\`

## Rumors

| d6 | Rumor |
|---|---|
| 1-4 | A debt: \`roll: Brad tests WIL\` |
| 5-6 | Nothing |

\`\`\`roll
table Rumors
\`\`\`
`;

const OMENS =
  '## Omens\n\n| d2 | Omen |\n|---|---|\n| 1 | Crows: `roll: d6 > 2` |\n| 2 | `roll: table Omens` |\n';

const test = testInEditor();
const testChangingCampaign = testInEditor();

const shown = async (lines: Locator): Promise<string> => (await lines.innerText()).replace(/\s+/g, ' ');
const word = (within: Locator, text: string): Locator =>
  within.locator('.view-line span span', { hasText: text }).first();

/** Again if need be, as colors and hints may yet move the word from under the mouse. */
async function hover(target: Locator, expected: string): Promise<void> {
  const page = target.page();
  const point = async (): Promise<string> => {
    await page.mouse.move(0, 0);
    await target.hover();
    return page.locator('.monaco-hover:visible', { hasText: expected }).innerText({ timeout: 5_000 });
  };
  await expect.poll(point).toContain(expected);
}

test('prices a sheet, and shows its stat block', async ({ editor }) => {
  await editor.open('party.rip');
  const lines = editor.page.locator('.editor-instance .view-lines');
  await expect.poll(() => shown(lines)).toContain('of 20 CP');
  await hover(word(lines, 'Brad'), 'To hit');
});

test('gives the chances in a cell, and completes a weapon with its figures', async ({ editor }) => {
  const file = await newAdventure(editor, AMBUSH);
  const rolls = cell(editor, 'Stealth');
  await expect.poll(() => shown(rolls.locator('.view-lines'))).toMatch(/% to wound.*58\.3%/);
  await hover(word(rolls, 'attacks'), 'to wound Mira');

  await focusCell(editor, 'Stealth');
  await editor.page.keyboard.press('Control+End');
  await editor.page.keyboard.type('\nMira attacks Brad ', { delay: 30 });
  const list = editor.page.locator('.suggest-widget:visible');
  await list.getByText('dodge', { exact: true }).waitFor();
  await editor.page.keyboard.type('with ', { delay: 30 });
  await list.locator('.monaco-list-row', { hasText: /Crossbow.*damage/ }).waitFor();
  await editor.page.keyboard.type('Cro');
  await list.getByText('Dagger').waitFor({ state: 'detached' });
  await editor.page.keyboard.press('Tab');
  expect(await saved(editor, file)).toContain('Mira attacks Brad with Crossbow\n');
});

test('ends a line at Enter whatever the list shows, and leads from a skill to its level', async ({
  editor,
}) => {
  write(editor, 'new.rip', '# Tom\nGear:\n');
  await editor.open('new.rip');
  const { keyboard } = editor.page;
  const list = editor.page.locator('.suggest-widget:visible');
  const offered = (words: string): Promise<void> => list.getByText(words).first().waitFor();
  await expect.poll(() => shown(editor.page.locator('.editor-instance .view-lines'))).toContain('of 20 CP');
  await keyboard.press('Control+End');
  await keyboard.type('Sword', { delay: 30 });
  await offered('Sword (1h)');
  await keyboard.press('Enter');
  await keyboard.type('Hal', { delay: 30 });
  await offered('Halberd');
  await keyboard.press('ArrowDown');
  await keyboard.press('Enter');
  await keyboard.press('Enter');
  await keyboard.type('Skills: Swi', { delay: 30 });
  await offered('Swimming');
  await keyboard.press('Tab');
  await offered('7 CP');
  await keyboard.type('4');
  expect(await saved(editor, 'new.rip')).toMatch(/Gear:\nSword\nHalberd\nSkills: Swimming-4$/);
});

test('ends a line at Enter in a fence of the text view too', async ({ editor }) => {
  write(editor, 'typed.md', '```roll\nd6 > 2\n```\n');
  await editor.open('typed.md');
  const { keyboard } = editor.page;
  await expect.poll(() => shown(editor.page.locator('.editor-instance .view-lines'))).toContain('%');
  for (const key of ['Control+Home', 'ArrowDown', 'End', 'Enter']) await keyboard.press(key);
  await keyboard.type('Brad tests AWR', { delay: 30 });
  await editor.page.locator('.suggest-widget:visible').getByText('AWR').first().waitFor();
  await keyboard.press('Enter');
  await keyboard.type('d8');
  expect(await saved(editor, 'typed.md')).toContain('Brad tests AWR\nd8\n');
});

async function rename(name: Locator, to: string, x = 12): Promise<void> {
  const page = name.page();
  await name.click({ position: { x, y: 8 } });
  await page.keyboard.press('F2');
  await page.locator('.rename-box input:visible').fill(to);
  await page.keyboard.press('Enter');
}

test("renames a table from its heading in the text view, where Markdown's own rename would miss its rolls", async ({
  editor,
}) => {
  write(editor, 'rumors.md', OMENS);
  await editor.open('rumors.md');
  const lines = editor.page.locator('.editor-instance .view-lines');
  await expect.poll(() => shown(lines)).toContain('%');
  await rename(word(lines, 'Omens'), 'Signs', 40);
  await expect.poll(() => shown(lines)).toMatch(/## Signs.*table Signs/);
});

testChangingCampaign(
  'renames a character in the results of an open notebook, and undoes that',
  async ({ editor }) => {
    const file = await newAdventure(editor, AMBUSH);
    await runCell(editor, 'wounds');
    const outcome = editor.webview.locator('.rb-outcome');
    await expect.poll(() => outcome.textContent()).toContain('Brad takes');
    const before = await saved(editor, file);
    const unopened = await saved(editor, 'bridge.adventure.md');

    await rename(word(cell(editor, 'wounds'), 'Brad'), 'Man at Arms');
    await expect.poll(() => outcome.textContent()).toContain('Man at Arms takes');
    await editor.webview.getByText('"Man at Arms" tests WIL').waitFor();
    const after = await saved(editor, file);
    expect(after).not.toContain('Brad');
    expect(await saved(editor, 'bridge.adventure.md')).toContain('"Man at Arms"');
    expect(after).toContain('"who":"Man at Arms"');
    expect(after).toContain('`roll: "Man at Arms" tests WIL`');
    expect(await editor.webview.getByText('Rolled from other text').count()).toBe(0);

    await focusCell(editor, 'wounds');
    await editor.page.keyboard.press('Escape');
    await editor.page.keyboard.press('Control+Z');
    await expect.poll(() => outcome.textContent()).toContain('Brad takes');
    await expect.poll(() => editor.page.locator('.squiggly-error, .squiggly-warning').count()).toBe(0);
    await editor.page.locator('.tab', { hasText: 'bridge' }).click();
    for (const name of ['bridge', 'party.rip'])
      await editor.page.locator('.tab.dirty', { hasText: name }).waitFor();
    expect([await saved(editor, file), await saved(editor, 'bridge.adventure.md')]).toEqual([
      before,
      unopened,
    ]);
  },
);
