import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import type { Editor } from '../harness/editor.ts';
import { cell, openAdventure, openCampaign, runCell, saved } from './support.ts';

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

let editor: Editor;

beforeAll(async () => {
  editor = await openCampaign({ viewport: { width: 1280, height: 900 } });
  writeFileSync(join(editor.folder, 'ambush.adventure.md'), AMBUSH);
  writeFileSync(join(editor.folder, 'rumors.md'), OMENS);
});

afterAll(() => editor.close());

const shown = async (lines: Locator): Promise<string> => (await lines.innerText()).replace(/\s+/g, ' ');
const word = (within: Locator, text: string): Locator =>
  within.locator('.view-line span span', { hasText: text }).first();
const picture = (name: string): Promise<unknown> =>
  editor.page.screenshot({ path: `.cache/editing-${name}.png` });

test('prices a sheet, and shows its stat block', async () => {
  await editor.open('party.rip');
  const lines = editor.page.locator('.editor-instance .view-lines');
  await expect.poll(() => shown(lines)).toContain('of 20 CP');
  await word(lines, 'Brad').hover();
  await editor.page.locator('.monaco-hover:visible', { hasText: 'To hit' }).waitFor();
  await picture('sheet');
});

test('gives the chances in a cell, and completes a weapon with its figures', async () => {
  await openAdventure(editor, 'ambush');
  const rolls = cell(editor, 'Stealth');
  await expect.poll(() => shown(rolls.locator('.view-lines'))).toMatch(/% to wound.*58\.3%/);
  await word(rolls, 'attacks').hover();
  await editor.page.locator('.monaco-hover:visible', { hasText: 'to wound Mira' }).waitFor();
  await picture('hints');

  await word(rolls, '2d6').click();
  await editor.page.keyboard.press('Control+End');
  await editor.page.keyboard.type('\nMira attacks Brad ', { delay: 30 });
  const list = editor.page.locator('.suggest-widget:visible');
  await list.getByText('dodge', { exact: true }).waitFor();
  await picture('options');
  await editor.page.keyboard.type('with ', { delay: 30 });
  await list.locator('.monaco-list-row', { hasText: /Crossbow.*damage/ }).waitFor();
  await picture('weapons');
  await editor.page.keyboard.type('Cro');
  await list.getByText('Dagger').waitFor({ state: 'detached' });
  await editor.page.keyboard.press('Tab');
  expect(await saved(editor, 'ambush')).toContain('Mira attacks Brad with Crossbow\n');
});

async function rename(name: Locator, to: string, x = 12): Promise<void> {
  await name.click({ position: { x, y: 8 } });
  await editor.page.keyboard.press('F2');
  await editor.page.locator('.rename-box input:visible').fill(to);
  await editor.page.keyboard.press('Enter');
}

test('renames a character in the results of an open notebook, and undoes that', async () => {
  await runCell(editor, 'wounds');
  const outcome = editor.webview.locator('.rb-outcome');
  await expect.poll(() => outcome.textContent()).toContain('Brad takes');
  const before = await saved(editor, 'ambush');
  const unopened = await saved(editor, 'bridge');

  await rename(word(cell(editor, 'wounds'), 'Brad'), 'Man at Arms');
  await expect.poll(() => outcome.textContent()).toContain('Man at Arms takes');
  await editor.webview.getByText('"Man at Arms" tests WIL').waitFor();
  await picture('renamed');
  const after = await saved(editor, 'ambush');
  expect(after).not.toContain('Brad');
  expect(await saved(editor, 'bridge')).toContain('"Man at Arms"');
  expect(after).toContain('"who":"Man at Arms"');
  expect(after).toContain('`roll: "Man at Arms" tests WIL`');
  expect(await editor.webview.getByText('Rolled from other text').count()).toBe(0);

  await cell(editor, 'wounds').locator('.view-lines').click();
  await editor.page.keyboard.press('Escape');
  await editor.page.keyboard.press('Control+Z');
  await expect.poll(() => outcome.textContent()).toContain('Brad takes');
  await expect.poll(() => editor.page.locator('.squiggly-error, .squiggly-warning').count()).toBe(0);
  await editor.page.locator('.tab', { hasText: 'bridge' }).click();
  // Save All reaches only files that have a tab, and VS Code opens one for the changed sheet after a delay.
  for (const name of ['bridge', 'party.rip'])
    await editor.page.locator('.tab.dirty', { hasText: name }).waitFor();
  expect([await saved(editor, 'ambush'), await saved(editor, 'bridge')]).toEqual([before, unopened]);
});

test("renames a table from its heading in the text view, where Markdown's own rename would miss its rolls", async () => {
  await editor.command('View: Close All Editors');
  await editor.open('rumors.md');
  const lines = editor.page.locator('.editor-instance .view-lines');
  await expect.poll(() => shown(lines)).toContain('%');
  await picture('text');
  await rename(word(lines, 'Omens'), 'Signs', 40);
  await expect.poll(() => shown(lines)).toMatch(/## Signs.*table Signs/);
});
