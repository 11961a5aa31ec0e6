import { cpSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';

/**
 * Copies a folder to `folder`, inside a new temporary `home` that has room for an editor's own files.
 * @param {string} original
 * @param {import('node:fs').CopySyncOptions} [options]
 */
export function scratchCopy(original, options) {
  const home = realpathSync(mkdtempSync(join(tmpdir(), 'rollbook-')));
  const folder = join(home, 'workspace', basename(original));
  cpSync(original, folder, { recursive: true, ...options });
  return { home, folder, remove: () => rmSync(home, { recursive: true, force: true, maxRetries: 5 }) };
}
