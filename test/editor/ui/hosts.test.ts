import { expect, onTestFinished, test } from 'vitest';
import { openAdventure, openCampaign, runCell, saved } from './support.ts';

test('checks sheets and plays against the campaign in the web extension host', async () => {
  const editor = await openCampaign({ web: true });
  onTestFinished(editor.close);
  await editor.open('warrior.rip');
  await editor.page.locator('.squiggly-error').waitFor();
  await openAdventure(editor, 'bridge');
  await runCell(editor, 'enter 2 Orc');
  await runCell(editor, 'Brad attacks Orc 1');
  await editor.webview.locator('.rb-result', { hasText: 'Brad attacks Orc 1' }).waitFor();
  expect(await saved(editor, 'bridge')).toContain('Brad attacks Orc 1 →');
});

test('checks sheets, and rolls chips, in Restricted Mode', async () => {
  const editor = await openCampaign({ restricted: true });
  onTestFinished(editor.close);
  await editor.open('warrior.rip');
  await editor.page.locator('.squiggly-error').waitFor();
  await editor.page.locator('.statusbar', { hasText: 'Restricted Mode' }).waitFor();
  await openAdventure(editor, 'bridge');
  await editor.webview.getByRole('button', { name: '2d6*10' }).click();
  await editor.webview.getByRole('button', { name: '2d6*10 →' }).waitFor();
  expect(await saved(editor, 'bridge')).toMatch(/`roll: 2d6\*10 → \d+0`/);
});
