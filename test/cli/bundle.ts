import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { buildSync } from 'esbuild';
import { afterAll } from 'vitest';

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'rollbook-')));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** A bundle of its own, so that test files can run side by side. */
export function bundle(entry: string, platform: 'node' | 'browser' = 'node'): string {
  const outfile = join(folderWith({}), 'bundle.js');
  const mainFields = platform === 'node' ? ['module', 'main'] : undefined;
  buildSync({ entryPoints: [entry], outfile, bundle: true, platform, mainFields });
  return outfile;
}

export function folderWith(files: Record<string, string | Uint8Array>): string {
  const folder = mkdtempSync(join(scratch, 'campaign '));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}
