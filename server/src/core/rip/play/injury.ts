import type { Dice } from '../../dice/dice.ts';
import type { Trace } from '../../dice/trace.ts';
import { bonusOf, type Modifier, modifier } from '../../modifier.ts';
import { wound } from '../../play/actor.ts';
import type { Blow, Hazard } from '../../play/rules.ts';
import { armorLineup } from '../armor.ts';
import type { DamageType } from '../character.ts';
import type { Grade } from './contest.ts';
import { type Harm, type Hit, harm, protectionAgainst, type Threat } from './damage.ts';
import { constitutionOf } from './shock.ts';
import { ability, fateLeft, type RipActor } from './status.ts';
import { interrupt } from './tasks.ts';

// Between the rules of damage, which only reckon, and the character whom it happens to.

export interface Force {
  readonly modifiers: readonly Modifier[];
  readonly type: DamageType | undefined;
  readonly fraction?: number;
  readonly heavy?: boolean;
  readonly armorPiercing?: number;
  readonly pastArmor?: boolean;
}

/** TGN comes off all damage but poison's, which END resists. */
export function threatTo(target: RipActor, force: Force): Threat {
  const { type, fraction = 1, heavy = false, armorPiercing = 0, pastArmor = false } = force;
  const { reduction } = target.character.traits;
  const resists = type ? 'TGN' : 'END';
  return {
    strength: bonusOf([...force.modifiers, ...modifier(-ability(target, resists), resists)]),
    type,
    fraction,
    armor:
      pastArmor || !type
        ? []
        : armorLineup(target.character).map(({ armor, upTo }) => ({
            name: armor.name,
            upTo,
            protection: protectionAgainst(armor, type, heavy, armorPiercing),
          })),
    typeReduction: type && reduction[type],
    generalReduction: reduction.general,
    constitution: constitutionOf(target),
    deadAt: target.deadAt,
  };
}

/** Without rerolls it is no matter how many wounds would kill, and exact odds can share their work. */
export function luckOf(target: RipActor): Pick<Hit, 'fate' | 'lethal'> {
  const fate = fateLeft(target);
  return { fate, lethal: fate > 0 ? target.deadAt - target.status.wounds : 0 };
}

export function inflict(target: RipActor, { wounds, drewBlood, killed, knockedOut, fateSpent }: Harm): void {
  const { status } = target;
  wound(target, wounds);
  status.fateSpent += fateSpent;
  status.dead ||= killed;
  status.knockedOut ||= knockedOut;
  if (drewBlood) interrupt(target);
}

/** A wound can have first aid once, and bleeds until it is bound. */
export function openWound({ character: { traits }, status }: RipActor, type: DamageType): void {
  status.untreated++;
  if (traits.bloodless || traits.noEnd) return;
  if (status.unboundSlash + status.unboundPierce + status.unboundKrunch === 0) status.sinceBleeding = 0;
  status[type === 'slash' ? 'unboundSlash' : type === 'krunch' ? 'unboundKrunch' : 'unboundPierce']++;
}

/** The stronger of two poisons prevails. What has no END has nothing for poison to work on. */
export function poison({ character, status }: RipActor, strength: number, interval: number): void {
  if (character.traits.noEnd || (status.poisonInterval > 0 && status.poisonStrength > strength)) return;
  if (status.poisonInterval === 0) status.sincePoison = 0;
  status.poisonStrength = strength;
  status.poisonInterval = Math.max(1, interval);
}

/** Damage with no roll to hit: a trap, a fall, a bout of poison. */
export function hazardTo(target: RipActor, force: Force, grade: Grade = 'hit'): Hazard {
  const threat = threatTo(target, force);
  return {
    strike(dice: Dice, trace?: Trace): Blow {
      const done = dice.stage(harm, { threat, grade, parried: false, ...luckOf(target) }, trace);
      inflict(target, done);
      return { wounds: done.wounds, landed: true, drewBlood: done.drewBlood, again: false };
    },
    linger({ wounds }) {
      if (wounds > 0 && force.type) openWound(target, force.type);
    },
  };
}
