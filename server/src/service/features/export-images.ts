import { URI, Utils } from 'vscode-uri';
import type { Picture } from '../../core/export/edition.ts';
import { embeddedPicture, pictureOf } from '../../core/export/images.ts';
import { LIMITS } from '../../core/limits.ts';
import { messageOf } from '../../core/problem.ts';
import type { Host } from '../host.ts';
import { MEGABYTES } from '../workspace/read.ts';
import { isSkippedFolder, isWithin, normalize, parentOf, pathFrom } from '../workspace/uris.ts';

const ABSOLUTE = /^(?:\/|~\/|[a-z]:\/|file:)/i;
const REMOTE = /^(?:[a-z][a-z\d+.-]+:|\/\/)/i;
/** A page holds an image once for each time that it is shown. */
const MOST_FILES = 10;
const MISSING: Picture = { refused: 'there is no such file' };

/** The images of one page. It takes none from outside the campaign, and never uses the network. */
export class Pictures {
  private readonly read = new Map<string, Picture>();
  private room = MOST_FILES * LIMITS.fileBytes;

  constructor(
    private readonly host: Host,
    private readonly campaign: string,
    private readonly adventure: string,
  ) {}

  async take(address: string): Promise<Picture> {
    const picture = this.read.get(address) ?? (await this.find(address));
    this.read.set(address, picture);
    if ('refused' in picture) return picture;
    if (picture.url.length > this.room)
      return { refused: `the page would be larger than ${MOST_FILES * MEGABYTES} MB` };
    this.room -= picture.url.length;
    return picture;
  }

  private async find(address: string): Promise<Picture> {
    if (/^data:/i.test(address)) return embeddedPicture(address);
    const path = pathIn(address);
    if (ABSOLUTE.test(path) && !address.startsWith('//'))
      return { refused: "its path is absolute. Write it from the adventure's folder" };
    if (REMOTE.test(address)) return { refused: 'it is not a file of the campaign. Save a copy there' };
    const beside = await this.readAt(parentOf(this.adventure) ?? this.campaign, path);
    // Obsidian writes paths from the top of the vault.
    return beside === MISSING && !path.startsWith('.') ? this.readAt(this.campaign, path) : beside;
  }

  private async readAt(folder: string, path: string): Promise<Picture> {
    const uri = normalize(Utils.joinPath(URI.parse(folder), path).toString());
    if (!isWithin(this.campaign, uri)) return { refused: 'it is outside the campaign' };
    const skipped = pathFrom(this.campaign, uri).split('/').slice(0, -1).find(isSkippedFolder);
    if (skipped) return { refused: `the folder ${skipped} is no part of the campaign` };
    try {
      const bytes = await this.host.readFile(uri, LIMITS.fileBytes);
      if (!bytes) return MISSING;
      if (await this.host.leadsOutside(this.campaign, uri))
        return { refused: 'a link leads out of the campaign' };
      return bytes.length > LIMITS.fileBytes
        ? { refused: `it is larger than ${MEGABYTES} MB` }
        : pictureOf(bytes);
    } catch (error) {
      return { refused: `it cannot be read (${messageOf(error)})` };
    }
  }
}

function pathIn(address: string): string {
  const encoded = address.replace(/[?#].*/s, '');
  try {
    return decodeURIComponent(encoded).replaceAll('\\', '/');
  } catch {
    return encoded;
  }
}
