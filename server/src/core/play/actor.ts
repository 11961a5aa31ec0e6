import type { Character } from '../character.ts';
import type { Modifier } from '../modifier.ts';
import type { Condition } from './result.ts';
import type { PlayRules } from './rules.ts';

/**
 * What play changes about a character. A game adds its own fields, all of them flat. Results save
 * them by name, so a field's name and type are part of the file format.
 */
export interface Status {
  wounds: number;
  dead: boolean;
  knockedOut: boolean;
  /** Woken by the GM, although the wounds are enough to put them out. */
  roused: boolean;
  /** Their next turn is forfeit. */
  lostAction: boolean;
  inHand: string;
}

/** A character in play. */
export interface Actor<C extends Character = Character, S extends Status = Status> {
  /** The sheet's name, or for a copy that name and its number. */
  readonly name: string;
  readonly character: C;
  readonly rules: PlayRules;
  /** The wounds that put them out of a fight, and those that kill. */
  readonly outAt: number;
  readonly deadAt: number;
  status: S;
  conditions: readonly Condition[];
  /** On stage. The party is, whatever this says. */
  present: boolean;
}

export const STATES = ['unhurt', 'wounded', 'out', 'dead'] as const;
export type State = (typeof STATES)[number];

export function createActor(name: string, character: Character, rules: PlayRules): Actor {
  const { outAt, deadAt } = rules.woundLimits(character);
  const status = rules.startingStatus(character);
  return { name, character, rules, outAt, deadAt, status, conditions: [], present: false };
}

/** The fields that every game has, as a sheet leaves them. */
export function startingStatus({ lasting }: Character): Status {
  const { wounds = 0, dead = 0 } = lasting;
  return { wounds, dead: dead > 0, knockedOut: false, roused: false, lostAction: false, inHand: '' };
}

/** The same character in the same state, to which things can happen without harm to the first. */
export function standIn(actor: Actor): Actor {
  // Made as the first was, not by spreading: the rules run much slower on objects of several shapes.
  const copy = createActor(actor.name, actor.character, actor.rules);
  Object.assign(copy.status, actor.status);
  copy.conditions = actor.conditions;
  copy.present = actor.present;
  return copy;
}

export function isCopy({ name, character }: Actor): boolean {
  return name !== character.name;
}

export function isDead({ status, deadAt }: Actor): boolean {
  return status.dead || status.wounds >= deadAt;
}

export function isStanding({ status, outAt }: Actor): boolean {
  return !status.dead && !status.knockedOut && (status.wounds < outAt || status.roused);
}

export function stateOf(actor: Actor): State {
  if (isDead(actor)) return 'dead';
  if (!isStanding(actor)) return 'out';
  return actor.status.wounds > 0 ? 'wounded' : 'unhurt';
}

export function wound({ status, deadAt }: Actor, wounds: number): void {
  if (wounds <= 0) return;
  status.wounds += wounds;
  status.roused = false;
  if (status.wounds >= deadAt) status.dead = true;
}

export function conditionModifiers({ conditions }: Actor): Modifier[] {
  return conditions
    .filter(({ modifier }) => modifier !== 0)
    .map(({ name, modifier }) => ({ value: modifier, reason: name }));
}
