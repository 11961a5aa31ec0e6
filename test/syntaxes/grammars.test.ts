import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { root } from '../../scripts/tools.mjs';

const FIXTURES = 'test/syntaxes/fixtures';
const runner = createRequire(import.meta.url).resolve('vscode-tmgrammar-test/dist/unit.js');
const samples = readdirSync(`${root}/${FIXTURES}`).filter((name) => name.endsWith('.test.txt'));

// The runner finds the grammars through package.json, as the editor does.
test.each(samples)('%s has the scopes that it marks', (sample) => {
  const args = ['--compact', '--grammar', `${FIXTURES}/markdown.tmLanguage.json`, `${FIXTURES}/${sample}`];
  const { status, stdout, stderr } = spawnSync(process.execPath, [runner, ...args], {
    cwd: root,
    encoding: 'utf8',
  });
  expect(status, stdout + stderr).toBe(0);
});
