import type { Dice } from '../../dice/dice.ts';
import type { Trace } from '../../dice/trace.ts';
import { type Actor, isStanding, type Status } from '../actor.ts';
import type { Assault, Blow, FightOrders } from '../rules.ts';
import type { Choice, Tactics } from './tactics.ts';

/** From afar, a shot with less chance to wound than this is given up for closing in. */
const WORTH_A_SHOT = 0.05;

/** What a `fight` line says of one of those in it. */
export interface Enlistment {
  readonly actor: Actor;
  readonly side: 0 | 1;
  /** Cannot be attacked, and only shoots, while anyone of their side stands in front. */
  readonly behind: boolean;
  /** Runs once their side is down to half. */
  readonly flees: boolean;
  readonly orders: FightOrders;
}

/** Watches a fight that is played in earnest. */
export interface Witness extends Trace {
  phase(): void;
  order(fighters: readonly Actor[]): void;
  swing(fighter: Actor, target: Actor): void;
  blow(fighter: Actor, target: Actor, assault: Assault, blow: Blow): void;
  /** A turn that was spent on something else. */
  did(fighter: Actor, what: string): void;
}

/** What a fighter must know of the rest of the field. */
export interface Field {
  holdsBack(fighter: Fighter): boolean;
  /** Whether a foe who is after them is close enough to strike. */
  presses(fighter: Fighter): boolean;
}

/** How a fighter stood when the fight began. */
interface Start {
  readonly target: number;
  readonly position: number;
  /** Where their status differed from that of their sheet. */
  readonly departures: Partial<Status>;
}

const NOTHING: readonly string[] = [];

/** One character in a fight that Rollbook plays, and what they do with a turn. */
export class Fighter {
  /** The sides face each other along one line. `position` is in meters along it. */
  readonly status: { target: number; position: number; fled: boolean; thrown: readonly string[] };
  readonly actor: Actor;
  /** By target, then by distance. */
  private choices: (readonly Choice[])[][] = [];
  private remembered = 0;
  private start: Start | undefined;

  constructor(
    readonly enlisted: Enlistment,
    readonly index: number,
    position: number,
    private readonly tactics: Tactics,
    /** How many rankings they may remember. */
    private readonly memory: number,
  ) {
    this.actor = enlisted.actor;
    this.status = { target: -1, position, fled: false, thrown: NOTHING };
  }

  get standing(): boolean {
    return !this.status.fled && isStanding(this.actor);
  }

  distanceTo({ status }: Fighter): number {
    return Math.abs(status.position - this.status.position);
  }

  /** They start with their chosen weapon in hand. */
  arm(target: Fighter, field: Field): void {
    const holds = (this.choose(target, field) ?? this.ranked(target, 0)[0]?.assault)?.holds;
    if (holds) this.actor.status.inHand = holds;
  }

  /** The first call notes how they stand, and each later one sets them back to that. */
  begin(): void {
    const { actor, status, start } = this;
    // Making a new status is quicker than going through the fields of the old one.
    const fresh = actor.rules.startingStatus(actor.character);
    if (start) {
      actor.status = Object.assign(fresh, start.departures);
      status.target = start.target;
      status.position = start.position;
      status.fled = false;
      status.thrown = NOTHING;
    } else {
      const differs = ([field, value]: [string, unknown]): boolean => value !== Reflect.get(fresh, field);
      const departures = Object.fromEntries(Object.entries(actor.status).filter(differs));
      this.start = { target: status.target, position: status.position, departures };
    }
  }

  canHurt(target: Fighter): boolean {
    return this.ranked(target, 0).some(({ hurts }) => hurts > 0);
  }

  /** True if another blow follows at once. */
  act(target: Fighter, field: Field, dice: Dice, witness?: Witness): boolean {
    const { actor } = this;
    const assault = this.choose(target, field);
    if (!assault) {
      if (!field.holdsBack(this)) this.closeIn(target, dice, witness);
    } else if (assault.holds && assault.holds !== actor.status.inHand) {
      actor.status.inHand = assault.holds;
      witness?.did(actor, `draws ${assault.holds}`);
    } else if (assault.obstacle?.()) {
      assault.reload?.();
      witness?.did(actor, `loads ${assault.weapon}`);
    } else {
      if (!assault.ranged) this.status.position = target.status.position;
      if (assault.supply !== undefined) this.status.thrown = [...this.status.thrown, assault.weapon];
      witness?.swing(actor, target.actor);
      const blow = assault.strike(dice, witness);
      witness?.blow(actor, target.actor, assault, blow);
      return blow.again;
    }
    return false;
  }

  private choose(target: Fighter, field: Field): Assault | undefined {
    const meters = this.distanceTo(target);
    const holdsBack = field.holdsBack(this);
    for (const { assault, hurts } of this.ranked(target, meters)) {
      if (!assault.ranged) {
        if (holdsBack) continue;
        return assault;
      }
      const { weapon, supply = Infinity } = assault;
      if (this.status.thrown.filter((name) => name === weapon).length >= supply) continue;
      if (!holdsBack && hurts < WORTH_A_SHOT && meters > this.actor.rules.pace(this.actor)) continue;
      // Defending breaks off loading, so one who is pressed draws a melee weapon, if they have one.
      if (!assault.obstacle?.() || !field.presses(this) || !this.hasSidearm(target)) return assault;
    }
    return undefined;
  }

  private hasSidearm(target: Fighter): boolean {
    return this.ranked(target, 0).some(({ assault }) => !assault.ranged && assault.holds);
  }

  private ranked(target: Fighter, meters: number): readonly Choice[] {
    return this.choices[target.index]?.[meters] ?? this.rankAfresh(target, meters);
  }

  private rankAfresh(target: Fighter, meters: number): readonly Choice[] {
    if (++this.remembered > this.memory) [this.choices, this.remembered] = [[], 0];
    const byDistance = this.choices[target.index] ?? [];
    this.choices[target.index] = byDistance;
    byDistance[meters] = this.tactics.rank(this.actor, target.actor, meters, this.enlisted.orders);
    return byDistance[meters];
  }

  private closeIn(target: Fighter, dice: Dice, witness?: Witness): void {
    const { actor, status } = this;
    const meters = Math.min(this.distanceTo(target), actor.rules.run(actor, dice, witness));
    status.position += meters * Math.sign(target.status.position - status.position);
    witness?.did(actor, `runs ${meters} m towards ${target.actor.name}`);
  }
}
