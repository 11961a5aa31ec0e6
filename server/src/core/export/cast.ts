import type { RandomTable } from '../adventure/random-table.ts';
import { fold } from '../names.ts';
import { checkScripts } from '../play/check.ts';
import type { Scope } from '../play/scope.ts';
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
  const characters = new Map<string, string>();
  const tables = new Map<string, RandomTable>();
  const watched: Scope = {
    character(name) {
      const lookup = scope.character(name);
      if (lookup && 'found' in lookup) characters.set(fold(lookup.found.name), lookup.found.name);
      return lookup;
    },
    table(name) {
      const lookup = scope.table(name);
      if (lookup && 'found' in lookup) tables.set(fold(lookup.found.name), lookup.found);
      return lookup;
    },
    characterNames: () => scope.characterNames(),
    tableNames: () => scope.tableNames(),
    players: () => scope.players(),
  };
  checkScripts(scripts, watched);
  // A Map's iterator also visits what is added on the way: here, the tables that tables roll.
  for (const table of tables.values()) checkScripts(scriptsIn(table), watched);
  for (const name of namedIn(prose, scope.characterNames())) watched.character(name);
  return { characters: [...characters.values()], tables: [...tables.values()] };
}

/** The inline rolls of its entries. */
export function scriptsIn({ rows }: RandomTable): Script[] {
  const pieces = rows.flatMap(({ entries }) => entries.flat());
  return pieces.flatMap((piece) => (typeof piece === 'string' ? [] : parseScript(piece.roll)));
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
