import type { Catalog } from '../catalog.ts';
import type { Character } from '../character.ts';
import type { Modifier } from '../modifier.ts';

export const ABILITIES = ['STR', 'END', 'SPD', 'INT', 'AWR', 'WIL', 'POW', 'TGN', 'MOV'] as const;
export type Ability = (typeof ABILITIES)[number];

export const DAMAGE_TYPES = ['krunch', 'pierce', 'slash', 'firearm'] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

export const SENSES = ['sight', 'hearing', 'smell'] as const;
export type Sense = (typeof SENSES)[number];

export type DefenseChoice = 'parry' | 'parry with shield' | 'dodge' | 'no defense';

export interface RipHouseRules {
  /** In an opposed test, both sides roll. */
  readonly opposedBothRoll: boolean;
  readonly untrainedSkill: number;
  /** How often an unbound wound calls for a test. */
  readonly bleedingMinutes: number;
}

/** Its `lasting` fields: wounds, dead (0 or 1), experience, fateSpent, manaSpent, lostSTR, lostSPD, lostEND. */
export interface RipCharacter extends Character {
  /** POW is the base, without the bonus for experience. */
  readonly abilities: Readonly<Record<Ability, number>>;
  /** Absent for `Budget: none`. */
  readonly budget?: number;
  readonly skills: readonly Skill[];
  readonly spells: readonly Spell[];
  readonly mana: number;
  /** The fate rerolls that the sheet states, if it states a number. */
  readonly fate?: number;
  /** In the order of the sheet, natural weapons among them. */
  readonly weapons: readonly Weapon[];
  readonly armor: readonly Armor[];
  readonly traits: Traits;
  readonly senses: Readonly<Partial<Record<Sense, 'bad' | 'superior'>>>;
  readonly defense?: DefenseChoice;
  readonly house: RipHouseRules;
  /** The book's skills and the campaign's, trained or not. */
  readonly campaignSkills: Catalog<SkillKind>;
}

export interface SkillKind {
  readonly name: string;
  readonly aliases?: readonly string[];
  readonly category?: string;
  readonly about?: string;
}

export interface Skill {
  readonly name: string;
  readonly level: number;
  readonly category?: string;
  readonly specializations: readonly string[];
}

export interface Spell {
  readonly name: string;
  readonly level: number;
}

export interface Poison {
  readonly strength: number;
  readonly everyMinutes: number;
}

/** A row of the weapon tables. */
export interface WeaponFigures {
  /** The specialization that covers it. */
  readonly family: string;
  readonly use: 'melee' | 'thrown' | 'missile';
  readonly type: DamageType;
  readonly damage: number;
  readonly addsStrength: boolean;
  readonly toHit: number;
  /** The STR that it needs. */
  readonly minimum: number;
  readonly parry: number;
  /** The share of the damage that becomes wounds. */
  readonly fraction: number;
  readonly heavy: boolean;
  /** The n of "−n armor". */
  readonly armorPiercing: number;
  readonly flail: boolean;
  readonly shield: boolean;
  /** A fist or a natural weapon. */
  readonly unarmed: boolean;
  /** A (2h) weapon, beside which no shield can be held. */
  readonly twoHanded: boolean;
  /** What a second hand takes off the minimum, and adds to damage and parry. */
  readonly secondHand: { readonly relief: number; readonly damage: number; readonly parry: number };
  readonly parriesOneHanded: boolean;
  /** The damage of a thrust, where that is a second way to strike. */
  readonly thrust?: number;
  /** If it can be thrown, its range step for each point of STR. */
  readonly throwStep?: number;
  readonly throwToHit: number;
  /** A range step in meters that does not depend on STR. */
  readonly step?: number;
  readonly accuracy: number;
  readonly loading: number;
  /** Too little STR only slows its loading. */
  readonly crossbow: boolean;
}

export interface Weapon extends WeaponFigures {
  /** As the sheet calls it: "Frostbite". */
  readonly name: string;
  /** The table's name for it: "Sword (1h)". Absent for the GM's own. */
  readonly kind?: string;
  readonly poison?: Poison;
  /** How many are carried. */
  readonly count: number;
}

export interface Armor {
  readonly name: string;
  readonly coverage: number;
  readonly protection: Readonly<Record<DamageType, number>>;
  /** The part of the body that it covers, for a piece from the tables. */
  readonly place?: string;
  /** A closed helmet, which hinders the senses. */
  readonly opaque?: boolean;
}

/** Damage is divided, rounded, and then lessened. */
export interface Reduction {
  readonly divisor: number;
  readonly minus: number;
}

export interface Traits {
  readonly noEnd: boolean;
  readonly soulless: boolean;
  readonly bloodless: boolean;
  /** Added to ranged attacks on it. */
  readonly size: number;
  /** Taken from melee attacks on it. */
  readonly fast: number;
  readonly reduction: Readonly<Partial<Record<DamageType | 'general', Reduction>>>;
}

/** One way to use a weapon, worked out for the hands that hold it. */
export interface Attack {
  readonly weapon: Weapon;
  /** `thrust` is the halberd's second way to strike, which has a type of its own and is not heavy. */
  readonly use: 'melee' | 'thrust' | 'thrown' | 'missile';
  /** The skill, and whatever the weapon and a lack of STR do to it. */
  readonly toHit: readonly Modifier[];
  readonly type: DamageType;
  readonly strength: number;
  readonly heavy: boolean;
  /** Of thrown and missile weapons. `loading` is in phases, and 0 for what is thrown. */
  readonly range?: { readonly step: number; readonly accuracy: number; readonly loading: number };
  /** Why these hands cannot make this attack: the bow is too strong to draw. */
  readonly refusal?: string;
}

/** A way to parry, worked out for the hands that hold the weapon. */
export interface Parry {
  readonly weapon: Weapon;
  readonly bonus: readonly Modifier[];
  readonly shield: boolean;
  /** A fist parries only the unarmed. */
  readonly onlyUnarmed: boolean;
}
