import { hazardProcess } from '../../odds/hazard.ts';
import { chanceThat, distributionOf, survey } from '../../odds/survey.ts';
import { ValueMap } from '../../odds/value-map.ts';
import { Walker } from '../../odds/walk.ts';
import { type Actor, createActor, standIn } from '../actor.ts';
import type { Assault, FightOrders } from '../rules.ts';
import { finish } from '../work.ts';

/** Attacks are only being ranked, so their odds need not be known to many places. */
const NEGLIGIBLE = 1e-7;
const SAME = 1e-6;

const RANKING_COST = 1_000;
const APPRAISAL_COST = 20_000;

/** What an attack would do to its target if that were unhurt. */
interface Worth {
  /** The chance to put it out of the fight. */
  readonly fells: number;
  readonly wounds: number;
  /** The chance of any wound. */
  readonly hurts: number;
}

export interface Choice extends Worth {
  readonly assault: Assault;
}

/** Ranks attacks. Copies of a sheet share the work, and so can many fights. */
export class Tactics {
  /** What ranking has cost so far, in the units by which sampling is paced. */
  work = 0;
  private readonly worths = new ValueMap<readonly Worth[]>();

  /** The best first: the likeliest to put the target out, and among equals the one with the most wounds. */
  rank(attacker: Actor, target: Actor, meters: number, orders: FightOrders): Choice[] {
    const assaults = attacker.rules.assaults(attacker, target, meters, orders);
    const weapons = assaults.map(({ weapon }) => weapon);
    const key = { attacker: attacker.character, target: target.character, meters, orders, weapons };
    this.work += RANKING_COST;
    const worths = this.worths.obtain(key, () => {
      this.work += APPRAISAL_COST * assaults.length;
      return appraise(attacker, target, meters, orders);
    });
    return assaults
      .map((assault, index) => ({ assault, fells: 0, wounds: 0, hurts: 0, ...worths[index] }))
      .sort((a, b) => (Math.abs(b.fells - a.fells) > SAME ? b.fells - a.fells : b.wounds - a.wounds));
  }
}

function appraise(
  real: Actor,
  { name, character, rules }: Actor,
  meters: number,
  orders: FightOrders,
): Worth[] {
  const attacker = standIn(real);
  attacker.conditions = [];
  const target = createActor(name, character, rules);
  for (const { status } of [attacker, target]) Object.assign(status, { wounds: 0, dead: false });
  rules.catchBreath(attacker);
  rules.forgoRerolls?.(target);
  return rules.assaults(attacker, target, meters, orders).map((assault) => {
    const ends = finish(
      survey(hazardProcess(assault, target, attacker), { firstSeed: 1 }, new Walker(NEGLIGIBLE)),
    );
    return {
      fells: chanceThat(ends, ({ state }) => state === 'out' || state === 'dead'),
      wounds: distributionOf(ends, ({ wounds }) => wounds).mean,
      hurts: chanceThat(ends, ({ state }) => state !== 'unhurt'),
    };
  });
}
