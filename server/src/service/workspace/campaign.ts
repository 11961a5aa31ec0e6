import { DEFAULT_SETTINGS, type Settings } from '../../core/settings.ts';
import type { Document, TableDefinition } from '../documents/document.ts';
import type { SheetSnippet } from '../documents/part.ts';
import { NameIndex } from './names.ts';
import { Readers } from './readers.ts';
import { childOf, SETTINGS_FILE } from './uris.ts';

export interface Defined<T> {
  readonly document: Document;
  readonly definition: T;
}

const FACTS = {
  character: (key: string): string => `character ${key}`,
  table: (key: string): string => `table ${key}`,
  characterNames: 'characters',
  tableNames: 'tables',
  players: 'players',
  settings: 'settings',
} as const;

/** The files under one root, and what they share: settings, characters and tables. */
export class Campaign {
  readonly documents = new Map<string, Document>();
  /** All its files have been read. */
  complete = false;
  private consulted = false;
  private readonly readers = new Readers();
  private readonly settingsUri: string;
  private playing?: readonly string[];

  private readonly characters = new NameIndex<SheetSnippet>(this.documents, {
    sharedBy: (document) => (document.sharesCharacters ? document.characters() : undefined),
    nameOf: ({ block }) => block.heading.name?.text ?? '',
    isSame: (a, b) => a.block === b.block,
  });

  private readonly tables = new NameIndex<readonly TableDefinition[]>(this.documents, {
    sharedBy: (document) => (document.sharesTables ? document.tables() : undefined),
    nameOf: ([first]) => first?.name ?? '',
    isSame: (a, b) => a.length === b.length && a.every(({ written }, at) => written === b[at]?.written),
  });

  constructor(readonly root: string) {
    this.settingsUri = childOf(root, SETTINGS_FILE);
  }

  /** Takes in a file's new version, or its removal. Returns the other files whose diagnostics it may change. */
  put(uri: string, document: Document | undefined): Set<string> {
    const previous = this.documents.get(uri);
    if (document === previous) return new Set();
    if (document) this.documents.set(uri, document);
    else this.documents.delete(uri);

    const facts: string[] = uri === this.settingsUri ? [FACTS.settings] : [];
    for (const change of this.characters.update(uri, previous, document)) {
      facts.push(FACTS.character(change.key));
      if (this.characters.renames(change)) facts.push(FACTS.characterNames);
    }
    for (const change of this.tables.update(uri, previous, document)) {
      facts.push(FACTS.table(change.key));
      if (this.tables.renames(change)) facts.push(FACTS.tableNames);
    }
    if (this.playing && sharedPlayers(previous).join('\n') !== sharedPlayers(document).join('\n')) {
      this.playing = undefined;
      facts.push(FACTS.players);
    }
    const affected = new Set([...new Set(facts)].flatMap((fact) => [...this.readers.of(fact)]));
    affected.delete(uri);
    return affected;
  }

  /** Runs a file's check. `partial` says that it asked for names that unread files might define. */
  check<T>(uri: string, check: () => T): { readonly found: T; readonly partial: boolean } {
    this.consulted = false;
    const found = this.readers.during(uri, check);
    return { found, partial: this.consulted && !this.complete };
  }

  settings(): Settings {
    this.readers.note(FACTS.settings);
    return this.documents.get(this.settingsUri)?.settings().settings ?? DEFAULT_SETTINGS;
  }

  findCharacter(key: string): Defined<SheetSnippet>[] {
    this.consult(FACTS.character(key));
    return this.characters.find(key);
  }

  /** For a `Like:` that was found in its own file, but that other files may depend on through it. */
  noteCharacter(key: string): void {
    this.readers.note(FACTS.character(key));
  }

  findTable(key: string): Defined<readonly TableDefinition[]>[] {
    this.consult(FACTS.table(key));
    return this.tables.find(key);
  }

  characterNames(): readonly string[] {
    this.consult(FACTS.characterNames);
    return this.characters.names();
  }

  tableNames(): readonly string[] {
    this.consult(FACTS.tableNames);
    return this.tables.names();
  }

  /** By file name, and within a file as it lists them. */
  players(): readonly string[] {
    this.consult(FACTS.players);
    this.playing ??= [...this.documents.keys()]
      .sort()
      .flatMap((uri) => sharedPlayers(this.documents.get(uri)));
    return this.playing;
  }

  private consult(fact: string): void {
    this.consulted = true;
    this.readers.note(fact);
  }
}

export function playersOf(document: Document): string[] {
  return [...document.characters().values()].flatMap(({ block: { heading } }) =>
    heading.hasPlayer && heading.name ? [heading.name.text] : [],
  );
}

function sharedPlayers(document: Document | undefined): string[] {
  return document?.sharesCharacters ? playersOf(document) : [];
}
