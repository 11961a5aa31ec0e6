#!/usr/bin/env node
// Stands in for the VS Code executable: takes the flags that @vscode/test-electron gives
// the desktop editor, and runs the same tests in code-server.

import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { startCodeServer } from '../../../scripts/editors.mjs';
import { launchBrowser } from './browser.ts';

const TIME_LIMIT_MINUTES = 15;

const [folder = '', ...given] = process.argv.slice(2);

function flag(name: string): string {
  const found = given.find((it) => it.startsWith(`--${name}=`));
  if (!found) throw new Error(`--${name} is missing`);
  return found.slice(found.indexOf('=') + 1);
}

function testsUrl(server: string): string {
  const url = new URL(server);
  const payload = ['extensionDevelopmentPath', 'extensionTestsPath'].map((name) => [
    name,
    `vscode-remote://${url.host}${pathToFileURL(flag(name)).pathname}`,
  ]);
  return `${url}?folder=${encodeURIComponent(folder)}&payload=${encodeURIComponent(JSON.stringify(payload))}`;
}

/** The workbench narrates its every connection at the level `info`. */
function log(level: string, args: unknown[]): void {
  if (level !== 'info') console.log(...args);
}

function exitCodeOf(page: Page, url: string): Promise<number> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(new Error(`The tests did not end in ${TIME_LIMIT_MINUTES} minutes`));
    setTimeout(giveUp, TIME_LIMIT_MINUTES * 60_000).unref();
    Promise.all([
      page.exposeFunction('codeAutomationLog', log),
      page.exposeFunction('codeAutomationExit', resolve),
    ])
      .then(() => page.goto(url))
      .catch(reject);
  });
}

const profile = ['user-data-dir', 'extensions-dir'].map((name) => `--${name}=${flag(name)}`);
const server = await startCodeServer({
  home: dirname(flag('user-data-dir')),
  flags: [...profile, '--auth=none', '--disable-workspace-trust'],
});
const browser = await launchBrowser();
try {
  process.exitCode = await exitCodeOf(await browser.newPage(), testsUrl(server.url));
} finally {
  await browser.close();
  await server.stop();
}
