import {
  closeSync,
  type Dirent,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  realpathSync,
  statSync,
} from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { URI } from 'vscode-uri';
import type { Host } from '../service/host.ts';

/** It reads synchronously, which for many small files is several times as fast; the service breathes between them. */
export const nodeHost: Host = {
  async readFile(uri, mostBytes) {
    const path = URI.parse(uri).fsPath;
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile()) return undefined;
    return stats.size > mostBytes ? readStart(path, mostBytes + 1) : readFileSync(path);
  },

  async readFolder(uri) {
    const path = URI.parse(uri).fsPath;
    const entries = attempt(() => readdirSync(path, { withFileTypes: true }));
    return entries?.map((entry) => ({ name: entry.name, folder: isFolder(path, entry) }));
  },

  async leadsOutside(folder, uri) {
    const real = (each: string): string => realpathSync(URI.parse(each).fsPath);
    return !real(uri).startsWith(join(real(folder), sep));
  },

  breathe: () => setImmediate(),
};

function readStart(path: string, length: number): Uint8Array {
  const bytes = new Uint8Array(length);
  const file = openSync(path, 'r');
  try {
    readSync(file, bytes);
    return bytes;
  } finally {
    closeSync(file);
  }
}

/** A link to a folder is followed, unless it leads back to one that the walk has come through. */
function isFolder(parent: string, entry: Dirent): boolean {
  if (!entry.isSymbolicLink()) return entry.isDirectory();
  const target = attempt(() => realpathSync(join(parent, entry.name)));
  if (target === undefined || !statSync(target).isDirectory()) return false;
  for (let above = parent; ; above = dirname(above)) {
    if (join(realpathSync(above), sep).startsWith(join(target, sep))) return false;
    if (above === dirname(above)) return true;
  }
}

function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
