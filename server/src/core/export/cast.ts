import { type RandomTable, rollsIn } from '../adventure/random-table.ts';
import type { Character } from '../character.ts';
import { fold } from '../names.ts';
import { checkLine, rehearsalOf } from '../play/check.ts';
import { foundIn, type Lookup, type Scope } from '../play/scope.ts';
import { parseScript, type Script } from '../script/parse.ts';

export interface Cast {
  readonly characters: readonly string[];
  readonly tables: readonly RandomTable[];
}

const WORD = /[\p{L}\p{M}\p{N}]+/gu;

/**
 * The characters and tables that an adventure names. Its roll lines name whatever checking them looks
 * up, so plurals and numbered copies count as they do in play. Its prose names a character by the exact name.
 */
export function castOf(scripts: readonly Script[], prose: string, scope: Scope): Cast {
  const characters = new Map<string, Character>();
  const tables = new Map<string, RandomTable>();
  const watched: Scope = {
    character: (name) => noting(scope.character(name), characters),
    table: (name) => noting(scope.table(name), tables),
    characterNames: () => scope.characterNames(),
    tableNames: () => scope.tableNames(),
    players: () => scope.players(),
  };
  rehearse(scripts, watched);
  // A Map's iterator also visits what is added on the way: here, the tables that tables roll.
  for (const table of tables.values()) rehearse(scriptsIn(table), watched);
  for (const name of namedIn(prose, scope.characterNames())) watched.character(name);
  return { characters: [...characters.values()].map(({ name }) => name), tables: [...tables.values()] };
}

function noting<T extends { readonly name: string }>(lookup: Lookup<T>, noted: Map<string, T>): Lookup<T> {
  const found = foundIn(lookup);
  if (found) noted.set(fold(found.name), found);
  return lookup;
}

function rehearse(scripts: readonly Script[], scope: Scope): void {
  const scene = rehearsalOf(scripts, scope);
  // A long adventure says `next` and `Brad attacks Orc` many times over.
  const distinct = new Map(scripts.flatMap(({ lines }) => lines).map((line) => [line.text, line]));
  for (const line of distinct.values()) checkLine(line, scene);
}

/** The inline rolls of its entries. */
export function scriptsIn({ rows }: RandomTable): Script[] {
  return rows.flatMap(rollsIn).map(parseScript);
}

function namedIn(prose: string, names: Iterable<string>): string[] {
  const words = prose.normalize().match(WORD) ?? [];
  const [known, spaced] = [new Set(words), ` ${words.join(' ')} `];
  return [...names].filter((name) => {
    const own = name.normalize().match(WORD);
    return (
      own?.every((word) => known.has(word)) && (own.length === 1 || spaced.includes(` ${own.join(' ')} `))
    );
  });
}
