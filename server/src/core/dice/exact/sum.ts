import type { Budget } from './budget.ts';
import { add, blank, type Tally, VANISHING, ZERO } from './tally.ts';

/** The sum of so many independent dice. */
export function sumOf(die: Tally, count: number, budget: Budget): Tally {
  if (count <= 1) return count === 1 ? die : ZERO;
  const [first] = die.chances;
  if (die.chances.every((chance) => chance === first)) return sumOfEven(die, count, budget);
  const half = sumOf(die, count >> 1, budget);
  const even = add(half, half, budget);
  return count % 2 === 0 ? even : add(die, even, budget);
}

/**
 * Where all faces are as likely, one more die makes each chance the mean of a window of the old ones.
 * Sliding that window subtracts, which would turn the far tail into noise. But the sum is symmetric,
 * so only its rising half is worked out, where what leaves the window is smaller than what stays.
 */
function sumOfEven(die: Tally, count: number, budget: Budget): Tally {
  const sides = die.chances.length;
  const length = count * (sides - 1) + 1;
  // Past 37 standard deviations from the mean, which is the second figure, no chance is left.
  budget.spend(count * (50 + sides + Math.min(length / 4, 7.3 * sides * Math.sqrt(count))));
  let old = blank(length, budget);
  let next = blank(length, budget);
  old.set(die.chances);
  let start = 0;
  for (let dice = 2; dice <= count; dice++) {
    slide(old, next, start, dice * (sides - 1), sides);
    [old, next] = [next, old];
    while ((old[start] ?? 1) < VANISHING) start++;
  }
  for (let at = start; at < length / 2; at++) old[length - 1 - at] = old[at] ?? 0;
  return {
    low: count * die.low + start,
    chances: old.subarray(start, length - start),
    lost: count * die.lost,
  };
}

/** Fills `next` from `start` to as far past its middle as the die after it will look. */
function slide(old: Float64Array, next: Float64Array, start: number, last: number, sides: number): void {
  const middle = last >> 1;
  let window = 0;
  for (let at = start; at <= middle; at++) {
    window += (old[at] ?? 0) - (at - sides < start ? 0 : (old[at - sides] ?? 0));
    next[at] = window / sides;
  }
  for (let at = middle + 1; at <= Math.min(last, middle + sides); at++) next[at] = next[last - at] ?? 0;
}
