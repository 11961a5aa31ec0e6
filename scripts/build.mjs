// Builds dist/. `node scripts/build.mjs cli server` builds only the named parts.

import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { licenseNotices } from './notices.mjs';
import { installPackages, root, runOrExit } from './tools.mjs';

installPackages();
const esbuild = await import('esbuild');

// A package's ES modules come first, so that what is unused can be left out.
const node = { platform: 'node', format: 'cjs', target: 'node20', mainFields: ['module', 'main'] };
const browser = { platform: 'browser', target: 'es2023' };

const bundles = {
  extension: { ...node, entryPoints: ['client/src/extension.ts'] },
  'extension.web': { ...browser, format: 'cjs', entryPoints: ['client/src/extension.web.ts'] },
  renderer: { ...browser, format: 'esm', entryPoints: ['client/src/renderer/results.ts'] },
  chips: { ...browser, format: 'esm', entryPoints: ['client/src/renderer/chips.ts'] },
  server: { ...node, entryPoints: ['server/src/lsp/node.ts'] },
  'server.web': { ...browser, format: 'iife', entryPoints: ['server/src/lsp/web.ts'] },
  cli: { ...node, entryPoints: ['server/src/cli/launch.ts'] },
};

// What cli/precompiled.ts runs: a script whose value is a function of all that it needs of a module.
const commands = {
  ...node,
  entryPoints: ['server/src/cli/main.ts'],
  banner: { js: '(function (require, __filename, module) {' },
  footer: { js: 'return module.exports})' },
};

const common = { absWorkingDir: root, bundle: true, external: ['vscode'], logLevel: 'warning' };

/** Returns the files that went into the bundle. */
async function buildBundle(name, options = bundles[name]) {
  const { metafile, warnings, outputFiles } = await esbuild.build({
    ...common,
    ...options,
    outfile: `dist/${name}.js`,
    minify: true,
    legalComments: 'none',
    metafile: true,
    write: false,
  });
  if (warnings.length > 0) throw new Error(`${name} was built with warnings`);
  write(`${name}.js`, inAscii(outputFiles[0].text));
  return Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
}

/** esbuild escapes all but regular expressions. One sign left makes Node.js take nearly twice as long to read the file. */
function inAscii(code) {
  return code.replace(/[^\0-~]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Bundles code that only the build runs, and returns where it is. */
async function buildTool(entryPoint) {
  const outfile = join(root, '.cache', `${basename(entryPoint, '.ts')}.cjs`);
  await esbuild.build({ ...common, ...node, entryPoints: [entryPoint], outfile });
  return outfile;
}

async function buildCli() {
  // The bytecode of an earlier build would pass for this one's if the two bundles were of one length.
  rmSync(join(root, 'dist/cli'), { recursive: true, force: true });
  const inputs = await Promise.all([buildBundle('cli'), buildBundle('cli/main', commands)]);
  const rehearsal = await buildTool('scripts/rehearse.ts');
  runOrExit(process.execPath, [rehearsal], { stdio: ['ignore', 'ignore', 'inherit'] });
  return inputs.flat();
}

async function buildSchema() {
  const { settingsJsonSchema } = createRequire(import.meta.url)(
    await buildTool('server/src/core/settings.ts'),
  );
  write('rollbook.schema.json', `${JSON.stringify(settingsJsonSchema(), null, 2)}\n`);
  return [];
}

function write(name, text) {
  const path = join(root, 'dist', name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
}

const builders = { cli: buildCli, schema: buildSchema };
const parts = Object.keys({ ...bundles, ...builders });
const chosen = process.argv.slice(2);
const unknown = chosen.find((name) => !parts.includes(name));
if (unknown) {
  console.error(`There is no part named ${unknown}. Choose from: ${parts.join(', ')}.`);
  process.exit(2);
}

try {
  const wanted = chosen.length > 0 ? chosen : parts;
  const inputs = await Promise.all(wanted.map((name) => builders[name]?.() ?? buildBundle(name)));
  if (chosen.length === 0) write('third-party-notices.txt', licenseNotices(inputs.flat()));
} catch (error) {
  // esbuild has already printed its own errors.
  if (!error.errors) throw error;
  process.exitCode = 1;
}
