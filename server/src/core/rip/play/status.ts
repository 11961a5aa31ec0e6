import { type Modifier, modifier } from '../../modifier.ts';
import { type Actor, conditionModifiers, type Status, startingStatus } from '../../play/actor.ts';
import { ofGame } from '../../play/mentions.ts';
import type { Ability, RipCharacter, Weapon } from '../character.ts';
import { fateRerolls, powBonus } from '../experience.ts';
import { FIST } from '../weapon-table.ts';

export interface RipStatus extends Status {
  experience: number;
  fateSpent: number;
  manaSpent: number;
  lostSTR: number;
  lostSPD: number;
  lostEND: number;
  /** How many wounds have not had first aid, and how many of each kind are unbound. */
  untreated: number;
  unboundSlash: number;
  unboundPierce: number;
  unboundKrunch: number;
  /** The phases waited since the last test for bleeding, and since the poison last struck. */
  sinceBleeding: number;
  sincePoison: number;
  poisonStrength: number;
  /** In phases; 0 for one who is not poisoned. */
  poisonInterval: number;
  soulGone: boolean;
  /** Who has struck at them in this phase. */
  attackedBy: readonly string[];
  unloaded: readonly string[];
  /** A continuous action, what it is done with, and how many more turns must begin before it is done. */
  task: '' | 'loading' | 'aiming' | 'preparing';
  taskSubject: string;
  taskTurns: number;
}

export type RipActor = Actor<RipCharacter, RipStatus>;

export const NOBODY: readonly string[] = [];

export const rip = ofGame<RipActor>('rip', 'RIP');

const LASTING_TALLIES = ['wounds', 'experience', 'fateSpent', 'manaSpent', 'lostSTR', 'lostSPD', 'lostEND'];
export const LASTING = [...LASTING_TALLIES, 'dead'];
export const TALLIES = [...LASTING_TALLIES, 'untreated', 'unboundSlash', 'unboundPierce', 'unboundKrunch'];

export function ripStatus(character: RipCharacter): RipStatus {
  const {
    experience = 0,
    fateSpent = 0,
    manaSpent = 0,
    lostSTR = 0,
    lostSPD = 0,
    lostEND = 0,
  } = character.lasting;
  const { wounds, dead, knockedOut, roused, lostAction, inHand } = startingStatus(character);
  // Written out as one literal, so that every status has the same shape and the rules run at full speed.
  return {
    wounds,
    dead,
    knockedOut,
    roused,
    lostAction,
    inHand,
    experience,
    fateSpent,
    manaSpent,
    lostSTR,
    lostSPD,
    lostEND,
    untreated: 0,
    unboundSlash: 0,
    unboundPierce: 0,
    unboundKrunch: 0,
    sinceBleeding: 0,
    sincePoison: 0,
    poisonStrength: 0,
    poisonInterval: 0,
    soulGone: false,
    attackedBy: NOBODY,
    unloaded: [],
    task: '',
    taskSubject: '',
    taskTurns: 0,
  };
}

/** An ability as it stands now: less what was lost, and POW with its bonus. */
export function ability({ character, status }: RipActor, name: Ability): number {
  const base = character.abilities[name];
  if (name === 'POW') return base + powBonus(character.budget, status.experience);
  if (name === 'STR' || name === 'SPD' || name === 'END') return Math.max(0, base - status[`lost${name}`]);
  return base;
}

export function fateLeft({ character, status }: RipActor): number {
  return Math.max(0, fateRerolls(character, status.experience) - status.fateSpent);
}

export function manaLeft({ character, status }: RipActor): number {
  return Math.max(0, character.mana - status.manaSpent);
}

/** Each so many wounds are one level worse: the original END, or TGN for what does not bleed. */
export function woundStep({ abilities, traits }: RipCharacter): number {
  return Math.max(1, traits.bloodless || traits.noEnd ? abilities.TGN : abilities.END);
}

/** 0, 1 or 2. At the third level they are out, unless the GM wakes them. */
export function woundLevel({ status: { wounds }, outAt }: RipActor): number {
  return wounds * 3 < outAt ? 0 : wounds * 3 < outAt * 2 ? 1 : 2;
}

/** Melee suffers one level less from wounds. It and the other nimble skills suffer from lost SPD. */
export function hindrances(actor: RipActor, kind: 'melee' | 'nimble' | 'other'): Modifier[] {
  const level = Math.max(0, woundLevel(actor) - (kind === 'melee' ? 1 : 0));
  return [
    ...modifier(-level, 'wounded'),
    ...modifier(kind === 'other' ? 0 : -actor.status.lostSPD, 'lost SPD'),
    ...conditionModifiers(actor),
  ];
}

/** The first melee weapon on the sheet, until another is used or it is thrown. */
export function weaponInHand({ character: { weapons }, status }: RipActor): Weapon | undefined {
  if (status.inHand === FIST.name) return undefined;
  return (
    weapons.find(({ name }) => name === status.inHand) ??
    weapons.find(({ use, shield }) => use === 'melee' && !shield)
  );
}
