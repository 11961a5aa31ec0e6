import { holds } from '../arithmetic.ts';
import type { Condition, DiceModifier, Explosion, Selection } from '../expression.ts';
import { clamped, isSelection, penaltyOf, splits, triggerOf } from '../modifiers.ts';
import type { Shape } from '../shape.ts';
import { type Budget, OutOfReach } from './budget.ts';
import {
  add,
  blank,
  type Case,
  changed,
  losing,
  massOf,
  mix,
  NEGLIGIBLE,
  only,
  type Tally,
  where,
  ZERO,
} from './tally.ts';
import { walk } from './walk.ts';

/** What a die of these values adds to its pool's total. */
export type Scoring = (die: Tally) => Tally;

/** The odds of one die of a shape, as the modifiers that treat each die by itself change them. */
export class DieOdds {
  readonly fresh: Tally;

  constructor(
    readonly shape: Shape,
    readonly budget: Budget,
  ) {
    const { read, sides } = shape;
    this.fresh = read
      ? walk(read, budget)
      : { low: 1, chances: blank(sides, budget).fill(1 / sides), lost: 0 };
  }

  /** The scoring of a die that has these modifiers still to come, with the dice that it explodes into. */
  through(modifiers: readonly DiceModifier[], last: Scoring): Scoring {
    return modifiers.reduceRight<Scoring>((score, modifier) => {
      if (isSelection(modifier)) throw new OutOfReach();
      return splits(modifier)
        ? (die) => this.exploded(die, modifier, score)
        : (die) => score(this.modified(die, modifier));
    }, last);
  }

  split(die: Tally, { relation, target }: Condition): { hit: Tally; miss: Tally } {
    return {
      hit: where(die, (value) => holds(value, relation, target), this.budget),
      miss: where(die, (value) => !holds(value, relation, target), this.budget),
    };
  }

  private modified(die: Tally, modifier: Exclude<DiceModifier, Selection>): Tally {
    switch (modifier.kind) {
      case 'min':
      case 'max':
        return changed(die, (value) => clamped(value, modifier), this.budget);
      case 'reroll':
      case 'reroll once': {
        const { hit, miss } = this.split(die, modifier.on);
        const again = modifier.kind === 'reroll' ? this.split(this.fresh, modifier.on).miss : this.fresh;
        return mix([only(miss), only(again, massOf(hit) / massOf(again))], this.budget);
      }
      default:
        return this.exploded(die, modifier, (part) => part);
    }
  }

  private exploded(die: Tally, explosion: Explosion, score: Scoring): Tally {
    const trigger = triggerOf(explosion, this.shape);
    const first = this.split(die, trigger);
    if (first.hit.chances.length === 0) return score(die);
    const extra = this.split(this.fresh, trigger);
    const scoreExtra = (part: Tally): Tally => score({ ...part, low: part.low - penaltyOf(explosion) });
    const run = this.run(scoreExtra(extra.hit), scoreExtra(extra.miss));
    return mix([only(score(first.miss)), { chance: 1, a: score(first.hit), b: run }], this.budget);
  }

  /** Any number of hits, and then a miss. */
  private run(hit: Tally, miss: Tally): Tally {
    const cases: Case[] = [];
    const onward = massOf(hit);
    let going = 1;
    for (let hits = ZERO; going >= NEGLIGIBLE; hits = add(hit, hits, this.budget)) {
      cases.push({ chance: 1, a: hits, b: miss });
      going *= onward;
    }
    return losing(mix(cases, this.budget), going);
  }
}
