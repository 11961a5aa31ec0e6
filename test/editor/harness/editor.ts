// The packaged extension in code-server, driven as a GM would drive it.

import { join } from 'node:path';
import type { FrameLocator, Page } from 'playwright-core';
import { createProfile, startCodeServer } from '../../../scripts/editors.mjs';
import { extensionId, vsixPath } from '../../../scripts/manifest.mjs';
import { scratchCopy } from '../../../scripts/scratch.mjs';
import { launchBrowser } from './browser.ts';

const THEMES = {
  light: 'Default Light Modern',
  dark: 'Default Dark Modern',
  'high-contrast': 'Default High Contrast',
  'high-contrast-light': 'Default High Contrast Light',
} as const;

export interface EditorOptions {
  /** The editor opens a scratch copy of it. */
  readonly folder: string;
  readonly theme?: keyof typeof THEMES;
  /** Runs the extension in the browser's extension host, as vscode.dev does. */
  readonly web?: boolean;
  /** Opens the folder in Restricted Mode. */
  readonly restricted?: boolean;
  readonly settings?: Readonly<Record<string, unknown>>;
  readonly viewport?: { readonly width: number; readonly height: number };
  /** Device pixels to a CSS pixel, for sharp screenshots. */
  readonly scale?: number;
  readonly vsix?: string;
}

export class Editor {
  constructor(
    readonly page: Page,
    /** The scratch copy. */
    readonly folder: string,
    readonly close: () => Promise<void>,
  ) {}

  /** Inside the notebook's webview, which holds its prose and its results. */
  get webview(): FrameLocator {
    return this.page.frameLocator('iframe.webview.ready:visible').frameLocator('#active-frame');
  }

  async open(file: string): Promise<void> {
    await this.pick(join(this.folder, file));
    await this.page
      .locator('.tab.active', { hasText: file.split('/').at(-1) })
      .first()
      .waitFor();
  }

  /** Runs a command by its title in the palette, such as `Notebook: Run All`. */
  command(title: string): Promise<void> {
    return this.pick(`>${title}`, title);
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await extensionsRegistered(this.page);
  }

  private async pick(query: string, label = query.split('/').at(-1)): Promise<void> {
    const picker = this.page.locator('.quick-input-widget');
    // The picker closes when it loses the focus, which an earlier command may still take. It is then opened again.
    for (let attempt = 1; ; attempt++) {
      try {
        await this.page.keyboard.press('F1');
        await picker.locator('input[type=text]').fill(query, { timeout: 5_000 });
        return await picker
          .locator('.monaco-list-row:visible', { hasText: label })
          .first()
          .click({ timeout: 10_000 });
      } catch (error) {
        if (attempt === 4) throw error;
      }
    }
  }
}

export async function openEditor(options: EditorOptions): Promise<Editor> {
  const { home, folder, remove } = scratchCopy(options.folder);
  const cleanups: (() => unknown)[] = [remove];
  const close = async (): Promise<void> => {
    for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
  };
  try {
    const trust = options.restricted ? [] : ['--disable-workspace-trust'];
    const flags = [...createProfile(home, settingsFor(options)), '--auth=none', ...trust];
    const server = await startCodeServer({ home, flags, vsix: options.vsix ?? vsixPath });
    cleanups.push(server.stop);
    const browser = await launchBrowser();
    cleanups.push(() => browser.close());

    const { viewport = { width: 1280, height: 800 }, scale } = options;
    const page = await browser.newPage({ viewport, deviceScaleFactor: scale });
    page.setDefaultTimeout(60_000);
    await page.goto(`${server.url}?folder=${encodeURIComponent(folder)}`);
    await extensionsRegistered(page);
    return new Editor(page, folder, close);
  } catch (error) {
    await close();
    throw error;
  }
}

function settingsFor({ theme = 'dark', web, settings }: EditorOptions): Record<string, unknown> {
  return {
    'files.autoSave': 'off',
    'security.workspace.trust.startupPrompt': 'never',
    'workbench.colorTheme': THEMES[theme],
    'workbench.startupEditor': 'none',
    'remote.extensionKind': web ? { [extensionId]: ['web'] } : {},
    ...settings,
  };
}

/** Until then, an adventure would open as plain text. */
async function extensionsRegistered(page: Page): Promise<void> {
  await page.waitForFunction(() => performance.getEntriesByName('code/didHandleExtensionPoints').length > 0);
}
