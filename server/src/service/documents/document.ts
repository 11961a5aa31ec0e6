import { hasAdventureEnding } from '../../core/adventure/file-name.ts';
import { PROSE } from '../../core/adventure/notebook.ts';
import type { RandomTable } from '../../core/adventure/random-table.ts';
import { type NamedTable, nameTables } from '../../core/adventure/tables/names.ts';
import { toRandomTable, type WrittenTable } from '../../core/adventure/tables/written.ts';
import { withoutMark } from '../../core/edits.ts';
import { findGame } from '../../core/games.ts';
import { addTo } from '../../core/lists.ts';
import { once } from '../../core/memo.ts';
import { fold } from '../../core/names.ts';
import type { Result } from '../../core/play/result.ts';
import type { Script } from '../../core/script/parse.ts';
import { parseSettings } from '../../core/settings.ts';
import { nameOf } from '../workspace/uris.ts';
import { Part, type RollSnippet, type Saved, type SheetSnippet, type Text } from './part.ts';

export interface TableDefinition extends NamedTable<Part> {
  readonly table: () => RandomTable;
}

/** One version of one file: a single text, or a notebook's cells. It is parsed when first asked about. */
export class Document {
  /** The parts of the last version that was parsed, until this one is. */
  private inherited: readonly Part[];
  private parsed?: readonly Part[];
  /** The same object for every version of a file: the key to what outlasts one. */
  readonly lineage: object;

  constructor(
    readonly uri: string,
    readonly language: string,
    readonly texts: readonly Text[],
    previous?: Document,
  ) {
    this.lineage = previous?.lineage ?? {};
    this.inherited = previous?.parsed ?? previous?.inherited ?? [];
  }

  get parts(): readonly Part[] {
    if (this.parsed) return this.parsed;
    const before = new Map(this.inherited.map((part) => [part.source.uri, part]));
    this.inherited = [];
    this.parsed = this.texts.map((text) => {
      const part = before.get(text.uri);
      return part && isSame(part.source, text) ? part : new Part(text, part?.memory);
    });
    return this.parsed;
  }

  /** An adventure's characters and tables are its own. */
  get sharesCharacters(): boolean {
    return findGame(this.language) !== undefined;
  }

  get sharesTables(): boolean {
    return this.language === PROSE && !hasAdventureEnding(nameOf(this.uri));
  }

  readonly sheets = once((): SheetSnippet[] => joined(this.parts.map((part) => part.sheets)));

  /** Inline rolls among them. */
  readonly rolls = once((): RollSnippet[] => joined(this.parts.map((part) => part.rolls)));

  readonly scripts = once((): Script[] => this.rolls().map(({ script }) => script));

  readonly results = once((): Result[] => resultsOf(joined(this.rolls().map(({ saved }) => saved))));

  /** By folded name. Of two with one name, the first counts. */
  readonly characters = once((): ReadonlyMap<string, SheetSnippet> => {
    const characters = new Map<string, SheetSnippet>();
    for (const snippet of this.sheets()) {
      const { name } = snippet.block.heading;
      const key = name && fold(name.text);
      if (key !== undefined && !characters.has(key)) characters.set(key, snippet);
    }
    return characters;
  });

  /** By folded name. Headings often repeat, so a table with a die wins over one without. */
  readonly tables = once((): ReadonlyMap<string, readonly TableDefinition[]> => {
    const tables = new Map<string, TableDefinition[]>();
    const made = new Map<WrittenTable, () => RandomTable>();
    for (const named of nameTables(this.parts)) {
      const { written, name } = named;
      const table = made.get(written) ?? (() => randomTableOf(written, name));
      made.set(written, table);
      addTo(tables, fold(name), { ...named, table });
    }
    for (const [key, all] of tables) {
      const withDie = all.filter(({ written }) => written.kind === 'die');
      if (withDie.length > 0) tables.set(key, withDie);
    }
    return tables;
  });

  readonly settings = once(() => parseSettings(withoutMark(this.texts[0]?.text ?? '')));
}

const randomTables = new WeakMap<WrittenTable, RandomTable>();

/** The same object for as long as the table and its name stay as they are. */
function randomTableOf(written: WrittenTable, name: string): RandomTable {
  const known = randomTables.get(written);
  const table = known?.name === name ? known : toRandomTable(written, name);
  randomTables.set(written, table);
  return table;
}

export function resultsOf(saved: readonly Saved[]): Result[] {
  return saved
    .map(({ reading }) => reading)
    .filter((reading) => 'result' in reading)
    .map(({ result }) => result);
}

/** Several times as fast as `flat`, which tells on each keystroke in a long adventure. */
function joined<T>(lists: readonly (readonly T[])[]): T[] {
  const all: T[] = [];
  for (const list of lists) for (const item of list) all.push(item);
  return all;
}

function isSame(a: Text, b: Text): boolean {
  return (
    a.text === b.text &&
    a.language === b.language &&
    a.results === b.results &&
    a.fault === b.fault &&
    a.version === b.version
  );
}
