import { PROSE } from '../../core/adventure/notebook.ts';
import { Document } from '../documents/document.ts';
import type { Text } from '../documents/part.ts';
import type { Host } from '../host.ts';
import { Buffers } from './buffers.ts';
import type { Campaign } from './campaign.ts';
import { Library } from './library.ts';
import { contentOf } from './read.ts';
import { DocumentScope } from './scope.ts';
import { normalize, SETTINGS } from './uris.ts';

/** What is open and what is on disk, and which files' diagnostics are out of date. */
export class Workspace {
  readonly buffers = new Buffers();
  /** The files to check again, oldest first. */
  readonly stale = new Set<string>();
  onStale = (): void => {};
  private library: Library;
  private lastDraft?: Document;

  constructor(
    readonly host: Host,
    folders: readonly string[],
  ) {
    this.library = this.newLibrary(folders);
  }

  /** Forgets which file is in which campaign. */
  setFolders(folders: readonly string[]): void {
    this.markStale([...this.buffers.uris(), ...this.library.disk.keys()]);
    this.library = this.newLibrary(folders);
    this.onStale();
  }

  setText(text: Text): void {
    this.library.share(this.buffers.setText(text));
  }

  setNotebook(uri: string, cells: readonly Text[]): void {
    this.library.share(this.buffers.setNotebook(uri, cells));
  }

  async close(kind: 'texts' | 'notebooks', given: string): Promise<void> {
    const uri = normalize(given);
    this.buffers[kind].delete(uri);
    this.library.share(uri);
    this.markStale([uri]);
    if (this.library.disk.has(uri)) await this.library.read(uri);
    else await this.filesChanged([uri]);
  }

  /** Each URI is a file or a folder that was created, changed or deleted. */
  async filesChanged(uris: readonly string[]): Promise<void> {
    for (const uri of new Set(uris.map(normalize))) {
      if (await this.library.reread(uri)) this.setFolders(this.library.roots.folders);
    }
  }

  /** The campaigns of the workspace, with all their files read. */
  readFolders(): Promise<Campaign[]> {
    return this.library.loadFolders();
  }

  async readFile(uri: string): Promise<Document | undefined> {
    if (!this.library.current(uri)) await this.library.read(uri);
    return this.library.current(uri);
  }

  /** What the editor shows diagnostics for: a file's open forms, or its text on disk if it is in the workspace. */
  shown(uri: string): Document[] {
    const open = this.buffers.of(uri);
    const onDisk = this.library.disk.get(uri);
    return open.length === 0 && onDisk && this.library.roots.folderAround(uri) ? [onDisk] : open;
  }

  /** The files read so far that affect play without being named in it: settings, and what could not be read. */
  background(): string[] {
    const matters = ({ language, texts, sharesTables }: Document): boolean =>
      language === SETTINGS || (texts[0]?.fault !== undefined && !sharesTables);
    return [...this.library.disk.values()].filter(matters).map(({ uri }) => uri);
  }

  /** A text that came with a request, in the place of its file. */
  draft(given: string, text: string): Document {
    const uri = normalize(given);
    this.lastDraft = new Document(uri, PROSE, [{ uri, language: PROSE, ...contentOf(text) }], this.lastDraft);
    return this.lastDraft;
  }

  /** With the whole campaign read, unless the caller knows that it needs no names. */
  async scopeOf(document: Document, needsNames = true): Promise<DocumentScope> {
    const { library } = this;
    const campaign = await library.campaignOf(document.uri);
    if (needsNames) await library.load(campaign);
    return new DocumentScope(document, campaign);
  }

  /** Checks a file, reads its campaign only if the check turns out to need it, and notes what it depended on. */
  async check<T>(
    uri: string,
    documents: () => readonly Document[],
    check: (scope: DocumentScope) => T,
  ): Promise<T[]> {
    for (;;) {
      const { library } = this;
      const campaign = await library.campaignOf(uri);
      if (library !== this.library) continue;
      this.stale.delete(uri);
      const checkAll = (): T[] => documents().map((document) => check(new DocumentScope(document, campaign)));
      const { found, partial } = campaign.check(uri, checkAll);
      if (!partial) return found;
      await library.load(campaign);
    }
  }

  private newLibrary(folders: readonly string[]): Library {
    return new Library(this.host, this.buffers, folders.map(normalize), (uris) => this.markStale(uris));
  }

  private markStale(uris: Iterable<string>): void {
    const before = this.stale.size;
    for (const uri of uris) this.stale.add(uri);
    if (this.stale.size > before) this.onStale();
  }
}
