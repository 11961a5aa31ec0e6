import type { Budget } from './budget.ts';

/**
 * The chances of a run of whole numbers. They add up to less than 1 in a tally of only some cases.
 * Nothing here subtracts or transforms, so the smallest chance is as precise as the largest.
 */
export interface Tally {
  readonly low: number;
  readonly chances: Float64Array;
  /** The most chance that was left out, where dice could go on for ever. */
  readonly lost: number;
}

/** One case among several: with this chance, the sum of two independent numbers. */
export interface Case {
  readonly chance: number;
  /** Its empty places are skipped, so it is best the sparser of the two. */
  readonly a: Tally;
  readonly b: Tally;
}

/** An endless run of dice is followed until it is less likely than this. */
export const NEGLIGIBLE = 1e-15;

/** Below this, floating point runs out of digits. */
export const VANISHING = 1e-300;

const ONE = Float64Array.of(1);
const NEVER: Tally = { low: 0, chances: new Float64Array(0), lost: 0 };
export const ZERO = certain(0);

export function certain(value: number): Tally {
  return { low: value, chances: ONE, lost: 0 };
}

export function only(tally: Tally, chance = 1): Case {
  return { chance, a: ZERO, b: tally };
}

export function blank(length: number, budget: Budget): Float64Array {
  budget.spend(200 + 4 * length);
  return new Float64Array(length);
}

export function losing(tally: Tally, chance: number): Tally {
  return { ...tally, lost: tally.lost + chance };
}

export function massOf({ chances }: Tally): number {
  return chances.reduce((sum, chance) => sum + chance, 0);
}

export function add(a: Tally, b: Tally, budget: Budget): Tally {
  budget.spend(20);
  if (a.chances === ONE) return { low: a.low + b.low, chances: b.chances, lost: a.lost + b.lost };
  return mix([{ chance: 1, a, b }], budget);
}

// Odds are mostly asked for once, before the engine has compiled this code. So its loops are plain
// and read each length once.
export function mix(cases: readonly Case[], budget: Budget): Tally {
  let low = Infinity;
  let end = -Infinity;
  let lost = 0;
  let steps = 0;
  cases.forEach(({ chance, a, b }) => {
    const across = a.chances.length;
    const along = b.chances.length;
    if (a.lost > 0 || b.lost > 0) lost += chance * (a.lost + b.lost);
    if (across === 0 || along === 0) return;
    const start = a.low + b.low;
    if (start < low) low = start;
    if (start + across + along - 1 > end) end = start + across + along - 1;
    steps += 50 + across + (across === 1 ? 1 : occupied(a.chances)) * along;
  });
  budget.spend(steps);
  if (low > end) return { ...NEVER, lost };
  const chances = blank(end - low, budget);
  cases.forEach(({ chance, a, b }) => {
    convolve(chances, a.low + b.low - low, chance, a.chances, b.chances);
  });
  return trimmed({ low, chances, lost });
}

function occupied(chances: Float64Array): number {
  let count = 0;
  for (let at = 0; at < chances.length; at++) if (chances[at] !== 0) count++;
  return count;
}

function convolve(into: Float64Array, offset: number, scale: number, a: Float64Array, b: Float64Array): void {
  const along = b.length;
  for (let i = 0, across = a.length; i < across; i++) {
    const chance = scale * (a[i] ?? 0);
    if (chance === 0) continue;
    for (let j = 0, at = offset + i; j < along; j++, at++) into[at] = (into[at] ?? 0) + chance * (b[j] ?? 0);
  }
}

/** Without the places at either end that hold no chance. */
function trimmed(tally: Tally): Tally {
  const { low, chances, lost } = tally;
  let start = 0;
  let end = chances.length;
  while (start < end && (chances[start] ?? 0) < VANISHING) start++;
  while (start < end && (chances[end - 1] ?? 0) < VANISHING) end--;
  return end - start === chances.length
    ? tally
    : { low: low + start, chances: chances.subarray(start, end), lost };
}

/** Only the cases in which the value passes a test. */
export function where(
  { low, chances, lost }: Tally,
  test: (value: number) => boolean,
  budget: Budget,
): Tally {
  budget.spend(20 * chances.length);
  return trimmed({ low, chances: chances.map((chance, at) => (test(low + at) ? chance : 0)), lost });
}

/** The same cases, each with its value changed. */
export function changed(tally: Tally, change: (value: number) => number, budget: Budget): Tally {
  budget.spend(150 * tally.chances.length);
  const cases = Array.from(tally.chances, (chance, at) => only(certain(change(tally.low + at)), chance));
  return losing(mix(cases, budget), tally.lost);
}
