import { type Actor, type State, stateOf } from '../play/actor.ts';
import type { Hazard } from '../play/rules.ts';
import { type Process, SAME_ROUND } from './process.ts';

export interface Harmed {
  /** Dealt by all the blows together. */
  readonly wounds: number;
  readonly state: State;
}

/** A hazard from its first blow to its last. */
export function hazardProcess(hazard: Hazard, target: Actor, attacker?: Actor): Process<Harmed> {
  const before = target.status.wounds;
  return {
    parts: attacker ? [target, attacker] : [target],
    step: (dice) =>
      hazard.strike(dice).again
        ? SAME_ROUND
        : { wounds: target.status.wounds - before, state: stateOf(target) },
  };
}
