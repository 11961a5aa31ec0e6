import type { RandomTable } from '../../core/adventure/random-table.ts';
import type { Character } from '../../core/character.ts';
import { areSame } from '../../core/lists.ts';
import type { Lookup, Scope } from '../../core/play/scope.ts';

type Question = (scope: Scope) => readonly unknown[];

/** Each half-typed name is one more question, so what was worked out is dropped now and then. */
const MOST_QUESTIONS = 5000;

/** A scope that notes its answers, so that what was worked out from them can be kept for as long as they hold. */
export class WatchedScope implements Scope {
  private readonly asked = new Map<
    string,
    { readonly question: Question; readonly answer: readonly unknown[] }
  >();

  constructor(private scope: Scope) {}

  /** Whether a later scope gives all the same answers. If so, it stands for that one from now on. */
  movesTo(later: Scope): boolean {
    if (this.asked.size > MOST_QUESTIONS) return false;
    for (const { question, answer } of this.asked.values())
      if (!areSame(question(later), answer)) return false;
    this.scope = later;
    return true;
  }

  character(name: string): Lookup<Character> {
    this.note(`character ${name}`, (scope) => partsOf(scope.character(name)));
    return this.scope.character(name);
  }

  table(name: string): Lookup<RandomTable> {
    this.note(`table ${name}`, (scope) => partsOf(scope.table(name)));
    return this.scope.table(name);
  }

  characterNames(): Iterable<string> {
    this.note('characters', (scope) => [...scope.characterNames()]);
    return this.scope.characterNames();
  }

  tableNames(): Iterable<string> {
    this.note('tables', (scope) => [...scope.tableNames()]);
    return this.scope.tableNames();
  }

  players(): readonly string[] {
    this.note('players', (scope) => scope.players());
    return this.scope.players();
  }

  private note(key: string, question: Question): void {
    if (!this.asked.has(key)) this.asked.set(key, { question, answer: question(this.scope) });
  }
}

function partsOf(lookup: Lookup<unknown>): readonly unknown[] {
  if (!lookup) return [];
  return 'found' in lookup ? [lookup.found] : lookup.clash;
}
