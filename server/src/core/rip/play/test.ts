import type { Dice, Purpose } from '../../dice/dice.ts';
import { openEnded } from '../../dice/open-ended.ts';
import type { Trace } from '../../dice/trace.ts';
import { type Modifier, total } from '../../modifier.ts';

const SUCCESS = 7;

export interface Test {
  readonly label: string;
  readonly purpose: Purpose;
  readonly modifiers: readonly Modifier[];
  /** The words for passing and for failing, where the outcome line does not say it. */
  readonly pass?: string;
  readonly fail?: string;
}

/** The open-ended die and the modifiers must come to 7. */
export function rollTest(test: Test, dice: Dice, trace?: Trace): { total: number; success: boolean } {
  const { label, purpose, modifiers, pass, fail } = test;
  const roll = dice.roll(openEnded, purpose);
  const score = roll + total(modifiers);
  const success = score >= SUCCESS;
  trace?.note({ label, roll, modifiers, need: SUCCESS, verdict: success ? pass : fail });
  return { total: score, success };
}

export function passes(test: Test, dice: Dice, trace?: Trace): boolean {
  return rollTest(test, dice, trace).success;
}

export interface Opposition {
  readonly value: number;
  readonly reason: string;
  /** The house rule. */
  readonly bothRoll: boolean;
}

/** Their number comes off the roll. By the house rule they roll too, and must be beaten. */
export function rollOpposed(
  test: Test,
  theirs: Opposition,
  dice: Dice,
  trace?: Trace,
): { total: number; success: boolean } {
  const { value, reason, bothRoll } = theirs;
  if (!bothRoll)
    return rollTest({ ...test, modifiers: [...test.modifiers, { value: -value, reason }] }, dice, trace);
  const own = dice.roll(openEnded, test.purpose);
  trace?.note({ label: test.label, roll: own, modifiers: test.modifiers });
  const other = dice.roll(openEnded, 'opposition');
  trace?.note({ label: 'Against', roll: other, modifiers: [{ value, reason }] });
  const score = own + total(test.modifiers);
  return { total: score, success: score > other + value };
}
