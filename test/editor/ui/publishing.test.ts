import { mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator } from 'playwright-core';
import { describe, expect } from 'vitest';
import type { Editor } from '../harness/editor.ts';
import { testInEditor } from './fixture.ts';
import { openAdventure, pick, read, saveAll, saved, write } from './support.ts';

const SVG = '<svg xmlns="http://www.w3.org/2000/svg"/>';

async function answer({ page }: Editor, question: string, text?: string): Promise<void> {
  const box = page.locator('.quick-input-widget', { hasText: question });
  await box.waitFor();
  if (text !== undefined) await box.locator('input[type=text]').fill(text);
  await page.keyboard.press('Enter');
}

/** When a file dialog has listed its first folder, it writes that folder's path over whatever was typed. */
async function fileDialog({ page }: Editor): Promise<Locator> {
  const dialog = page.locator('.quick-input-widget:visible');
  await dialog.getByText('..', { exact: true }).waitFor();
  return dialog;
}

async function saveAs(editor: Editor, name: string): Promise<string> {
  const box = await fileDialog(editor);
  await expect.poll(() => box.locator('input[type=text]').inputValue()).toBe(join(editor.folder, name));
  await box.getByRole('button', { name: 'OK' }).click();
  await expect.poll(() => read(editor, name)).toContain('</html>');
  return read(editor, name);
}

describe.each([
  { host: 'node', web: false },
  { host: 'web', web: true },
])('in the $host extension host', ({ web }) => {
  const options = { web, viewport: { width: 1440, height: 800 } };
  const test = testInEditor(options);
  const testChangingWindow = testInEditor(options);

  test('previews a sheet as it is typed, and saves it for a player', async ({ editor }) => {
    write(editor, 'hero.rip', '# Hero\nBudget: none\nSecret: the heir\nGear:\n  Rope');
    await editor.open('hero.rip');
    await editor.command('Rollbook: Preview Stat Block');
    const block = editor.webview.locator('.stat-block');
    await expect.poll(() => block.innerText()).toContain('the heir');
    await editor.page.locator('.view-lines').first().click();
    await editor.page.keyboard.press('Control+End');
    await editor.page.keyboard.insertText(', Halberd');
    await expect.poll(() => block.locator('td').allInnerTexts()).toContain('Halberd');

    await editor.webview.getByLabel('Notes and secrets').uncheck();
    await expect.poll(() => block.innerText()).not.toContain('the heir');
    await editor.webview.getByRole('button', { name: 'Print' }).click();
    const page = await saveAs(editor, 'hero-sheets.html');
    expect(page).toContain('Halberd');
    expect(page).not.toContain('the heir');
  });

  test('adds a character to an adventure, previews its cell, and exports it unsaved', async ({ editor }) => {
    write(editor, 'map.svg', SVG);
    write(editor, '../elsewhere.svg', SVG);
    symlinkSync(join(editor.folder, '../elsewhere.svg'), join(editor.folder, 'link.svg'));
    const handouts =
      '> [!HANDOUT] Map\n> ![](map.svg) ![](link.svg)\n\n> [!HANDOUT] Will\n> All to the cat\n';
    write(editor, 'mill.adventure.md', `# The Mill\n\n${handouts}`);
    await openAdventure(editor, 'mill.adventure.md');
    await editor.command('Rollbook: New Character');
    await pick(editor, 'RIP');
    await pick(editor, 'archer');
    await answer(editor, 'Their name', 'Robin');
    await answer(editor, 'Who plays', 'Eve');
    await editor.page.locator('.code-cell-row .view-lines', { hasText: 'Robin' }).waitFor();
    await editor.page.locator('.cell-status-item', { hasText: 'Stat Block' }).click();
    const preview = editor.page
      .frameLocator('iframe.webview.ready:visible >> nth=-1')
      .frameLocator('#active-frame');
    await preview.locator('.stat-block', { hasText: 'Played by Eve' }).waitFor();

    await editor.command('Rollbook: Export');
    await pick(editor, "Players' edition");
    await pick(editor, 'Map');
    await answer(editor, 'Handouts');
    const page = await saveAs(editor, 'players.html');
    expect(page).toMatch(/Played by Eve.*Firing\(\w*bow/s);
    expect(page.match(/<img/g)).toHaveLength(1);
    expect(page).not.toMatch(/Mill|the cat/);
    expect(read(editor, 'mill.adventure.md')).not.toContain('Robin');
    await editor.page.locator('.notification-toast', { hasText: 'link.svg is left out' }).waitFor();
    const download = editor.page.waitForEvent('download');
    await editor.page
      .locator('.notification-toast', { hasText: 'players.html, with 1 of 2 handouts' })
      .getByRole('button', { name: 'Download' })
      .click();
    expect((await download).suggestedFilename()).toBe('players.html');
    expect(await saved(editor, 'mill.adventure.md')).toContain('```rip\n# Robin\nPlayer: Eve');
  });

  test('adds a character to a new file, to a file of sheets, and between the blocks of Markdown', async ({
    editor,
  }) => {
    const add = async (name: string, ...choices: string[]): Promise<void> => {
      await editor.command('Rollbook: New Character');
      for (const choice of choices) await pick(editor, choice);
      await answer(editor, 'Their name', name);
      await answer(editor, 'Who plays');
      await editor.page.locator('.view-lines', { hasText: name }).waitFor();
    };
    await add('Hero Two', 'RIP', 'Any');
    await add('Third', 'rogue');
    write(editor, 'notes.md', '```roll\nd6\n\nd8\n```\nAfter');
    await editor.open('notes.md');
    await add('Fourth', 'Streed', 'medic');
    await saveAll(editor);
    expect(read(editor, 'hero-two.rip')).toMatch(/^# Hero Two\nSTR.*[^\n]\n\n# Third\n/s);
    expect(read(editor, 'notes.md')).toMatch(
      /^```roll\nd6\n\nd8\n```\n\n```streed\n# Fourth\n.*\n```\n\nAfter$/s,
    );
  });

  test('leads from the walkthrough to a new campaign and a first roll', async ({ editor }) => {
    await editor.command('Welcome: Open Walkthrough');
    await editor.page.getByPlaceholder('Select a walkthrough').fill('Rollbook');
    await pick(editor, 'Get Started with Rollbook');
    await editor.webview.getByText('A campaign is a folder').waitFor();
    await editor.page.getByRole('button', { name: 'New Campaign', exact: true }).click();
    await pick(editor, 'Streed');
    await answer(editor, 'Name the campaign', 'party.rip');
    await answer(editor, 'exists already', 'Night City');
    await editor.webview.getByRole('button', { name: '2d6' }).click();
    await editor.webview.getByRole('button', { name: '2d6 →' }).waitFor();
    expect(readdirSync(join(editor.folder, 'Night City')).sort()).toEqual([
      'first.adventure.md',
      'party.streed',
      'rollbook.json',
    ]);
  });

  testChangingWindow('opens a new campaign in a window that had no folder', async ({ editor }) => {
    mkdirSync(join(editor.folder, 'Maps'));
    await editor.command('Workspaces: Close Workspace');
    await editor.page.waitForURL((url) => !url.searchParams.has('folder'));
    await editor.reload();
    await editor.command('Rollbook: New Campaign');
    await pick(editor, 'RIP');
    const dialog = (await fileDialog(editor)).filter({ hasText: 'Where shall' });
    await dialog.locator('input[type=text]').fill(`${editor.folder}/`);
    await dialog.getByText('Maps').waitFor();
    await dialog.getByRole('button', { name: 'OK' }).click();
    await answer(editor, 'Name the campaign', 'The Marches');
    await editor.webview.getByRole('heading', { name: 'The Marches' }).waitFor();
    expect(read(editor, 'The Marches/party.rip')).toContain('Player: Player 3');
  });
});
