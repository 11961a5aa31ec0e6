import type { Dice } from '../dice/dice.ts';

/** What a step says when it is not the last: the turn goes on, or the next one begins. */
export const SAME_TURN = 0;
export const NEXT_TURN = 1;
export type GoingOn = typeof SAME_TURN | typeof NEXT_TURN;

/** Something that goes on step by step until it ends: an attack with its free attacks, or a fight. */
export interface Process<End extends object> {
  /** All that a step may change, as flat records. An actor's status is one. */
  readonly parts: readonly object[];
  step(dice: Dice): End | GoingOn;
}

/** The values of all the fields of some parts, in order. */
export type Snapshot = readonly unknown[];

export function snapshot(parts: readonly object[]): Snapshot {
  return ([] as unknown[]).concat(...parts.map(Object.values));
}

/** This runs once for every path and every sample. Setting back the few fields that changed beats copying. */
export function restore(parts: readonly object[], saved: Snapshot): void {
  let at = 0;
  for (const part of parts as readonly Record<string, unknown>[]) {
    for (const field in part) {
      const value = saved[at++];
      if (part[field] !== value) part[field] = value;
    }
  }
}
