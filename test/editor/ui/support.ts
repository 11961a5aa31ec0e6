import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator } from 'playwright-core';
import { expect } from 'vitest';
import { type Editor, type EditorOptions, openEditor } from '../harness/editor.ts';

export function openCampaign(options: Partial<EditorOptions> = {}): Promise<Editor> {
  const folder = join(import.meta.dirname, '../fixtures/campaign');
  return openEditor({ folder, viewport: { width: 1280, height: 1100 }, ...options });
}

/** Opens an adventure by itself, and waits until Rollbook is its controller. */
export async function openAdventure(editor: Editor, name: string): Promise<void> {
  await editor.command('View: Close All Editors');
  await expect.poll(() => editor.page.locator('.tabs-container .tab').count()).toBe(0);
  await editor.open(`${name}.adventure.md`);
  await editor.page.locator('.kernel-label', { hasText: 'Rollbook' }).waitFor();
}

export function cell(editor: Editor, text: string): Locator {
  return editor.page
    .locator('.code-cell-row', { has: editor.page.locator('.view-lines', { hasText: text }) })
    .first();
}

export async function runCell(editor: Editor, text: string): Promise<void> {
  const row = cell(editor, text);
  await row.locator('.view-lines').click();
  await row.locator('.monaco-editor.focused').waitFor();
  await editor.page.keyboard.press('Control+Enter');
}

export function pick(editor: Editor, label: string): Promise<void> {
  return editor.page.locator('.quick-input-list .monaco-list-row', { hasText: label }).first().click();
}

/** How many unsaved files the editor would bring back after a reload. */
export function backups({ folder }: Editor): number {
  const home = join(folder, '../../data/User/Backups');
  const entries = existsSync(home) ? readdirSync(home, { recursive: true, withFileTypes: true }) : [];
  return entries.filter((entry) => entry.isFile()).length;
}

/** Saves, and gives what the file then holds. */
export async function saved(editor: Editor, name: string): Promise<string> {
  await editor.command('File: Save All Files');
  await expect.poll(() => editor.page.locator('.tab.dirty').count()).toBe(0);
  await expect.poll(() => backups(editor)).toBe(0);
  return readFileSync(join(editor.folder, `${name}.adventure.md`), 'utf8');
}

/** The dice that the notebook shows, as a screen reader hears them. */
export async function diceShown(editor: Editor): Promise<(string | null)[]> {
  const dice = editor.webview.locator('.rb-newest .rb-die');
  await dice.first().waitFor();
  return dice.evaluateAll((all) => all.map((die) => die.getAttribute('aria-label')));
}
