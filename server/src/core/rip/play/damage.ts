import { type Dice, type Faces, plainDie } from '../../dice/dice.ts';
import { openEnded, openEndedFrom } from '../../dice/open-ended.ts';
import type { Trace } from '../../dice/trace.ts';
import type { Bonus } from '../../modifier.ts';

import type { Armor, DamageType, Reduction } from '../character.ts';
import type { Grade } from './contest.ts';
import { armorFact, damageFact, fateFact, woundsFact } from './facts.ts';
import { type Constitution, type Trauma, withstand } from './shock.ts';

// The second half of an attack, and the whole of a trap: from the armor to the wounds.

const CRITICAL_DAMAGE = 2;
const CRITICAL_COVERAGE = 3;
const PARRY = 6;
const D6 = plainDie(6);

/** A piece of armor in the line-up, and what it takes off this kind of blow. */
export interface Cover {
  readonly name: string;
  readonly upTo: number;
  readonly protection: number;
}

/** A source of damage and the body that it strikes. */
export interface Threat {
  /** Its strength and all that changes it, less the target's toughness. */
  readonly strength: Bonus;
  /** Poison has none. */
  readonly type: DamageType | undefined;
  readonly fraction: number;
  readonly armor: readonly Cover[];
  readonly typeReduction: Reduction | undefined;
  readonly generalReduction: Reduction | undefined;
  readonly constitution: Constitution;
  /** The wounds that would kill even the unhurt. */
  readonly deadAt: number;
}

export interface Hit {
  readonly threat: Threat;
  readonly grade: Grade;
  readonly parried: boolean;
  /** The target's rerolls, and the wounds that they would spend one to escape. */
  readonly fate: number;
  readonly lethal: number;
}

export interface Harm {
  readonly wounds: number;
  readonly drewBlood: boolean;
  readonly killed: boolean;
  readonly knockedOut: boolean;
  readonly fateSpent: number;
}

export function harm(hit: Hit, dice: Dice, trace?: Trace): Harm {
  const { threat } = hit;
  const { damage, vital, fate } = dice.stage(penetrate, hit, trace);
  const shock = dice.stage(withstand, { constitution: threat.constitution, damage, vital, fate }, trace);

  const wounds = woundsFrom(damage, threat);
  if (wounds !== damage) trace?.note(woundsFact(damage, wounds, threat));
  const killed = shock.killed || wounds >= threat.deadAt;
  return {
    wounds,
    drewBlood: damage > 0,
    killed,
    knockedOut: shock.knockedOut && !killed,
    fateSpent: hit.fate - shock.fate,
  };
}

/** The armor and the damage roll, which fate has made again for as long as its wounds would kill. */
function penetrate(
  { threat, grade, parried, fate, lethal }: Hit,
  dice: Dice,
  trace?: Trace,
): Omit<Trauma, 'constitution'> {
  const protection = threat.armor.length > 0 ? dice.stage(armorStruck, { threat, grade }, trace) : undefined;
  const pierces = threat.type === 'pierce' || threat.type === 'firearm';
  const vital = pierces && grade === 'critical hit' && protection === undefined && !parried;

  for (let left = fate; left > 0; left--) {
    const damage = dice.stage(damageShortOfDeath, { threat, grade, parried, protection, lethal }, trace);
    if (damage !== undefined) return { damage, vital, fate: left };
    trace?.note(fateFact(left - 1));
  }
  return { damage: dice.stage(rollDamage, { threat, grade, parried, protection }, trace), vital, fate: 0 };
}

/** What the piece that is struck takes off the damage. Nothing, if the blow finds a gap. */
function armorStruck(
  { threat, grade }: Pick<Hit, 'threat' | 'grade'>,
  dice: Dice,
  trace?: Trace,
): number | undefined {
  const roll = dice.roll(grade === 'hit' ? D6 : higherOfTwo, 'armor');
  const aim = grade === 'critical hit' ? CRITICAL_COVERAGE : 0;
  const piece = threat.armor.find(({ upTo }) => upTo >= roll + aim);
  trace?.note(armorFact(roll, aim, piece));
  return piece?.protection;
}

/** Against a heavy weapon, armor gives at most its krunch protection + 1. Then "−n armor" comes off. */
export function protectionAgainst(
  { protection }: Armor,
  type: DamageType,
  heavy: boolean,
  armorPiercing: number,
): number {
  const full = heavy ? Math.min(protection[type], protection.krunch + 1) : protection[type];
  return Math.max(0, full - armorPiercing);
}

interface Blow extends Pick<Hit, 'threat' | 'grade' | 'parried'> {
  readonly protection: number | undefined;
}

function rollDamage({ threat, grade, parried, protection = 0 }: Blow, dice: Dice, trace?: Trace): number {
  const roll = dice.roll(grade === 'hit' ? openEnded : openEndedFromHigher, 'damage');
  const critical = grade === 'critical hit' ? CRITICAL_DAMAGE : 0;
  const parry = parried ? PARRY : 0;
  const full = Math.max(0, roll + threat.strength.value + critical - parry - protection);
  const damage = reduced(full, threat.typeReduction);
  trace?.note(damageFact(threat, { roll, critical, parry, protection, full, damage }));
  return damage;
}

function damageShortOfDeath(blow: Blow & Pick<Hit, 'lethal'>, dice: Dice, trace?: Trace): number | undefined {
  const damage = rollDamage(blow, dice, trace);
  return woundsFrom(damage, blow.threat) < blow.lethal ? damage : undefined;
}

function woundsFrom(damage: number, { fraction, generalReduction }: Threat): number {
  return reduced(Math.round(damage * fraction), generalReduction);
}

function reduced(damage: number, reduction: Reduction | undefined): number {
  return reduction ? Math.max(0, Math.round(damage / reduction.divisor) - reduction.minus) : damage;
}

function higherOfTwo(faces: Faces): number {
  return Math.max(faces.face(6), faces.face(6));
}

function openEndedFromHigher(faces: Faces): number {
  return openEndedFrom(higherOfTwo(faces), faces).value;
}
