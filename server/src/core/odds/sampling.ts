import type { Inquiry } from '../play/verb.ts';
import type { Work } from '../play/work.ts';
import type { Survey } from './survey.ts';
import { ValueMap } from './value-map.ts';

/** Sampling stops by itself when the 95% margin is this small. */
const MARGIN = 0.005;
const Z = 1.96;
const FEWEST = 2_000;
const BETWEEN_LOOKS = 100;

// Work is counted in dice, roughly, so that a seed gives the same answer on every machine.
const WORK_BETWEEN_PAUSES = 200_000;
const MOST_WORK = 250_000_000;

/** Past this many different outcomes, new ones are rounded or lumped together, to bound the memory. */
const MOST_OUTCOMES = 50_000;

export interface Sampler {
  /** Takes one sample, and tells how much work it was. */
  draw(seed: number): number;
  /** How often each thing that is being estimated has happened. */
  counts(samples: number): Iterable<number>;
}

export interface Precision {
  readonly method: 'sampled';
  readonly samples: number;
  /** The widest 95% margin of any estimate. */
  readonly error: number;
}

/** Samples as often as was asked; or else until the margin is half a point, or the work would be too much. */
export function* sample(
  { firstSeed, samples: asked }: Inquiry,
  sampler: Sampler,
  mostWork = MOST_WORK,
): Work<Precision> {
  let [samples, work, pauseAt, error] = [0, 0, WORK_BETWEEN_PAUSES, 1];
  while (asked ? samples < asked : (error > MARGIN || samples < FEWEST) && work < mostWork) {
    work += sampler.draw(firstSeed + samples++);
    if (!asked && samples % BETWEEN_LOOKS === 0) error = margin(sampler.counts(samples), samples);
    if (work < pauseAt) continue;
    pauseAt = work + WORK_BETWEEN_PAUSES;
    const progress = asked ? samples / asked : Math.max(work / mostWork, (MARGIN / error) ** 2);
    yield { progress: Math.min(1, progress), doing: 'Sampling' };
  }
  return { method: 'sampled', samples, error: margin(sampler.counts(samples), samples) };
}

/** Agresti and Coull's interval, which stays honest about what has never or always happened. */
function margin(counts: Iterable<number>, samples: number): number {
  const trials = samples + Z * Z;
  let widest = 0;
  for (const count of counts) {
    const chance = (count + (Z * Z) / 2) / trials;
    widest = Math.max(widest, chance * (1 - chance));
  }
  return Z * Math.sqrt(widest / trials);
}

/** How often each outcome comes up. */
export function* sampleOutcomes<T>(
  inquiry: Inquiry,
  draw: (seed: number) => { readonly outcome: T; readonly cost: number },
): Work<Survey<T>> {
  const tallies: { outcome: T; count: number }[] = [];
  const known = new ValueMap<{ count: number }>();
  const open = (outcome: T): { count: number } => {
    const tally = { outcome, count: 0 };
    tallies.push(tally);
    return tally;
  };
  const precision = yield* sample(inquiry, {
    draw(seed) {
      const { outcome, cost } = draw(seed);
      known.obtain(tallies.length < MOST_OUTCOMES ? outcome : coarsened(outcome), open).count++;
      return cost;
    },
    // Some "at least" of a distribution is always near a half, where the margin is widest.
    counts: (samples) => [samples / 2],
  });
  return { ...precision, results: tallies.map(({ outcome, count }) => [outcome, count / precision.samples]) };
}

function coarsened<T>(outcome: T): T {
  if (typeof outcome === 'number') return Number(outcome.toPrecision(4)) as T;
  return typeof outcome === 'string' ? ('something else' as T) : outcome;
}
