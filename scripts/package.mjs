// Builds, and writes the .vsix in the project's root. .vscodeignore says what goes in.

import { vsixPath } from './manifest.mjs';
import { root, runOrExit } from './tools.mjs';

runOrExit(process.execPath, ['scripts/build.mjs']);

const { createVSIX } = await import('@vscode/vsce');
await createVSIX({
  cwd: root,
  packagePath: vsixPath,
  dependencies: false,
  allowMissingRepository: true,
  rewriteRelativeLinks: false,
});
