// Builds Rollbook and shows it on a scratch copy of the example campaign, in the best place this machine has.

import { randomBytes } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createProfile, findCodeServer, findDesktop, startCodeServer } from './editors.mjs';
import { vsixPath } from './manifest.mjs';
import { scratchCopy } from './scratch.mjs';
import { root, run, runOrExit } from './tools.mjs';

runOrExit(process.execPath, ['scripts/package.mjs']);

const { home, folder } = scratchCopy(join(root, 'examples'));
const adventures = readdirSync(folder, { recursive: true })
  .filter((file) => file.endsWith('.adventure.md'))
  .sort();

function openOnDesktop(editor) {
  runOrExit(editor, ['--new-window', `--extensionDevelopmentPath=${root}`, folder]);
  console.log(`\nOpened a scratch copy of the example campaign. Start with ${adventures[0]}.`);
}

async function serveToBrowser() {
  const password = randomBytes(12).toString('base64url');
  const flags = [...createProfile(home), '--auth=password', folder];
  const { url } = await startCodeServer({ home, flags, vsix: vsixPath, env: { PASSWORD: password } });
  console.log(`
VS Code is running on a scratch copy of the example campaign. Start with ${adventures[0]}.

  Address:   ${url}
  Password:  ${password}

Ctrl+C stops it.`);
}

function playInTerminal() {
  for (const args of [['lint'], ['run', ...adventures]]) {
    console.log(`\n$ rollbook ${args.join(' ')}`);
    if (!run(process.execPath, [join(root, 'dist/cli.js'), ...args], { cwd: folder })) process.exitCode = 1;
  }
  console.log(`
No VS Code was found on this machine, so the example was played in the terminal.
To install Rollbook, choose "Extensions: Install from VSIX…" in VS Code, or run:

  code --install-extension "${vsixPath}"`);
}

const desktop = findDesktop();
if (desktop) openOnDesktop(desktop);
else if (findCodeServer()) await serveToBrowser();
else playInTerminal();
