import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { root } from '../../scripts/tools.mjs';
import { GAMES } from '../../server/src/core/games.ts';

const FIXTURES = 'test/syntaxes/fixtures';
const runner = createRequire(import.meta.url).resolve('vscode-tmgrammar-test/dist/unit.js');
const samples = readdirSync(`${root}/${FIXTURES}`).filter((name) => name.endsWith('.test.txt'));

/** The runner finds the grammars through package.json, as the editor does. */
function check(sample: string): void {
  const args = [runner, '--compact', '--grammar', `${FIXTURES}/markdown.tmLanguage.json`, sample];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: root, encoding: 'utf8' });
  expect(status, stdout + stderr).toBe(0);
}

test.each(samples)('%s has the scopes that it marks', (sample) => check(`${FIXTURES}/${sample}`));

test.each(GAMES)('every key that $id knows ends the notes and is highlighted', ({ id, sheets }) => {
  const keys = sheets.vocabulary.keys.rows.flatMap(({ name, aliases = [] }) => [name, ...aliases]);
  const lines = keys.map(
    (key) => `Notes: text\n${key}:\n% <${'-'.repeat(key.length)} keyword.control.key.sheet`,
  );
  const folder = mkdtempSync(join(tmpdir(), 'rollbook-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const sample = join(folder, 'keys.txt');
  writeFileSync(sample, [`% SYNTAX TEST "source.${id}"`, ...lines].join('\n'));
  check(sample);
});
