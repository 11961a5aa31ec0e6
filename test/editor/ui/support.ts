import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator } from 'playwright-core';
import { expect } from 'vitest';
import type { Editor } from '../harness/editor.ts';

/** Empty if there is no such file yet. */
export function read({ folder }: Editor, file: string): string {
  return existsSync(join(folder, file)) ? readFileSync(join(folder, file), 'utf8') : '';
}

export function write({ folder }: Editor, file: string, text: string): void {
  writeFileSync(join(folder, file), text);
}

export async function closeAll(editor: Editor): Promise<void> {
  await editor.command('View: Close All Editors');
  await expect.poll(() => editor.page.locator('.tabs-container .tab').count()).toBe(0);
}

/** Opens an adventure, and waits until Rollbook is its controller. */
export async function openAdventure(editor: Editor, file: string): Promise<void> {
  await editor.open(file);
  await editor.page.locator('.kernel-label', { hasText: 'Rollbook' }).waitFor();
}

/** Opens a new adventure with this text, and gives the name of its file. */
export async function newAdventure(editor: Editor, text: string): Promise<string> {
  const file = `${randomUUID().slice(0, 8)}.adventure.md`;
  write(editor, file, text);
  await openAdventure(editor, file);
  return file;
}

/** Opens a copy of one of the campaign's adventures, and gives the name of its file. */
export function openCopy(editor: Editor, name: string): Promise<string> {
  return newAdventure(editor, read(editor, `${name}.adventure.md`));
}

export function cell(editor: Editor, text: string): Locator {
  return editor.page
    .locator('.code-cell-row', { has: editor.page.locator('.view-lines', { hasText: text }) })
    .first();
}

export async function focusCell(editor: Editor, text: string): Promise<void> {
  const row = cell(editor, text);
  await row.locator('.view-lines').click();
  await row.locator('.monaco-editor.focused').waitFor();
}

/** Waits for the result, which moves the cells below it from under the mouse. */
export async function runCell(editor: Editor, text: string): Promise<void> {
  const ids = (): Promise<unknown[]> =>
    editor.webview.locator('.rb-marks').evaluateAll((all) => all.map(({ dataset }) => dataset.id));
  await focusCell(editor, text);
  const before = await ids();
  await editor.page.keyboard.press('Control+Enter');
  await expect.poll(async () => (await ids()).some((id) => !before.includes(id))).toBe(true);
}

/** A closed picker keeps its rows, and the next one uses them for other items. */
export function pick(editor: Editor, label: string): Promise<void> {
  return editor.page
    .locator('.quick-input-list .monaco-list-row:visible', { hasText: label })
    .first()
    .click();
}

export async function quickRoll(editor: Editor, line: string): Promise<void> {
  await editor.command('Rollbook: Roll…');
  await editor.page.getByPlaceholder('A roll line').fill(line);
  await editor.page.keyboard.press('Enter');
}

/** Gives the Stage view. */
export async function showSideBar(editor: Editor): Promise<Locator> {
  await editor.command('Rollbook: Focus on Stage View');
  return editor.page.getByRole('tree', { name: 'Stage' });
}

/** The unsaved texts that the editor would bring back after a reload. */
export function backups({ folder }: Editor): string[] {
  const home = join(folder, '../../data/User/Backups');
  const entries = existsSync(home) ? readdirSync(home, { recursive: true, withFileTypes: true }) : [];
  return entries
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8'));
}

/**
 * Save All misses a changed file until VS Code has opened a tab for it, and a tab may look saved while
 * it is being written. The Explorer's badge counts both.
 */
export async function saveAll(editor: Editor): Promise<void> {
  const badge = editor.page.locator('.activitybar .badge[aria-label*="unsaved file"]:visible');
  await expect
    .poll(async () => {
      await editor.command('File: Save All Files');
      return badge.count();
    })
    .toBe(0);
  await expect.poll(() => backups(editor)).toEqual([]);
}

/** Saves, and gives what the file then holds. */
export async function saved(editor: Editor, file: string): Promise<string> {
  await saveAll(editor);
  return read(editor, file);
}

/** The dice that the notebook shows, as a screen reader hears them. */
export async function diceShown(editor: Editor): Promise<(string | null)[]> {
  const dice = editor.webview.locator('.rb-newest .rb-die');
  await dice.first().waitFor();
  return dice.evaluateAll((all) => all.map((die) => die.getAttribute('aria-label')));
}
