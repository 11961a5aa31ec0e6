import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { fence } from '../service/campaign.ts';
import { folderWith } from './bundle.ts';

// The command that is shipped starts from saved bytecode, and so is not loaded as the other tests' bundle is.
beforeAll(() => void execFileSync(process.execPath, ['scripts/build.mjs', 'cli']), 60_000);

test.each([
  ['run a.md --write', 'a.md', '```result'],
  ['export a.md --for gm --out a.html', 'a.html', '<!DOCTYPE html>'],
  ['lint a.rip --fix', 'a.rip', 'shield)-5  8'],
])('the built command writes a file: %s', (call, file, written) => {
  const cwd = folderWith({
    'a.md': fence('roll', 'd6'),
    'a.rip': '# Brad\nSkills:\n  Melee(sword, shield)-5  7\n',
  });
  execFileSync(process.execPath, [resolve('dist/cli.js'), ...call.split(' ')], { cwd, stdio: 'pipe' });
  expect(readFileSync(join(cwd, file), 'utf8')).toContain(written);
});
