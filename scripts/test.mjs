// `npm test` runs the usual checks; `npm test -- lint unit` only the named ones.
// With `--require-editor`, editor tests that cannot run here are a failure.

import { parseArgs } from 'node:util';
import { findChromium, findCodeServer, hasDisplay } from './editors.mjs';
import { installPackages, npm, run } from './tools.mjs';

const NEEDS_SERVER = 'code-server and Chromium are not both installed';

const tool = (...args) => run(npm, ['exec', '--no', '--', ...args]);
const vitest = (project) => tool('vitest', 'run', '--project', project);

/** Each says whether it passed, or why it could not run. */
const checks = {
  build: () => run(process.execPath, ['scripts/package.mjs']),
  lint: () => tool('biome', 'ci', '--error-on-warnings'),
  types: () => tool('tsc'),
  unit: () => vitest('unit'),
  host: async () => (await whyNoEditor()) ?? withSecondTry('host'),
  ui: () => (hasCodeServer() ? vitest('ui') : NEEDS_SERVER),
  install: () => vitest('install'),
};

/** A race with the workbench passes in a fresh editor, and a fault fails twice. */
function withSecondTry(project) {
  if (vitest(project)) return true;
  console.log(`\n── ${project}, second try`);
  return vitest(project);
}

function hasCodeServer() {
  return findCodeServer() && findChromium();
}

async function whyNoEditor() {
  if (hasCodeServer()) return undefined;
  if (!hasDisplay) return `${NEEDS_SERVER}, and desktop VS Code needs a display`;
  try {
    await (await import('@vscode/test-electron')).downloadAndUnzipVSCode();
    return undefined;
  } catch (error) {
    return `${NEEDS_SERVER}, and desktop VS Code could not be downloaded (${error.message || error.code})`;
  }
}

function describe(outcome) {
  if (typeof outcome === 'string') return `NOT RUN: ${outcome}. See docs/development.md.`;
  return outcome ? 'passed' : 'FAILED';
}

const { values, positionals } = parseArgs({
  options: { 'require-editor': { type: 'boolean' } },
  allowPositionals: true,
});
const unknown = positionals.find((name) => !Object.hasOwn(checks, name));
if (unknown) {
  console.error(`There is no check named ${unknown}. Choose from: ${Object.keys(checks).join(', ')}.`);
  process.exit(2);
}

installPackages();
const chosen = positionals.length > 0 ? positionals : ['build', 'lint', 'types', 'unit', 'host', 'ui'];
const summary = [];
for (const name of chosen) {
  console.log(`\n── ${name}`);
  const outcome = await checks[name]();
  summary.push(`${name.padEnd(8)}${describe(outcome)}`);
  if (outcome === false || (outcome !== true && values['require-editor'])) process.exitCode = 1;
}
console.log(`\n${summary.join('\n')}`);
