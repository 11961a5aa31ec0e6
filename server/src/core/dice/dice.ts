import type { Trace } from './trace.ts';

/** A source of plain dice. */
export interface Faces {
  /** One die: a whole number from 1 to `sides`. `lowest` is what is printed on its first side, if not 1. */
  face(sides: number, lowest?: number): number;
}

/** A way of throwing plain dice and reading them as one roll. */
export type Die<T = number> = (faces: Faces) => T;

const plainDice = new Map<number, Die>();

/** The same function for the same sides, so that exact odds know it again. */
export function plainDie(sides: number): Die {
  const die = plainDice.get(sides) ?? ((faces) => faces.face(sides));
  plainDice.set(sides, die);
  return die;
}

/** What a roll is for, as a GM names it in `rolled 4 for hit`. */
export type Purpose = string;

/** A rule is a plain function of its input and the dice. It notes what it rolled in the trace, if given one. */
export type Rule<Input, Output> = (input: Input, dice: Dice, trace?: Trace) => Output;

/**
 * All the chance that a rule may use. Dice that roll and dice that walk every branch both stand
 * behind it, so that one function gives a roll, a simulation and the exact odds.
 */
export interface Dice extends Faces {
  roll<T>(die: Die<T>, purpose: Purpose): T;

  /**
   * Calls a rule. Exact odds work a stage out once for each input and then branch only on the
   * outputs that differ, so keep both small: a primitive, or a flat record. Within a record,
   * arrays are compared by their items and other objects by identity.
   */
  stage<Input, Output>(rule: Rule<Input, Output>, input: Input, trace?: Trace): Output;
}
