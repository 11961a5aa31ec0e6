import { Document } from '../documents/document.ts';
import { type Host, pacer } from '../host.ts';
import type { Buffers } from './buffers.ts';
import { Campaign } from './campaign.ts';
import { readContent } from './read.ts';
import { innermost, isInSkippedFolder, isMember, Roots } from './roots.ts';
import { childOf, isSkippedFolder, isWithin, languageOf, nameOf, SETTINGS_FILE } from './uris.ts';
import { filesBelow, walk } from './walk.ts';

const READS_AT_ONCE = 32;

/**
 * The files on disk, sorted into campaigns, for as long as the campaigns' borders stand. Nothing is
 * read before it is needed.
 */
export class Library {
  readonly roots: Roots;
  readonly disk = new Map<string, Document>();
  private readonly campaigns = new Map<string, Promise<Campaign>>();
  private readonly homes = new Map<string, Campaign>();
  /** For each campaign whose files have been asked for, the roots of the campaigns inside it. */
  private readonly loads = new Map<Campaign, Promise<string[]>>();

  private all?: Promise<Campaign[]>;

  constructor(
    private readonly host: Host,
    private readonly buffers: Buffers,
    folders: readonly string[],
    private readonly markStale: (uris: Iterable<string>) => void,
  ) {
    this.roots = new Roots(host, folders);
  }

  /** What is open wins over the disk. */
  current(uri: string): Document | undefined {
    return this.buffers.of(uri)[0] ?? this.disk.get(uri);
  }

  /** With its settings, but perhaps not yet its other files. */
  async campaignOf(uri: string): Promise<Campaign> {
    const known = this.homes.get(uri);
    if (known) return known;
    const campaign = await this.campaignAt(await this.roots.ofFile(uri));
    this.homes.set(uri, campaign);
    this.share(uri);
    return campaign;
  }

  /** Tells a file's campaign of its present version. */
  share(uri: string): void {
    const campaign = this.homes.get(uri);
    if (campaign && isMember(campaign.root, uri)) this.markStale(campaign.put(uri, this.current(uri)));
  }

  load(campaign: Campaign): Promise<string[]> {
    const load = this.loads.get(campaign) ?? this.readAll(campaign);
    this.loads.set(campaign, load);
    return load;
  }

  /** Every campaign that has files in a workspace folder. */
  loadFolders(): Promise<Campaign[]> {
    this.all ??= this.loadEach();
    return this.all;
  }

  private async loadEach(): Promise<Campaign[]> {
    const roots = new Set(await Promise.all(this.roots.folders.map((folder) => this.roots.ofFolder(folder))));
    const campaigns = [];
    for (const root of roots) {
      const campaign = await this.campaignAt(root);
      campaigns.push(campaign);
      for (const inner of await this.load(campaign)) if (this.roots.folderAround(inner)) roots.add(inner);
    }
    return campaigns;
  }

  async read(uri: string): Promise<void> {
    const language = languageOf(nameOf(uri));
    const content = language === undefined ? undefined : await readContent(this.host, uri);
    const previous = this.disk.get(uri);
    const [was] = previous?.texts ?? [];
    if (content?.text === was?.text && content?.fault === was?.fault) return;
    if (content && language)
      this.disk.set(uri, new Document(uri, language, [{ uri, language, ...content }], previous));
    else this.disk.delete(uri);
    this.markStale([uri]);
    this.share(uri);
  }

  /** Reads what was created, changed or deleted at a URI. Returns whether a campaign's border has moved. */
  async reread(uri: string): Promise<boolean> {
    const root = innermost([...this.campaigns.keys(), ...this.roots.folders], uri);
    const isSettings = (file: string): boolean => nameOf(file) === SETTINGS_FILE;
    if (root === undefined || isInSkippedFolder(root, uri)) return root === undefined && isSettings(uri);
    const files = languageOf(nameOf(uri)) ? [uri] : await this.knownOrNewBelow(root, uri);
    const borders = (): string => files.filter((file) => isSettings(file) && this.disk.has(file)).join();
    const before = borders();
    await this.readEach(files);
    for (const file of files) if (this.disk.has(file)) await this.campaignOf(file);
    return borders() !== before;
  }

  private async knownOrNewBelow(root: string, folder: string): Promise<string[]> {
    if (folder !== root && isSkippedFolder(nameOf(folder))) return [];
    const known = [...this.disk.keys()].filter((file) => isWithin(folder, file));
    return [...new Set([...known, ...(await filesBelow(this.host, folder))])];
  }

  private campaignAt(root: string): Promise<Campaign> {
    const campaign = this.campaigns.get(root) ?? this.found(root);
    this.campaigns.set(root, campaign);
    return campaign;
  }

  private async found(root: string): Promise<Campaign> {
    const campaign = new Campaign(root);
    await this.adopt(campaign, [childOf(root, SETTINGS_FILE)]);
    return campaign;
  }

  private async readAll(campaign: Campaign): Promise<string[]> {
    const { files, campaigns } = await walk(this.host, campaign.root);
    // A workspace folder inside another is a campaign of its own, unless a rollbook.json is above both.
    const roots = await Promise.all(this.roots.folders.map((folder) => this.roots.ofFolder(folder)));
    const own = files.filter((file) => innermost([campaign.root, ...roots], file) === campaign.root);
    await this.adopt(campaign, own);
    campaign.complete = true;
    return campaigns;
  }

  private async adopt(campaign: Campaign, files: readonly string[]): Promise<void> {
    for (const uri of files) {
      this.homes.set(uri, campaign);
      if (this.current(uri)) this.share(uri);
    }
    await this.readEach(files.filter((uri) => !this.disk.has(uri)));
  }

  private async readEach(files: readonly string[]): Promise<void> {
    const pace = pacer(this.host);
    for (let at = 0; at < files.length; at += READS_AT_ONCE) {
      await Promise.all(files.slice(at, at + READS_AT_ONCE).map((uri) => this.read(uri)));
      await pace();
    }
  }
}
