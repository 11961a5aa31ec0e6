import type { RandomTable } from '../adventure/random-table.ts';
import type { Character } from '../character.ts';

/** What a name stands for; or the files that each define it; or nothing. */
export type Lookup<T> = { readonly found: T } | { readonly clash: readonly string[] } | undefined;

/** What a name stands for, if it is one thing. */
export function foundIn<T>(lookup: Lookup<T>): T | undefined {
  return lookup && 'found' in lookup ? lookup.found : undefined;
}

/** The characters and tables that an adventure can name: its own first, then its campaign's. */
export interface Scope {
  character(name: string): Lookup<Character>;
  table(name: string): Lookup<RandomTable>;
  characterNames(): Iterable<string>;
  tableNames(): Iterable<string>;
  /** The names of all who have a player, in a fixed order. */
  players(): readonly string[];
}
