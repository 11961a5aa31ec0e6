import type { Dice } from '../../dice/dice.ts';
import { LIMITS } from '../../limits.ts';
import { type GoingOn, NEXT_TURN, SAME_TURN } from '../../odds/process.ts';
import type { Actor } from '../actor.ts';
import { compareInitiative, rollOff, tiers } from '../order.ts';
import type { Condition } from '../result.ts';
import { type Enlistment, type Field, Fighter, type Witness } from './fighter.ts';
import type { Tactics } from './tactics.ts';

/** Each fighter ranks their attacks for each target and distance. In a great battle not all can be kept. */
const MOST_RANKINGS = 10_000;

/** For the side that was named first. */
export type Verdict = 'win' | 'lose' | 'draw';

export interface Setup {
  readonly enlisted: readonly Enlistment[];
  readonly meters: number;
  /** The reading of the clock, against which timed conditions run out. */
  readonly clock: number;
  /** Of a fight that is under way: its order, and how many of those have had this phase's turn. */
  readonly underWay?: { readonly order: readonly Actor[]; readonly acted: number };
}

/** A fight that Rollbook plays, one blow at a time. Rolling, sampling and exact odds all step through this. */
export class Battle implements Field {
  /** `begun`: this turn has had its start. `elapsed` stops counting once no condition is left to run out. */
  status: { order: readonly number[]; turn: number; begun: boolean; elapsed: number };
  readonly fighters: readonly Fighter[];
  /** Of the last `play`. */
  phases = 0;
  steps = 0;

  private readonly sides: readonly (readonly Fighter[])[];
  private readonly tiers: readonly (readonly Actor[])[];
  private readonly indexOf: ReadonlyMap<Actor, number>;
  private readonly timed: readonly { readonly actor: Actor; readonly conditions: readonly Condition[] }[];
  private readonly pursuers: Uint16Array;
  private readonly horizon: number;
  private readonly start: Battle['status'];

  constructor(
    private readonly setup: Setup,
    tactics: Tactics,
  ) {
    const { enlisted, meters, clock, underWay } = setup;
    const actors = enlisted.map(({ actor }) => actor);
    this.fighters = enlisted.map(
      (each, index) => new Fighter(each, index, each.side * meters, tactics, MOST_RANKINGS / enlisted.length),
    );
    this.sides = [0, 1].map((side) => this.fighters.filter((fighter) => fighter.enlisted.side === side));
    this.pursuers = new Uint16Array(enlisted.length);
    this.tiers = tiers(actors, compareInitiative);
    this.indexOf = new Map(actors.map((actor, index) => [actor, index]));
    this.timed = actors.flatMap((actor) =>
      actor.conditions.some(({ until }) => until) ? { actor, conditions: actor.conditions } : [],
    );
    this.horizon = Math.max(
      0,
      ...this.timed.flatMap(({ conditions }) => conditions.map(({ until = 0 }) => until - clock)),
    );
    this.status = {
      order: this.indexes(underWay?.order ?? []),
      turn: underWay?.acted ?? 0,
      begun: underWay !== undefined,
      elapsed: 0,
    };

    const standing = this.fighters.filter((fighter) => fighter.standing);
    const pairs = standing.map((fighter) => [fighter, this.targetOf(fighter)] as const);
    for (const [fighter, target] of pairs) if (target) fighter.arm(target, this);
    this.start = { ...this.status };
  }

  /** All that a step may change, until the next `play`. */
  get parts(): readonly object[] {
    return [this, ...this.fighters, ...this.fighters.map(({ actor }) => actor)].map(({ status }) => status);
  }

  /** Plays the whole fight from its start. */
  play(dice: Dice, witness?: Witness): Verdict {
    const { order, turn, begun, elapsed } = this.start;
    this.status = { order, turn, begun, elapsed };
    for (const fighter of this.fighters) fighter.begin();
    witness?.phase();
    this.phases = 1;
    for (this.steps = 1; ; this.steps++) {
      const result = this.step(dice, witness);
      if (typeof result === 'string') return result;
      if (result === SAME_TURN || this.status.turn > 0) continue;
      if (this.phases === LIMITS.phases) return 'draw';
      this.phases++;
      witness?.phase();
    }
  }

  step(dice: Dice, witness?: Witness): Verdict | GoingOn {
    const { status } = this;
    if (this.side(1).length === 0) return 'win';
    if (status.order.length === 0) {
      const order: Actor[] = [];
      for (const equals of this.tiers) rollOff(equals, order, dice, witness);
      witness?.order(order);
      status.order = this.indexes(order);
      return SAME_TURN;
    }
    if (this.horizon > 0) this.runOutConditions();
    if (status.turn === 0 && !status.begun && !this.beginPhase()) return 'draw';

    const fighter = this.fighters[status.order[status.turn] ?? -1];
    const target = fighter?.standing ? this.targetOf(fighter) : undefined;
    status.begun =
      fighter !== undefined && target !== undefined && this.takeTurn(fighter, target, dice, witness);
    const verdict = target && !target.standing ? this.afterFall(target, witness) : undefined;
    if (verdict) return verdict;
    if (status.begun) return SAME_TURN;
    if (++status.turn < status.order.length) return NEXT_TURN;
    status.turn = 0;
    status.elapsed = Math.min(this.horizon, status.elapsed + 1);
    return NEXT_TURN;
  }

  holdsBack({ enlisted }: Fighter): boolean {
    return enlisted.behind && this.side(enlisted.side).some((ally) => ally.standing && !ally.enlisted.behind);
  }

  presses(fighter: Fighter): boolean {
    return this.side(1 - fighter.enlisted.side).some(
      (foe) =>
        foe.standing &&
        foe.status.target === fighter.index &&
        foe.distanceTo(fighter) <= foe.actor.rules.pace(foe.actor),
    );
  }

  private takeTurn(fighter: Fighter, target: Fighter, dice: Dice, witness?: Witness): boolean {
    const { actor } = fighter;
    const mayAct = this.status.begun ? !actor.status.lostAction : actor.rules.beginTurn(actor, dice, witness);
    if (mayAct) return fighter.act(target, this, dice, witness);
    witness?.did(actor, 'cannot act');
    return false;
  }

  /** False if nobody can hurt the one they are after, so that the fight would never end. */
  private beginPhase(): boolean {
    let hopeful = false;
    for (const fighter of this.fighters) {
      if (!fighter.standing) continue;
      fighter.actor.rules.beginPhase?.(fighter.actor);
      const target: Fighter | undefined = hopeful ? undefined : this.targetOf(fighter);
      if (target) hopeful = fighter.canHurt(target);
    }
    return hopeful;
  }

  /** A fighter keeps a target until it is out, and then takes the one that fewest of their side are after. */
  private targetOf(fighter: Fighter): Fighter | undefined {
    const current = fighter.status.target < 0 ? undefined : this.fighters[fighter.status.target];
    if (current?.standing) return current;
    const { side } = fighter.enlisted;
    const pursuers = this.pursuers.fill(0);
    for (const ally of this.side(side)) {
      const { target } = ally.status;
      if (target >= 0 && ally.standing) pursuers[target] = (pursuers[target] ?? 0) + 1;
    }
    let best: Fighter | undefined;
    let fewest = this.fighters.length;
    for (const foe of this.side(1 - side)) {
      const count = pursuers[foe.index] ?? 0;
      if (count >= fewest || !foe.standing || this.holdsBack(foe)) continue;
      best = foe;
      fewest = count;
    }
    fighter.status.target = best?.index ?? -1;
    return best;
  }

  private afterFall({ enlisted: { side } }: Fighter, witness?: Witness): Verdict | undefined {
    const all = this.side(side);
    let left = all.reduce((count, { standing }) => count + Number(standing), 0);
    if (left <= all.length / 2) {
      for (const fighter of all) {
        if (!fighter.enlisted.flees || !fighter.standing) continue;
        fighter.status.fled = true;
        witness?.did(fighter.actor, 'flees');
        left--;
      }
    }
    if (left > 0) return undefined;
    return side === 0 ? 'lose' : 'win';
  }

  private runOutConditions(): void {
    const now = this.setup.clock + this.status.elapsed;
    for (const { actor, conditions } of this.timed)
      actor.conditions = conditions.filter(({ until = Infinity }) => until > now);
  }

  private side(side: number): readonly Fighter[] {
    return this.sides[side] ?? [];
  }

  private indexes(actors: readonly Actor[]): number[] {
    return actors.map((actor) => this.indexOf.get(actor) ?? -1);
  }
}
