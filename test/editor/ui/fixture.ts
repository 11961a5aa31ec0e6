// An editor takes longer to start than a test takes to run, so tests share one for as long as they pass.

import { join } from 'node:path';
import { afterAll, type TestAPI, test } from 'vitest';
import { type Editor, type EditorOptions, openEditor } from '../harness/editor.ts';
import { closeAll, saveAll } from './support.ts';

const CAMPAIGN = join(import.meta.dirname, '../fixtures/campaign');

const SHOWN = {
  Tabs: '.tabs-container .tab',
  Unsaved: '.tabs-container .tab.dirty',
  Dialogs: '.monaco-dialog-box:visible, .quick-input-widget:visible',
  Notifications: '.notification-list-item-message',
};

let open: { readonly editor: Editor; readonly owner: object } | undefined;

afterAll(close);

/**
 * A `test` whose tests share an editor on the fixture campaign, and find it with nothing open.
 * Each writes only files of its own. One that changes the campaign or the window calls this for itself.
 */
export function testInEditor(options: Partial<EditorOptions> = {}): TestAPI<{ editor: Editor }> {
  const owner = { folder: CAMPAIGN, viewport: { width: 1280, height: 1100 }, ...options };
  return test.extend<{ editor: Editor }>({
    editor: async ({ task, onTestFailed }, use) => {
      onTestFailed(() => report(task.name).finally(close));
      if (open?.owner === owner) await tidy(open.editor);
      else await close();
      open ??= { editor: await openEditor(owner), owner };
      await use(open.editor);
    },
  });
}

async function close(): Promise<void> {
  const closing = open?.editor.close();
  open = undefined;
  await closing;
}

async function tidy(editor: Editor): Promise<void> {
  await saveAll(editor);
  await closeAll(editor);
  await editor.command('Notifications: Clear All Notifications');
}

async function report(title: string): Promise<void> {
  if (!open) return;
  const { page } = open.editor;
  const path = `.cache/failed-${title.replace(/\W+/g, '-')}-${Date.now()}.png`;
  const lines = [`The window when "${title}" failed: ${path}`];
  for (const [what, selector] of Object.entries(SHOWN))
    lines.push(`  ${what}: ${JSON.stringify(await page.locator(selector).allInnerTexts())}`);
  console.error(lines.join('\n'));
  await page.screenshot({ path });
}
