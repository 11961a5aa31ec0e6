import type { Character } from '../character.ts';
import type { Modifier } from '../modifier.ts';

export const ATTRIBUTES = [
  'Strength',
  'Body',
  'Agility',
  'Charm',
  'Senses',
  'Thought',
  'Will',
  'Ki',
] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export interface StreedHouseRules {
  /** The ladder keeps to dice that exist. */
  readonly realDice: boolean;
  /** Those who are out take a wound a minute. */
  readonly bleeding: boolean;
}

/** Its `lasting` fields: wounds, dead (0 or 1). */
export interface StreedCharacter extends Character {
  readonly attributes: Readonly<Record<Attribute, number>>;
  /** Every skill of the campaign by its proper name; the untrained are 0. */
  readonly skills: Readonly<Record<string, number>>;
  readonly health: number;
  readonly armor: number;
  /** The weapons in the order of the sheet, then the punch and the kick. */
  readonly attacks: readonly Attack[];
  readonly house: StreedHouseRules;
}

/** An attack, worked out for the character who makes it. */
export interface Attack {
  /** As the sheet calls it. */
  readonly name: string;
  /** The table's name for it. Absent for the GM's own. */
  readonly kind?: string;
  /** What was added up to find the die on the ladder. */
  readonly rating: readonly Modifier[];
  readonly sides: number;
  /** On the lowest rung of the ladder, the die is a d4 less 1. */
  readonly lowestRung: boolean;
  readonly extensive: number;
  /** In squares. Absent for an attack at arm's length. */
  readonly range?: number;
  readonly unarmed: boolean;
  /** Why this character cannot make it: too little Agility to kick. */
  readonly refusal?: string;
}
