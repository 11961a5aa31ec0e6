// Installs Rollbook outside the checkout, in each way that a user can.

import { execFileSync } from 'node:child_process';
import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, expect, test } from 'vitest';
import { vsixPath } from '../../scripts/manifest.mjs';
import { scratchCopy } from '../../scripts/scratch.mjs';
import { root } from '../../scripts/tools.mjs';

const NOT_IN_A_CLONE = /^(?:\.git|\.cache|\.vscode-test|node_modules|dist|.*\.vsix)$/;

const clone = scratchCopy(root, { filter: (file) => !NOT_IN_A_CLONE.test(relative(root, file)) });
afterAll(clone.remove);

function output(cwd: string, program: string, ...args: string[]): string {
  return execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });
}

function check(name: string, source: string): void {
  const campaign = join(clone.home, name);
  mkdirSync(campaign);
  writeFileSync(join(campaign, 'package.json'), '{}');
  writeFileSync(join(campaign, 'party.rip'), '# Brad\nSTR 4\n');
  output(campaign, 'npm', 'install', '--prefer-offline', '--no-audit', source);

  const rollbook = (...args: string[]): unknown =>
    JSON.parse(output(campaign, join(campaign, 'node_modules/.bin/rollbook'), ...args, '--format', 'json'));
  expect(rollbook('lint')).toMatchObject({ characters: [{ name: 'Brad', system: 'rip' }] });
  expect(rollbook('roll', '2d6+1', '--dice', '6,4')).toMatchObject([{ dice: [6, 4], total: 11 }]);
}

test('a fresh clone packages a .vsix of under 1 MB', () => {
  output(clone.folder, 'npm', 'run', 'package');
  expect(statSync(join(clone.folder, basename(vsixPath))).size).toBeLessThan(1_000_000);
});

test('the packed tarball gives a rollbook that lints and rolls', () => {
  const tarball = output(clone.folder, 'npm', 'pack', '--silent').trim().split('\n').at(-1) ?? '';
  check('from-tarball', join(clone.folder, tarball));
});

test('a git URL gives a rollbook that lints and rolls', () => {
  const author = [
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.invalid',
    '-c',
    'commit.gpgsign=false',
  ];
  for (const args of [['init'], ['add', '.'], ['commit', '-m', 'All']])
    output(clone.folder, 'git', ...author, ...args);
  check('from-git', `git+${pathToFileURL(clone.folder)}`);
});
