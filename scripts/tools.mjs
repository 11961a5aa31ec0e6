// What the scripts share. It imports no package, as it runs before any is installed.

import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

const onWindows = process.platform === 'win32';

/** Runs a program in the project's root and says whether it succeeded. */
export function run(program, args, options = {}) {
  // Windows starts `npm` and `code`, which are batch files there, only through its shell.
  const shell = onWindows && program.endsWith('.cmd');
  const [file, ...words] = [program, ...args].map((word) => (shell ? `"${word}"` : word));
  const { status, error } = spawnSync(file, words, { cwd: root, stdio: 'inherit', shell, ...options });
  if (error) console.error(`Could not run ${program}: ${error.message}`);
  return status === 0;
}

export function runOrExit(program, args, options) {
  if (!run(program, args, options)) process.exit(1);
}

/** The real path of the first of these programs that is on PATH. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const files = onWindows ? names.flatMap((name) => [`${name}.cmd`, `${name}.exe`]) : names;
  const found = files.flatMap((file) => folders.map((folder) => join(folder, file))).find(existsSync);
  return found && realpathSync(found);
}

export const npm = onWindows ? findProgram('npm') : 'npm';

/** Installs the packages on a fresh clone, and again when the lock file names others. */
export function installPackages() {
  const locked = Object.entries(readJson('package-lock.json').packages);
  const needed = locked.filter(([folder, { optional }]) => folder !== '' && !optional);
  if (needed.every(([folder, { version }]) => installedVersion(folder) === version)) return;
  console.log('Installing packages…');
  runOrExit(npm, [
    'install',
    '--global=false',
    '--no-save',
    '--include=dev',
    '--ignore-scripts',
    '--no-audit',
    '--no-fund',
  ]);
}

function installedVersion(folder) {
  const manifest = join(root, folder, 'package.json');
  return existsSync(manifest) ? readJson(manifest).version : undefined;
}

export function readJson(file) {
  return JSON.parse(readFileSync(resolve(root, file), 'utf8'));
}
