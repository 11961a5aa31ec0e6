import { type Actor, type State, stateOf } from '../play/actor.ts';
import type { Hazard } from '../play/rules.ts';
import { type Process, SAME_TURN } from './process.ts';

export interface Harmed {
  /** Dealt by all the blows together. */
  readonly wounds: number;
  readonly state: State;
}

/** A hazard from its first blow to its last. */
export function hazardProcess(hazard: Hazard, target: Actor, attacker?: Actor): Process<Harmed> {
  const before = target.status.wounds;
  return {
    parts: attacker ? [target.status, attacker.status] : [target.status],
    step: (dice) =>
      hazard.strike(dice).again
        ? SAME_TURN
        : { wounds: target.status.wounds - before, state: stateOf(target) },
  };
}
