import type { Dice } from '../dice/dice.ts';
import type { Work } from '../play/work.ts';
import { NEXT_TURN, type Process, restore, SAME_TURN, type Snapshot, snapshot } from './process.ts';
import { ValueMap } from './value-map.ts';
import { TooLarge, type Walker } from './walk.ts';

const PATHS_BETWEEN_PAUSES = 20_000;
const FLOWS_BETWEEN_PAUSES = 1_000_000;
const MOST_FLOWS = 300_000_000;

export interface Settled<End> {
  readonly ends: readonly (readonly [End, number])[];
  /** The chance of ending in each turn, from the first. */
  readonly lengths: readonly number[];
  /** The chance of still going on after the last turn. */
  readonly unfinished: number;
}

/** A place where chance gathers: an end, or a state in this turn or the next. */
interface Pool {
  chance: number;
  readonly state?: State;
}

interface State {
  readonly saved: Snapshot;
  readonly now: Pool;
  readonly later: Pool;
  /** Where a step from here leads. Worked out once, when chance first gets here. */
  flows?: readonly { readonly to: Pool; readonly share: number }[];
}

/**
 * The exact chance of each end of a process. Walking a whole fight would never finish, so each
 * state is walked for one step, and chance is carried from state to state along what that found.
 */
export function* settle<End extends object>(
  process: Process<End>,
  walker: Walker,
  turns = 1,
): Work<Settled<End>> {
  const graph = new Graph(process, walker);
  const start = graph.stateNow();
  start.later.chance = 1;
  let next = [start];
  let [flowed, pauseAtFlows, pauseAtPaths] = [0, FLOWS_BETWEEN_PAUSES, walker.paths + PATHS_BETWEEN_PAUSES];
  let ended = 0;
  const lengths: number[] = [];
  try {
    while (next.length > 0 && lengths.length < turns) {
      const queue = next;
      next = [];
      for (const { now, later } of queue) [now.chance, later.chance] = [later.chance, 0];
      for (const state of queue) {
        flowed += graph.drain(state, queue, next);
        if (flowed < pauseAtFlows && walker.paths < pauseAtPaths) continue;
        if (flowed > MOST_FLOWS) throw new TooLarge();
        [pauseAtFlows, pauseAtPaths] = [flowed + FLOWS_BETWEEN_PAUSES, walker.paths + PATHS_BETWEEN_PAUSES];
        yield { progress: ended, doing: 'Working out exact odds' };
      }
      const total = graph.ends.reduce((sum, [, { chance }]) => sum + chance, 0);
      lengths.push(total - ended);
      ended = total;
    }
  } finally {
    restore(process.parts, start.saved);
  }
  const unfinished = next.reduce((sum, { later }) => sum + later.chance, 0);
  return { ends: graph.ends.map(([end, { chance }]) => [end, chance]), lengths, unfinished };
}

class Graph<End extends object> {
  readonly ends: [End, Pool][] = [];
  private readonly endPools = new ValueMap<Pool>();
  private readonly states = new ValueMap<State>();

  constructor(
    private readonly process: Process<End>,
    private readonly walker: Walker,
  ) {}

  stateNow(): State {
    return this.states.obtain(this.process.parts, this.openState);
  }

  /** Passes a state's chance on, queues the states that it reaches, and tells how much work that was. */
  drain(state: State, queue: State[], next: State[]): number {
    const { chance } = state.now;
    state.now.chance = 0;
    if (chance < this.walker.negligible) return 0;
    state.flows ??= this.flowsFrom(state);
    for (const { to, share } of state.flows) {
      if (to.chance === 0 && to.state) (to === to.state.now ? queue : next).push(to.state);
      to.chance += chance * share;
    }
    return state.flows.length;
  }

  private flowsFrom({ saved }: State): NonNullable<State['flows']> {
    const shares = new Map<Pool, number>();
    const step = (dice: Dice): Pool => {
      restore(this.process.parts, saved);
      const end = this.process.step(dice);
      if (end === SAME_TURN) return this.stateNow().now;
      return end === NEXT_TURN ? this.stateNow().later : this.endPools.obtain(end, this.openEnd);
    };
    this.walker.walk(step, (to, chance) => shares.set(to, (shares.get(to) ?? 0) + chance));
    return Array.from(shares, ([to, share]) => ({ to, share }));
  }

  private readonly openState = (): State => {
    const pool = (): { chance: number; state?: State } => ({ chance: 0, state: undefined });
    const state = { saved: snapshot(this.process.parts), now: pool(), later: pool(), flows: undefined };
    state.now.state = state;
    state.later.state = state;
    return state;
  };

  private readonly openEnd = (end: End): Pool => {
    const pool = { chance: 0, state: undefined };
    this.ends.push([end, pool]);
    return pool;
  };
}
