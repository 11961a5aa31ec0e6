import type { Faces } from '../dice/dice.ts';
import { Distribution } from '../dice/distribution.ts';
import { exactDistribution } from '../dice/exact.ts';
import type { Expression, Resolve } from '../dice/expression.ts';
import { sampler } from '../dice/sample.ts';
import { SeededDice } from '../dice/seeded.ts';
import type { Inquiry } from '../play/verb.ts';
import type { Work } from '../play/work.ts';
import { type Settled, settle } from './chain.ts';
import { type Process, restore, snapshot } from './process.ts';
import { sampleOutcomes } from './sampling.ts';
import { TooLarge, Walker } from './walk.ts';

/** How far a set of chances can be trusted. */
export interface Certainty {
  readonly method: 'exact' | 'sampled';
  /** The chance left unresolved, or the 95% margin. */
  readonly error: number;
  readonly samples?: number;
}

/** What can come of something, and how likely each is. */
export interface Survey<T> extends Certainty {
  readonly results: readonly (readonly [T, number])[];
}

const STEP_COST = 20;

/** Exact where that can be had, and otherwise sampled. The process is left as it was found. */
export function* survey<End extends object>(
  process: Process<End>,
  inquiry: Inquiry,
  walker = new Walker(),
): Work<Survey<End>> {
  const settled = inquiry.samples ? undefined : yield* settleIfSmall(process, walker);
  if (settled) return { ...exactly(settled), results: settled.ends };
  const saved = snapshot(process.parts);
  return yield* sampleOutcomes(inquiry, (seed) => {
    const dice = new SeededDice(seed);
    for (let cost = STEP_COST; ; cost += STEP_COST) {
      const outcome = process.step(dice);
      if (typeof outcome !== 'object') continue;
      restore(process.parts, saved);
      return { outcome, cost };
    }
  });
}

export function* settleIfSmall<End extends object>(
  process: Process<End>,
  walker: Walker,
  turns?: number,
): Work<Settled<End> | undefined> {
  try {
    return yield* settle(process, walker, turns);
  } catch (error) {
    if (error instanceof TooLarge) return undefined;
    throw error;
  }
}

export function exactly({ ends, unfinished }: Settled<unknown>): Certainty {
  const resolved = ends.reduce((sum, [, chance]) => sum + chance, unfinished);
  return { method: 'exact', error: Math.max(0, 1 - resolved) };
}

/** Of a comparison, the results are 1 and 0. */
export function* surveyExpression(
  expression: Expression,
  resolve: Resolve,
  inquiry: Inquiry,
): Work<Survey<number>> {
  const exact = inquiry.samples ? undefined : exactDistribution(expression, resolve);
  if (exact) return { method: 'exact', error: exact.unresolved, results: exact.entries() };
  const roll = sampler(expression, resolve);
  const dice = new CountedFaces(new SeededDice(inquiry.firstSeed));
  return yield* sampleOutcomes(inquiry, () => {
    dice.thrown = 0;
    return { outcome: roll(dice), cost: 2 + dice.thrown };
  });
}

class CountedFaces implements Faces {
  thrown = 0;

  constructor(private readonly source: Faces) {}

  face(sides: number): number {
    this.thrown++;
    return this.source.face(sides);
  }
}

/** What is impossible or certain comes out as exactly 0 or 1, whatever was left unresolved. */
export function chanceThat<T>({ results }: Survey<T>, holds: (result: T) => boolean | undefined): number {
  const fitting = results.filter(([result]) => holds(result));
  return fitting.length === results.length ? 1 : fitting.reduce((sum, [, chance]) => sum + chance, 0);
}

export function distributionOf<T>({ results }: Survey<T>, measure: (result: T) => number): Distribution {
  return Distribution.of(results.map(([result, chance]) => [measure(result), chance]));
}
