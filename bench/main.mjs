// Runs every suite in this folder, or those that are named: `npm run bench -- dice`.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('..', import.meta.url));
const suites = readdirSync(join(root, 'bench'))
  .filter((file) => /^[^.]+\.ts$/.test(file))
  .map((file) => basename(file, '.ts'));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : suites;

const unknown = chosen.find((name) => !suites.includes(name));
if (unknown) {
  console.error(`There is no suite "${unknown}". Name any of: ${suites.join(', ')}.`);
  process.exit(2);
}

for (const name of chosen) {
  // Packages stay outside the bundle, so that each peer runs as it was published.
  const outfile = join(root, 'node_modules', '.cache', 'bench', `${name}.mjs`);
  const entryPoints = [join(root, 'bench', `${name}.ts`)];
  await build({ entryPoints, outfile, bundle: true, packages: 'external', platform: 'node', format: 'esm' });
  if (spawnSync(process.execPath, [outfile], { cwd: root, stdio: 'inherit' }).status !== 0)
    process.exitCode = 1;
}
