import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import type { Editor } from '../harness/editor.ts';
import { openAdventure, openCampaign, pick, saved } from './support.ts';

const SVG = '<svg xmlns="http://www.w3.org/2000/svg"/>';

describe.each([
  { host: 'node', web: false, theme: 'light' },
  { host: 'web', web: true, theme: 'dark' },
] as const)('in the $host extension host', ({ web, theme }) => {
  let editor: Editor;
  beforeAll(async () => {
    editor = await openCampaign({ web, theme, viewport: { width: 1440, height: 800 } });
  });
  afterAll(() => editor.close());

  const path = (name: string): string => join(editor.folder, name);
  const read = (name: string): string => (existsSync(path(name)) ? readFileSync(path(name), 'utf8') : '');
  const shot = (name: string) => editor.page.screenshot({ path: `.cache/${name}-${theme}.png` });

  async function answer(question: string, text?: string): Promise<void> {
    const box = editor.page.locator('.quick-input-widget', { hasText: question });
    await box.waitFor();
    if (text !== undefined) await box.locator('input[type=text]').fill(text);
    await editor.page.keyboard.press('Enter');
  }

  async function saveAs(name: string): Promise<string> {
    const box = editor.page.locator('.quick-input-widget:visible');
    await expect.poll(() => box.locator('input[type=text]').inputValue()).toBe(path(name));
    await box.getByRole('button', { name: 'OK' }).click();
    await expect.poll(() => read(name)).toContain('</html>');
    return read(name);
  }

  test('previews a sheet as it is typed, and saves it for a player', async () => {
    writeFileSync(path('hero.rip'), '# Hero\nBudget: none\nSecret: the heir\nGear:\n  Rope');
    await editor.open('hero.rip');
    await editor.command('Rollbook: Preview Stat Block');
    const block = editor.webview.locator('.stat-block');
    await expect.poll(() => block.innerText()).toContain('the heir');
    await editor.page.locator('.view-lines').first().click();
    await editor.page.keyboard.press('Control+End');
    await editor.page.keyboard.insertText(', Halberd');
    await expect.poll(() => block.locator('td').allInnerTexts()).toContain('Halberd');
    await shot('preview');

    await editor.webview.getByLabel('Notes and secrets').uncheck();
    await expect.poll(() => block.innerText()).not.toContain('the heir');
    await editor.webview.getByRole('button', { name: 'Print' }).click();
    const page = await saveAs('hero-sheets.html');
    expect(page).toContain('Halberd');
    expect(page).not.toContain('the heir');
    await saved(editor, 'bridge');
  });

  test('adds a character to an adventure, previews its cell, and exports it unsaved', async () => {
    writeFileSync(path('map.svg'), SVG);
    writeFileSync(path('../elsewhere.svg'), SVG);
    symlinkSync(path('../elsewhere.svg'), path('link.svg'));
    const handouts =
      '> [!HANDOUT] Map\n> ![](map.svg) ![](link.svg)\n\n> [!HANDOUT] Will\n> All to the cat\n';
    writeFileSync(path('mill.adventure.md'), `# The Mill\n\n${handouts}`);
    await openAdventure(editor, 'mill');
    await editor.command('Rollbook: New Character');
    await pick(editor, 'RIP');
    await pick(editor, 'archer');
    await answer('Their name', 'Robin');
    await answer('Who plays', 'Eve');
    await editor.page.locator('.code-cell-row .view-lines', { hasText: 'Robin' }).waitFor();
    await editor.page.locator('.cell-status-item', { hasText: 'Stat Block' }).click();
    const preview = editor.page
      .frameLocator('iframe.webview.ready:visible >> nth=-1')
      .frameLocator('#active-frame');
    await preview.locator('.stat-block', { hasText: 'Played by Eve' }).waitFor();
    await shot('cell');

    await editor.command('Rollbook: Export');
    await pick(editor, "Players' edition");
    await pick(editor, 'Map');
    await shot('handouts');
    await answer('Handouts');
    const page = await saveAs('players.html');
    expect(page).toMatch(/Played by Eve.*Firing\(\w*bow/s);
    expect(page.match(/<img/g)).toHaveLength(1);
    expect(page).not.toMatch(/Mill|the cat/);
    expect(read('mill.adventure.md')).not.toContain('Robin');
    await editor.page.locator('.notification-toast', { hasText: 'link.svg is left out' }).waitFor();
    await shot('exported');
    const download = editor.page.waitForEvent('download');
    await editor.page
      .locator('.notification-toast', { hasText: 'players.html, with 1 of 2 handouts' })
      .getByRole('button', { name: 'Download' })
      .click();
    expect((await download).suggestedFilename()).toBe('players.html');
    expect(await saved(editor, 'mill')).toContain('```rip\n# Robin\nPlayer: Eve');
  });

  test('adds a character to a new file, to a file of sheets, and between the blocks of Markdown', async () => {
    const add = async (name: string, ...choices: string[]): Promise<void> => {
      await editor.command('Rollbook: New Character');
      for (const choice of choices) await pick(editor, choice);
      await answer('Their name', name);
      await answer('Who plays');
      await editor.page.locator('.view-lines', { hasText: name }).waitFor();
    };
    await editor.command('View: Close All Editors');
    await add('Hero Two', 'RIP', 'Any');
    await add('Third', 'rogue');
    writeFileSync(path('notes.md'), '```roll\nd6\n\nd8\n```\nAfter');
    await editor.open('notes.md');
    await add('Fourth', 'Streed', 'medic');
    await saved(editor, 'bridge');
    expect(read('hero-two.rip')).toMatch(/^# Hero Two\nSTR.*[^\n]\n\n# Third\n/s);
    expect(read('notes.md')).toMatch(/^```roll\nd6\n\nd8\n```\n\n```streed\n# Fourth\n.*\n```\n\nAfter$/s);
  });

  test('leads from the walkthrough to a new campaign and a first roll', async () => {
    await editor.command('View: Close All Editors');
    await editor.command('Welcome: Open Walkthrough');
    await answer('', 'Get Started with Rollbook');
    await editor.webview.getByText('A campaign is a folder').waitFor();
    await shot('walkthrough');
    await editor.page.getByRole('button', { name: 'New Campaign', exact: true }).click();
    await pick(editor, 'Streed');
    await answer('Name the campaign', 'hero.rip');
    await answer('exists already', 'Night City');
    await editor.webview.getByRole('button', { name: '2d6' }).click();
    await editor.webview.getByRole('button', { name: '2d6 →' }).waitFor();
    await shot('campaign');
    expect(readdirSync(path('Night City')).sort()).toEqual([
      'first.adventure.md',
      'party.streed',
      'rollbook.json',
    ]);
  });

  test('opens a new campaign in a window that had no folder', async () => {
    await saved(editor, 'bridge');
    await editor.command('Workspaces: Close Workspace');
    await editor.page.waitForURL((url) => !url.searchParams.has('folder'));
    await editor.reload();
    await editor.command('Rollbook: New Campaign');
    await pick(editor, 'RIP');
    const dialog = editor.page.locator('.quick-input-widget', { hasText: 'Where shall' });
    await expect.poll(() => dialog.locator('input[type=text]').inputValue()).not.toBe('');
    await dialog.locator('input[type=text]').fill(`${editor.folder}/`);
    await dialog.getByText('Night City').waitFor();
    await dialog.getByRole('button', { name: 'OK' }).click();
    await answer('Name the campaign', 'The Marches');
    await editor.webview.getByRole('heading', { name: 'The Marches' }).waitFor();
    expect(read('The Marches/party.rip')).toContain('Player: Player 3');
  });
});
