import type { Fact } from '../../dice/trace.ts';
import { type Bonus, modifier } from '../../modifier.ts';
import type { Defense, Grade } from './contest.ts';
import type { Cover, Threat } from './damage.ts';

// What a result tells of each step of an attack.

export function hitFact(roll: number, { modifiers }: Bonus, need: number, grade: Grade | undefined): Fact {
  return { label: 'To hit', roll, modifiers, need, verdict: grade ?? 'miss', headline: true };
}

export function defenseFact(
  roll: number,
  { kind, label, bonus }: Defense,
  need: number,
  holds: boolean,
): Fact {
  const verdict = holds ? (kind === 'dodge' ? 'dodged' : 'parried') : 'fails';
  return { label, roll, modifiers: bonus.modifiers, need, verdict, headline: holds };
}

export const BLUNTED: Fact = { label: 'A 6 in defense', verdict: 'blunted to a normal hit', headline: true };
export const STUMBLED: Fact = { label: '', verdict: 'A dodge under 10 costs the next action' };

export function armorFact(roll: number, critical: number, piece: Cover | undefined): Fact {
  return {
    label: 'Armor',
    roll,
    modifiers: modifier(critical, 'critical'),
    verdict: piece?.name ?? 'none struck',
  };
}

type Reckoning = Record<'roll' | 'critical' | 'parry' | 'protection' | 'full' | 'damage', number>;

export function damageFact({ strength, type }: Threat, reckoning: Reckoning): Fact {
  const { roll, critical, parry, protection, full, damage } = reckoning;
  const modifiers = [
    ...strength.modifiers,
    ...modifier(critical, 'critical'),
    ...modifier(-parry, 'parried'),
    ...modifier(-protection, 'armor'),
  ];
  return {
    label: 'Damage',
    roll,
    modifiers,
    verdict: damage === full ? undefined : `${damage} after its reduction against ${type}`,
  };
}

export function woundsFact(damage: number, wounds: number, { fraction, generalReduction }: Threat): Fact {
  const parts =
    [2, 3, 4, 5, 6, 8, 10].find((each) => Number.isInteger(Number((fraction * each).toFixed(6)))) ?? 100;
  const share = fraction === 1 ? '' : ` × ${Math.round(fraction * parts)}/${parts}`;
  const reduced = generalReduction ? ', less its reduction,' : '';
  return {
    label: 'Wounds',
    verdict: `${damage}${share}${reduced} gives ${wounds > 0 ? wounds : 'a scratch'}`,
  };
}

export function fateFact(left: number): Fact {
  return { label: 'Fate', verdict: `that would kill, so it is rolled again (${left} left)` };
}
