// Finds the editors on this machine, and starts code-server: VS Code served to a browser.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { constants } from 'node:os';
import { dirname, join } from 'node:path';
import { findProgram } from './tools.mjs';

const MAC_VSCODE = '/Applications/Visual Studio Code.app/Contents/Resources/app/bin/code';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

const OFFLINE_SETTINGS = {
  'chat.disableAIFeatures': true,
  'extensions.autoCheckUpdates': false,
  'extensions.ignoreRecommendations': true,
  'json.schemaDownload.enable': false,
  'telemetry.telemetryLevel': 'off',
  'update.mode': 'none',
  'workbench.enableExperiments': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
};

export const hasDisplay =
  process.platform !== 'linux' || !!(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

export function findDesktop() {
  if (!hasDisplay) return undefined;
  return findProgram('code', 'code-insiders', 'codium') ?? [MAC_VSCODE].find(existsSync);
}

export function findCodeServer() {
  const given = process.env.ROLLBOOK_CODE_SERVER;
  return given ? realpathSync(given) : findProgram('code-server');
}

export function findChromium() {
  return process.env.ROLLBOOK_CHROMIUM || findProgram('chromium', 'chromium-browser', 'google-chrome');
}

/**
 * Gives an editor a profile of its own under `home`, and returns the flags that make it use it.
 * @param {string} home
 * @param {Record<string, unknown>} settings
 */
export function createProfile(home, settings = {}) {
  const user = join(home, 'data', 'User');
  mkdirSync(user, { recursive: true });
  writeFileSync(join(user, 'settings.json'), JSON.stringify({ ...OFFLINE_SETTINGS, ...settings }, null, 2));
  return [`--user-data-dir=${join(home, 'data')}`, `--extensions-dir=${join(home, 'extensions')}`];
}

/**
 * Starts code-server on a free port of this machine. It writes nothing outside `home`.
 * @param {{ home: string, flags: string[], vsix?: string, env?: Record<string, string> }} options
 * @returns {Promise<{ url: string, stop: () => Promise<void> }>}
 */
export async function startCodeServer({ home, flags, vsix, env: extraEnv }) {
  const [program, ...args] = [...codeServerCommand(), ...flags];
  const env = {
    ...process.env,
    XDG_CONFIG_HOME: home,
    XDG_DATA_HOME: home,
    EXTENSIONS_GALLERY: '{}',
    ...extraEnv,
  };
  // In an editor's terminal, this would hand the call to that editor.
  delete env.VSCODE_IPC_HOOK_CLI;
  if (vsix) execFileSync(program, [...args, '--install-extension', vsix], { env, stdio: 'pipe' });

  const quiet = ['telemetry', 'update-check', 'proxy', 'getting-started-override'].map(
    (it) => `--disable-${it}`,
  );
  const server = spawn(program, [...args, ...quiet, '--ignore-last-opened', '--bind-addr=127.0.0.1:0'], {
    env,
    detached: true,
  });
  const stop = supervise(server);
  return { url: await listeningUrl(server), stop };
}

/**
 * Returns how to stop the server, which also stops with this process.
 * Its extension hosts would outlive it, so its whole process group is ended.
 */
function supervise(server) {
  const exited = once(server, 'exit');
  const exit = (signal) => process.exit(128 + constants.signals[signal]);
  const kill = () => (server.exitCode ?? server.signalCode) === null && process.kill(-server.pid, 'SIGKILL');
  process.once('exit', kill);
  for (const signal of SIGNALS) process.once(signal, exit);
  return async () => {
    process.off('exit', kill);
    for (const signal of SIGNALS) process.off(signal, exit);
    kill();
    await exited;
  };
}

/** conda-forge's wrapper takes whichever Node is on PATH, and under an older one the extension host dies. */
function codeServerCommand() {
  const program = findCodeServer();
  if (!program)
    throw new Error('code-server was not found. Put it on PATH, or set ROLLBOOK_CODE_SERVER to it.');
  const ownNode = ['node', '../share/code-server/out/node/entry.js'].map((file) =>
    join(dirname(program), file),
  );
  return ownNode.every(existsSync) ? ownNode : [program];
}

function listeningUrl(server) {
  return new Promise((resolve, reject) => {
    let log = '';
    const read = (chunk) => {
      log += chunk;
      const url = log.match(/listening on (http:\S+)\s/)?.[1];
      if (url) resolve(url);
    };
    server.stdout.on('data', read);
    server.stderr.on('data', read);
    server.on('exit', () => reject(new Error(`code-server stopped before it listened:\n${log}`)));
  });
}
