import type { Host } from '../host.ts';
import { childOf, isSkippedFile, isSkippedFolder, languageOf, SETTINGS_FILE } from './uris.ts';

export interface Listing {
  /** The files that Rollbook reads, in a fixed order. */
  readonly files: string[];
  /** The folders that have a rollbook.json, and so are campaigns of their own. Their files are not listed. */
  readonly campaigns: string[];
}

export async function walk(host: Host, root: string): Promise<Listing> {
  const listing: Listing = { files: [], campaigns: [] };
  const folders = [root];
  for (const folder of folders) {
    const entries = ((await host.readFolder(folder)) ?? []).toSorted((a, b) => (a.name < b.name ? -1 : 1));
    if (folder !== root && entries.some(({ name }) => name === SETTINGS_FILE)) {
      listing.campaigns.push(folder);
      continue;
    }
    for (const { name, folder: isFolder } of entries) {
      if (isFolder && !isSkippedFolder(name)) folders.push(childOf(folder, name));
      if (!isFolder && languageOf(name) && !isSkippedFile(name)) listing.files.push(childOf(folder, name));
    }
    await host.breathe();
  }
  return listing;
}

/** The files below a folder, whichever campaigns they are in. */
export async function filesBelow(host: Host, root: string): Promise<string[]> {
  const { files, campaigns } = await walk(host, root);
  return files.concat(...(await Promise.all(campaigns.map((campaign) => filesBelow(host, campaign)))));
}
