import { type Position, type Span, touches } from '../text.ts';
import type { Finding } from './findings.ts';
import type { Key } from './keys.ts';
import type { Line } from './line.ts';
import type { Phrase } from './phrase.ts';
import type { SheetRules } from './rules.ts';

export interface Name {
  readonly text: string;
  readonly span: Span;
}

/** What a line turned out to be, given the lines above it. */
export type Role = 'blank' | 'title' | 'name' | 'key' | 'stats' | 'entry' | 'prose' | 'stray';

export interface Row {
  readonly line: Line;
  readonly role: Role;
  /** The list or the prose that is open at the end of this line. */
  readonly within?: Key;
}

/** A line that starts with a key. */
export interface Field {
  readonly key: Key;
  readonly label: Phrase;
  readonly value: Phrase;
}

export interface Stat {
  readonly name: string;
  readonly label: Phrase;
  readonly value: Phrase;
  /** The number that its value starts with. A dash or `none` is 0. */
  readonly level: number;
}

export interface Entry extends Phrase {
  readonly list: Key;
}

/** One character's text, sorted into its parts. What they mean is for the game to say, given the campaign. */
export interface Sheet {
  readonly rules: SheetRules;
  readonly lines: readonly string[];
  readonly rows: readonly Row[];
  /** Where a problem of the whole sheet is shown: the name, or else the first words. */
  readonly heading: Phrase;
  readonly name?: Name;
  readonly like?: Name;
  readonly player?: string;
  readonly fields: readonly Field[];
  readonly stats: readonly Stat[];
  /** The price written beside the abilities. */
  readonly statTotal?: Phrase;
  readonly lists: Pick<ReadonlyMap<Key, readonly Entry[]>, 'get'>;
  readonly comments: readonly Phrase[];
  readonly findings: readonly Finding[];
}

export function fieldOf({ fields }: Pick<Sheet, 'fields'>, key: Key): Field | undefined {
  for (let at = 0; at < fields.length; at++) if (fields[at]?.key === key) return fields[at];
  return undefined;
}

export function isOn(sheet: Sheet, phrase: Phrase): boolean {
  return phrase.lines === sheet.lines;
}

/** The entry at the cursor is still being written, and so is not one that the character already has. */
export function isSettled(sheet: Sheet, entry: Entry, cursor: Position): boolean {
  return !(isOn(sheet, entry) && touches(entry, cursor));
}
