import type { Host } from '../host.ts';
import {
  childOf,
  isSkippedFile,
  isSkippedFolder,
  isWithin,
  languageOf,
  nameOf,
  parentOf,
  pathFrom,
  SETTINGS_FILE,
} from './uris.ts';

/** Finds the folder of each file's campaign. */
export class Roots {
  private readonly nearest = new Map<string, Promise<string | undefined>>();

  constructor(
    private readonly host: Host,
    readonly folders: readonly string[],
  ) {}

  /** The nearest rollbook.json above it; else its workspace folder; else its own folder. */
  async ofFile(uri: string): Promise<string> {
    const folder = parentOf(uri);
    if (folder && (uri.startsWith('file:') || this.folderAround(uri))) return this.ofFolder(folder);
    // An unsaved file, or an old version from source control, is a guest of the workspace.
    return this.folders[0] ? this.ofFolder(this.folders[0]) : uri;
  }

  async ofFolder(folder: string): Promise<string> {
    return (await this.withSettings(folder)) ?? this.folderAround(folder) ?? folder;
  }

  /** The innermost workspace folder that holds it. */
  folderAround(uri: string): string | undefined {
    return innermost(this.folders, uri);
  }

  private withSettings(folder: string): Promise<string | undefined> {
    const found = this.nearest.get(folder) ?? this.search(folder);
    this.nearest.set(folder, found);
    return found;
  }

  private async search(folder: string): Promise<string | undefined> {
    const file = await this.host.readFile(childOf(folder, SETTINGS_FILE), 0).catch(() => undefined);
    if (file) return folder;
    const parent = parentOf(folder);
    return parent && this.withSettings(parent);
  }
}

export function innermost(folders: Iterable<string>, uri: string): string | undefined {
  return [...folders].filter((folder) => isWithin(folder, uri)).sort((a, b) => b.length - a.length)[0];
}

export function isInSkippedFolder(root: string, uri: string): boolean {
  return pathFrom(root, uri).split('/').slice(0, -1).some(isSkippedFolder);
}

/** Other files are checked against a campaign too, but share nothing with it. */
export function isMember(root: string, uri: string): boolean {
  const name = nameOf(uri);
  return (
    isWithin(root, uri) &&
    languageOf(name) !== undefined &&
    !isSkippedFile(name) &&
    !isInSkippedFolder(root, uri)
  );
}
