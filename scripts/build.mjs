// Builds dist/. `node scripts/build.mjs cli server` builds only the named parts.

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { licenseNotices } from './notices.mjs';
import { installPackages, root } from './tools.mjs';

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
  cli: { ...node, entryPoints: ['server/src/cli/main.ts'] },
};

const common = { absWorkingDir: root, bundle: true, external: ['vscode'], logLevel: 'warning' };

/** Returns the files that went into the bundle. */
async function buildBundle(name) {
  const { metafile, warnings } = await esbuild.build({
    ...common,
    ...bundles[name],
    outfile: `dist/${name}.js`,
    minify: true,
    legalComments: 'none',
    metafile: true,
  });
  if (warnings.length > 0) throw new Error(`${name} was built with warnings`);
  return Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
}

async function buildSchema() {
  const outfile = join(root, '.cache/settings.mjs');
  await esbuild.build({
    ...common,
    ...node,
    format: 'esm',
    entryPoints: ['server/src/core/settings.ts'],
    outfile,
  });
  const { settingsJsonSchema } = await import(pathToFileURL(outfile));
  write('rollbook.schema.json', `${JSON.stringify(settingsJsonSchema(), null, 2)}\n`);
  return [];
}

function write(name, text) {
  mkdirSync(join(root, 'dist'), { recursive: true });
  writeFileSync(join(root, 'dist', name), text);
}

const parts = [...Object.keys(bundles), 'schema'];
const chosen = process.argv.slice(2);
const unknown = chosen.find((name) => !parts.includes(name));
if (unknown) {
  console.error(`There is no part named ${unknown}. Choose from: ${parts.join(', ')}.`);
  process.exit(2);
}

try {
  const wanted = chosen.length > 0 ? chosen : parts;
  const inputs = await Promise.all(
    wanted.map((name) => (name === 'schema' ? buildSchema() : buildBundle(name))),
  );
  if (chosen.length === 0) write('third-party-notices.txt', licenseNotices(inputs.flat()));
} catch (error) {
  // esbuild has already printed its own errors.
  if (!error.errors) throw error;
  process.exitCode = 1;
}
