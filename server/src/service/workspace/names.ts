import type { Document } from '../documents/document.ts';

/** What kind of thing the files of a campaign share. */
export interface Sharing<T> {
  /** By folded name. */
  sharedBy(document: Document): ReadonlyMap<string, T> | undefined;
  nameOf(definition: T): string;
  isSame(a: T, b: T): boolean;
}

export interface Change<T> {
  readonly key: string;
  readonly before?: T;
  readonly after?: T;
}

/** Which files define each name. No file is parsed for it until a name is first looked up. */
export class NameIndex<T> {
  private definers?: Map<string, Set<string>>;
  private listed?: readonly string[];

  constructor(
    private readonly documents: ReadonlyMap<string, Document>,
    private readonly sharing: Sharing<T>,
  ) {}

  find(key: string): { readonly document: Document; readonly definition: T }[] {
    return [...(this.index().get(key) ?? [])].sort().flatMap((uri) => {
      const document = this.documents.get(uri);
      const definition = document && this.sharing.sharedBy(document)?.get(key);
      return document && definition ? [{ document, definition }] : [];
    });
  }

  /** As they are written. */
  names(): readonly string[] {
    this.listed ??= [...this.index().keys()].sort().flatMap((key) => {
      const [first] = this.find(key);
      return first ? [this.sharing.nameOf(first.definition)] : [];
    });
    return this.listed;
  }

  /** Takes in a file's new version, in time that depends on that file alone. */
  update(uri: string, previous: Document | undefined, next: Document | undefined): Change<T>[] {
    if (!this.definers) return [];
    const [old, fresh] = [previous, next].map((document) => document && this.sharing.sharedBy(document));
    const changes: Change<T>[] = [];
    for (const [key, before] of old ?? []) if (!fresh?.has(key)) changes.push({ key, before });
    for (const [key, after] of fresh ?? []) {
      const before = old?.get(key);
      if (!before || !this.sharing.isSame(before, after)) changes.push({ key, before, after });
    }
    for (const change of changes) {
      if (this.renames(change)) this.listed = undefined;
      const uris = this.definers.get(change.key) ?? new Set();
      if (change.after) this.definers.set(change.key, uris.add(uri));
      else if (uris.delete(uri) && uris.size === 0) this.definers.delete(change.key);
    }
    return changes;
  }

  renames({ before, after }: Change<T>): boolean {
    return !before || !after || this.sharing.nameOf(before) !== this.sharing.nameOf(after);
  }

  private index(): Map<string, Set<string>> {
    if (this.definers) return this.definers;
    this.definers = new Map();
    for (const [uri, document] of this.documents) this.update(uri, undefined, document);
    return this.definers;
  }
}
