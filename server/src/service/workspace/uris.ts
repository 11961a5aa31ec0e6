import { URI } from 'vscode-uri';
import { ROLL } from '../../core/adventure/fences.ts';
import { PROSE } from '../../core/adventure/notebook.ts';
import { findGame } from '../../core/games.ts';

export const SETTINGS_FILE = 'rollbook.json';
export const SETTINGS = 'settings';

/** One spelling for each URI, as editors differ in escapes and drive letters. The other functions expect it. */
export function normalize(uri: string): string {
  return URI.parse(uri)
    .toString()
    .replace(/(?<=[^/:])\/$/, '');
}

export function parentOf(uri: string): string | undefined {
  const [, root = '', path = ''] = /^([^:]+:(?:\/\/[^/]*)?)([^?#]*)/.exec(uri) ?? [];
  if (!path.startsWith('/') || path === '/') return undefined;
  return root + (path.slice(0, path.lastIndexOf('/')) || '/');
}

export function childOf(folder: string, name: string): string {
  return /^[\w.-]+$/.test(name)
    ? slashed(folder) + name
    : normalize(slashed(folder) + encodeURIComponent(name));
}

export function nameOf(uri: string): string {
  return decodeURIComponent(/[^/:?#]*(?=$|[?#])/.exec(uri)?.[0] ?? '');
}

export function isWithin(folder: string, uri: string): boolean {
  return uri === folder || uri.startsWith(slashed(folder));
}

/** The path from a folder down to a file, for people to read. */
export function pathFrom(folder: string, uri: string): string {
  return isWithin(folder, uri) ? decodeURIComponent(uri.slice(slashed(folder).length)) : nameOf(uri);
}

export function isSkippedFolder(name: string): boolean {
  return name.startsWith('.') || name === 'node_modules';
}

/** `._party.rip` is what macOS leaves beside `party.rip` on a memory stick, and `.#party.rip` an editor's lock. */
export function isSkippedFile(name: string): boolean {
  return name.startsWith('._') || name.startsWith('.#');
}

/** The language of a file with this name, if Rollbook reads it. */
export function languageOf(name: string): string | undefined {
  if (name === SETTINGS_FILE) return SETTINGS;
  const extension = /\.([^.]+)$/.exec(name)?.[1]?.toLowerCase() ?? '';
  if (extension === 'md') return PROSE;
  return extension === ROLL ? ROLL : findGame(extension)?.id;
}

function slashed(folder: string): string {
  return folder.endsWith('/') ? folder : `${folder}/`;
}
