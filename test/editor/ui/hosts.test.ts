import { expect } from 'vitest';
import { testInEditor } from './fixture.ts';
import { openCopy, runCell, saved } from './support.ts';

const testOnWeb = testInEditor({ web: true });
const testRestricted = testInEditor({ restricted: true });

testOnWeb('checks sheets and plays against the campaign in the web extension host', async ({ editor }) => {
  await editor.open('warrior.rip');
  await editor.page.locator('.squiggly-error').waitFor();
  const file = await openCopy(editor, 'bridge');
  await runCell(editor, 'enter 2 Orc');
  await runCell(editor, 'Brad attacks Orc 1');
  await editor.webview.locator('.rb-result', { hasText: 'Brad attacks Orc 1' }).waitFor();
  expect(await saved(editor, file)).toContain('Brad attacks Orc 1 →');
});

testRestricted('checks sheets, and rolls chips, in Restricted Mode', async ({ editor }) => {
  await editor.open('warrior.rip');
  await editor.page.locator('.squiggly-error').waitFor();
  await editor.page.locator('.statusbar', { hasText: 'Restricted Mode' }).waitFor();
  const file = await openCopy(editor, 'bridge');
  await editor.webview.getByRole('button', { name: '2d6*10' }).click();
  await editor.webview.getByRole('button', { name: '2d6*10 →' }).waitFor();
  expect(await saved(editor, file)).toMatch(/`roll: 2d6\*10 → \d+0`/);
});
