import { Distribution, type Entry } from '../distribution.ts';
import type { Budget } from './budget.ts';
import { add, blank, type Tally, VANISHING } from './tally.ts';

const STEPS_PER_ENTRY = 100;

/** Chances just above those that vanished lack what the vanished ones would have added. */
const RELIABLE = VANISHING * 1e20;

export function fromTally({ low, chances, lost }: Tally, budget: Budget): Distribution {
  budget.spend(STEPS_PER_ENTRY * chances.length);
  const entries: Entry[] = [];
  chances.forEach((chance, at) => {
    if (chance >= RELIABLE) entries.push([low + at, chance]);
  });
  return Distribution.of(entries, lost);
}

export function mapped(a: Distribution, change: (value: number) => number, budget: Budget): Distribution {
  return paired(a, Distribution.of([[0, 1]]), change, budget);
}

/** The result of a function of two independent numbers. */
export function paired(
  a: Distribution,
  b: Distribution,
  apply: (a: number, b: number) => number,
  budget: Budget,
): Distribution {
  budget.spend(500 + 50 * a.size * b.size);
  const right = b.entries();
  const chances = new Map<number, number>();
  for (const [x, p] of a.entries()) {
    for (const [y, q] of right) {
      const value = apply(x, y);
      const sofar = chances.get(value);
      if (sofar === undefined) budget.spend(2 * STEPS_PER_ENTRY);
      chances.set(value, (sofar ?? 0) + p * q);
    }
  }
  return Distribution.of(chances, a.unresolved + b.unresolved);
}

/** The sum, or with a sign of −1 the difference, by a quicker way that needs whole numbers close together. */
export function summed(
  a: Distribution,
  b: Distribution,
  sign: 1 | -1,
  budget: Budget,
): Distribution | undefined {
  const left = toTally(a, 1, budget);
  const right = left && toTally(b, sign, budget);
  return right && fromTally(add(right, left, budget), budget);
}

function toTally(distribution: Distribution, sign: 1 | -1, budget: Budget): Tally | undefined {
  const entries = distribution.entries();
  const first = sign * (entries.at(0)?.[0] ?? 0);
  const last = sign * (entries.at(-1)?.[0] ?? 0);
  const length = Math.abs(last - first) + 1;
  if (length > 20 * entries.length || entries.some(([value]) => value !== (value | 0))) return undefined;
  const low = Math.min(first, last);
  const chances = blank(length, budget);
  for (const [value, chance] of entries) chances[sign * value - low] = chance;
  return { low, chances, lost: distribution.unresolved };
}
