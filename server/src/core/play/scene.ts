import type { Character } from '../character.ts';
import { findGame } from '../games.ts';
import { fold } from '../names.ts';
import type { Problem } from '../problem.ts';
import { type Actor, createActor, isCopy, standIn } from './actor.ts';
import { SUBJECTS } from './history.ts';
import type { Changes, Fight } from './result.ts';
import { foundIn, type Scope } from './scope.ts';
import { rollGrammar } from './vocabulary.ts';

export interface NamedValue {
  readonly name: string;
  readonly value: number;
}

/** The state of play in one adventure. Maps are keyed by folded names. */
export class Scene {
  /** Everyone whom a line or a result has named so far, but for those in `gone`. */
  actors = new Map<string, Actor>();
  /** Copies that had left when this scene was forked. An adventure may have thousands, so forks share them. */
  private gone: ReadonlyMap<string, Actor> = new Map();
  /** Those that were set since this scene was forked. */
  assigned = new Map<string, NamedValue>();
  private allValues = new Map<string, NamedValue>();
  /** Forks share their values until one is set, as an adventure may have thousands. */
  private sharesValues = false;
  /** The highest number that a copy of each sheet has had. */
  lastCopy = new Map<string, number>();
  /** Folded names that no new copy may take. */
  reserved: ReadonlySet<string> = new Set();
  /** Set by `party is`. */
  chosenParty: string[] | undefined;
  fight: Fight | undefined;
  tested: Changes['tested'];
  /** In phases. */
  clock = 0;

  readonly grammar = rollGrammar();
  /** The names of what has been looked at, for telling later which results leaned on which. */
  read = new Set<string>();
  warnings: Problem[] = [];
  /** Only odds are being asked of it. */
  supposed = false;
  /** The tables within which the line that is running stands, and how many rolls they have led to. */
  withinTables: readonly string[] = [];
  nested = 0;

  /** In a rehearsal lines are only checked, in no order, so any copy may be on stage. */
  constructor(
    readonly scope: Scope,
    readonly rehearsal = false,
  ) {}

  /** The same state, to be changed without harm to this one. */
  fork(): Scene {
    this.sharesValues = true;
    const fork = Object.assign(new Scene(this.scope, this.rehearsal), this);
    const all = Array.from(this.actors, ([key, actor]) => [key, standIn(actor)] as const);
    const leaving = all.filter(([, actor]) => hasLeft(actor));
    fork.actors = new Map(all.filter(([, actor]) => !hasLeft(actor)));
    if (leaving.length > 0) fork.gone = new Map([...this.gone, ...leaving]);
    fork.assigned = new Map();
    fork.lastCopy = new Map(this.lastCopy);
    return fork;
  }

  get values(): ReadonlyMap<string, NamedValue> {
    return this.allValues;
  }

  assign(name: string, value: number): void {
    if (this.sharesValues) this.allValues = new Map(this.allValues);
    this.sharesValues = false;
    for (const values of [this.allValues, this.assigned]) values.set(fold(name), { name, value });
  }

  /** A sheet's own character, or a copy that has entered. */
  find(name: string): Actor | undefined {
    const key = fold(name);
    const gone = this.actors.has(key) ? undefined : this.gone.get(key);
    if (gone) this.actors.set(key, standIn(gone));
    const known = this.actors.get(key);
    if (known) return known;
    const sheet = this.sheet(name);
    return sheet && this.add(sheet.name, sheet);
  }

  /** To be looked at, not changed. */
  peek(key: string): Actor | undefined {
    return this.actors.get(key) ?? this.gone.get(key);
  }

  findAll(names: readonly string[]): Actor[] {
    return names.flatMap((name) => this.find(name) ?? []);
  }

  sheet(name: string): Character | undefined {
    return foundIn(this.scope.character(name));
  }

  add(name: string, character: Character): Actor {
    const actor = cast(name, character);
    this.actors.set(fold(name), actor);
    return actor;
  }

  /** Brings on a copy under a number that no copy has had and no sheet has. */
  addCopy(character: Character): Actor {
    const key = fold(character.name);
    let number = (this.lastCopy.get(key) ?? 0) + 1;
    while (this.reserved.has(`${key} ${number}`) || this.scope.character(`${key} ${number}`)) number++;
    this.lastCopy.set(key, number);
    const copy = this.add(`${character.name} ${number}`, character);
    copy.present = true;
    return copy;
  }

  copiesOf(character: Character): Actor[] {
    const key = fold(character.name);
    return [...this.actors.values()].filter(
      (actor) => actor.present && isCopy(actor) && fold(actor.character.name) === key,
    );
  }

  get party(): Actor[] {
    this.read.add(SUBJECTS.party);
    return this.findAll(this.chosenParty ?? this.scope.players());
  }

  /** Those in the order of a fight who have not left it. */
  get order(): Actor[] {
    this.read.add(SUBJECTS.fight);
    return this.findAll(this.fight?.order ?? []).filter(({ present }) => present);
  }

  /** In the order of a fight, then the rest of the party, then the others. */
  get onStage(): Actor[] {
    const { order, party } = this;
    return [...new Set([...order, ...party, ...[...this.actors.values()].filter(({ present }) => present)])];
  }
}

/** Nothing happens to such a copy unless a line names it. It then comes last among the actors. */
export function hasLeft(actor: Actor): boolean {
  return !actor.present && isCopy(actor) && actor.conditions.length === 0;
}

/** A character as their sheet leaves them, before any play. */
export function cast(name: string, character: Character): Actor {
  const game = findGame(character.game);
  if (!game) throw new Error(`No game is registered as ${character.game}.`);
  return createActor(name, character, game.play);
}
