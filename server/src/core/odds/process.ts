import type { Dice } from '../dice/dice.ts';

/** Something whose whole changing state is one flat record. An actor is one. */
export interface Part {
  status: object;
}

/** What a step says when it is not the last: the round goes on, or the next one begins. */
export const SAME_ROUND = 0;
export const NEXT_ROUND = 1;

/** Something that goes on step by step until it ends: an attack with its free attacks, or a fight. */
export interface Process<End extends object> {
  /** All that a step may change. */
  readonly parts: readonly Part[];
  step(dice: Dice): End | typeof SAME_ROUND | typeof NEXT_ROUND;
}

export type Snapshot = readonly object[];

export function snapshot(parts: readonly Part[]): Snapshot {
  return parts.map(({ status }) => ({ ...status }));
}

export function restore(parts: readonly Part[], saved: Snapshot): void {
  let index = 0;
  for (const part of parts) part.status = { ...saved[index++] };
}
