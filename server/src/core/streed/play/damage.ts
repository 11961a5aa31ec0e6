import type { Dice, Die } from '../../dice/dice.ts';
import type { Trace } from '../../dice/trace.ts';
import { type Modifier, total } from '../../modifier.ts';

export interface DamageRoll {
  readonly die: Die;
  readonly label: string;
  /** Extensive damage, and the 1 that the lowest rung of the ladder takes off. */
  readonly modifiers: readonly Modifier[];
  /** Body and armor. */
  readonly resistance: number;
}

export interface Damage {
  readonly wounds: number;
  readonly landed: boolean;
  readonly fumbled: boolean;
}

/** There is no roll to hit: the damage die also tells a miss and a fumble. */
export function rollDamage(
  { die, label, modifiers, resistance }: DamageRoll,
  dice: Dice,
  trace?: Trace,
): Damage {
  const natural = dice.roll(die, 'damage');
  const score = natural + total(modifiers);
  const fumbled = natural === 1 || score === 1;
  const lands = !fumbled && natural !== 2;
  // One wound for exceeding the resistance, two for exceeding twice that, and so on.
  const wounds = lands ? Math.max(0, Math.floor((score - 1) / resistance)) : 0;
  const missed = fumbled ? 'fumble' : 'miss';
  trace?.note({ label, roll: natural, modifiers, verdict: lands ? 'hit' : missed, headline: true });
  if (lands)
    trace?.note({
      label: 'Wounds',
      verdict: `${wounds}, one for each ${resistance} of Body and armor that ${score} exceeds`,
    });
  return { wounds, landed: lands, fumbled };
}
