import { accessSync, constants, existsSync, readFileSync, statSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import { URI } from 'vscode-uri';
import { messageOf } from '../core/problem.ts';
import { nodeHost } from '../lsp/node-host.ts';
import { Service } from '../service/service.ts';
import { isWithin, normalize } from '../service/workspace/uris.ts';
import { Stop } from './exit.ts';

export function uriOf(path: string): string {
  return normalize(URI.file(resolve(path)).toString());
}

/** From the current folder, with `/` on every system. */
export function pathOf(uri: string): string {
  return relative('.', URI.parse(uri).fsPath).replaceAll(sep, '/');
}

/** The current folder is the workspace, along with any named folder that lies outside it. */
export function openService(folders: readonly string[] = []): Service {
  const here = uriOf('.');
  return new Service(nodeHost, [here, ...folders.map(uriOf).filter((folder) => !isWithin(here, folder))]);
}

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch (error) {
    const isMissing = error instanceof Error && 'code' in error && error.code === 'ENOENT';
    throw new Stop(
      isMissing ? `There is no file or folder named ${path}.` : `${path} cannot be read: ${messageOf(error)}`,
    );
  }
}

/**
 * Writes a file in one step, so that a crash leaves the old text or the new. It keeps its mode and
 * owner, and a link stays a link. One that no longer holds the text `before` is left alone.
 */
export async function writeFile(path: string, text: string, before?: string): Promise<void> {
  const { default: writeAtomically } = await import('write-file-atomic');
  try {
    if (existsSync(path)) accessSync(path, constants.W_OK);
    if (before !== undefined && readFileSync(path, 'utf8') !== before)
      throw new Error('it was changed while Rollbook worked on it');
    await writeAtomically(path, text);
  } catch (error) {
    throw new Stop(`${path} was not written: ${messageOf(error)}`);
  }
}
