import type * as v from 'valibot';
import type { Character } from '../character.ts';
import type { Faces } from '../dice/dice.ts';
import type { Position } from '../text.ts';
import type { Findings } from './findings.ts';
import type { Key } from './keys.ts';
import type { Vocabulary } from './line.ts';
import type { Lineage } from './lineage.ts';
import type { Phrase } from './phrase.ts';
import type { StatBlock } from './stat-block.ts';

/** All that shared code knows of a game's sheets. */
export interface SheetRules {
  /** The game's id. */
  readonly game: string;
  readonly vocabulary: Vocabulary;
  /** The game's part of `rollbook.json`. Every setting has a default. */
  readonly schema: v.GenericSchema;
  /** What a generated character can be. */
  readonly roles: readonly string[];
  readonly names: { readonly given: readonly string[]; readonly family: readonly string[] };
  /** The lines under the name of a new extra. */
  readonly blank: string;
  /** `settings` has passed the schema. */
  rulebook(settings: unknown): Rulebook;
  /** Where an entry's last column starts, for the formatter to align. */
  columnOf(list: Key, entry: string): number | undefined;
}

/** A game's rules for sheets, as one campaign has set them. */
export interface Rulebook {
  assess(lineage: Lineage, findings: Findings): Assessment;
  /** The lines under the name of a legal character. It throws a Refusal if the budget allows none. */
  generate(role: string, budget: number | undefined, faces: Faces): string;
}

export interface Pool {
  readonly spent: number;
  /** `null` for `Budget: none`. */
  readonly budget: number | null;
}

/** What a sheet comes to. What only an editor needs is worked out on request. */
export interface Assessment {
  readonly points: Readonly<Record<string, Pool>>;
  /** The same object each time. */
  character(): Character;
  /** "18 of 20 CP". */
  summary(): string;
  annotations(): Annotation[];
  /** What may be written in a list, as a new entry or between the brackets of `entry`. */
  suggest(list: Key, place: Place): Suggestion[];
  /** The levels that an ability, or an entry of a list, can be given. None if `subject` is no whole name. */
  levels(list: Key, subject: string, position: Position): Suggestion[];
  statBlock(): Pick<StatBlock, 'abilities' | 'lists' | 'tables' | 'private'>;
}

export interface Place {
  readonly position: Position;
  /** The bracket that is open at the cursor, and the words before it. */
  readonly bracket?: { readonly opener: string; readonly subject: string };
  /** The entry already has a level or figures after the cursor, so only a name is wanted. */
  readonly nameOnly: boolean;
}

export const TOKEN_TYPES = [
  'class',
  'keyword',
  'property',
  'function',
  'variable',
  'parameter',
  'number',
  'modifier',
] as const;
export type TokenType = (typeof TOKEN_TYPES)[number];

/** What the editor shows on or beside some words. */
export interface Annotation {
  readonly at: Phrase;
  readonly token?: TokenType;
  /** Shown after the words. */
  readonly hint?: string;
  /** A title, then paragraphs, all plain text. */
  readonly hover?: () => readonly string[];
}

export interface Suggestion {
  readonly label: string;
  readonly kind: 'key' | 'ability' | 'skill' | 'item' | 'value' | 'character';
  /** By default, the label. */
  readonly insert?: string;
  /** A name or a level comes next, so the list opens again. */
  readonly leadsOn?: boolean;
  readonly detail?: string;
  readonly documentation?: string;
}
