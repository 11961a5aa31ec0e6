import type { Budget } from './budget.ts';
import type { Scoring } from './die.ts';
import { sumOf } from './sum.ts';
import { add, type Case, certain, losing, massOf, mix, type Tally, ZERO } from './tally.ts';

/** So many dice are lined up, highest first. Those from `from` up to but not including `to` are kept. */
export interface Lineup {
  readonly dice: number;
  readonly from: number;
  readonly to: number;
}

interface Face {
  readonly value: number;
  /** Its chance, over the chance of all the faces that come after it. */
  readonly odds: number;
}

/**
 * The score of the kept dice. The faces are taken in turn, and each asks how many of the remaining
 * dice show it. The state is only how many are placed, with the tally of their score.
 */
export function sumOfKept(die: Tally, { dice, from, to }: Lineup, score: Scoring, budget: Budget): Tally {
  if (from >= to) return ZERO;
  const mass = massOf(die);
  if (to - from === dice)
    return sumOf(score({ ...die, chances: die.chances.map((c) => c / mass) }), dice, budget);
  // Starting at the end that is nearer to the kept dice leaves fewer states.
  const downward = to <= dice - from;
  const lineup = downward ? { dice, from, to } : { dice, from: dice - to, to: dice - from };
  budget.expect(die.chances.length * (500 + 25 * lineup.to ** 2));
  const finished: Case[] = [];
  let states = [ZERO];
  for (const { value, odds } of facesOf(die, downward)) {
    const multiples = multiplesOf(score(certain(value)), to - from, budget);
    const cases = place(states, odds, multiples, lineup, budget);
    finished.push(...(cases.pop() ?? []));
    states = cases.map((ways) => mix(ways, budget));
  }
  return losing(mix(finished, budget), dice * die.lost);
}

function facesOf({ low, chances }: Tally, downward: boolean): Face[] {
  const faces: Face[] = [];
  let later = 0;
  for (let step = 0; step < chances.length; step++) {
    const at = downward ? step : chances.length - 1 - step;
    const chance = chances[at] ?? 0;
    if (chance > 0) faces.push({ value: low + at, odds: chance / later });
    later += chance;
  }
  return faces.reverse();
}

function multiplesOf(score: Tally, most: number, budget: Budget): Tally[] {
  const multiples = [ZERO, score];
  for (let sum = score; multiples.length <= most; multiples.push(sum)) sum = add(score, sum, budget);
  return multiples;
}

/** The ways to each next state. In the last, every kept die is placed. */
function place(states: Tally[], odds: number, multiples: Tally[], lineup: Lineup, budget: Budget): Case[][] {
  const { dice, from, to } = lineup;
  const cases: Case[][] = [];
  while (cases.length <= to) cases.push([]);
  states.forEach((sofar, placed) => {
    budget.spend(10 * (dice - placed));
    const chances = binomial(dice - placed, odds, to - placed);
    const firstKept = Math.max(placed, from);
    for (let next = placed; next <= to; next++) {
      const chance = chances[next - placed] ?? 0;
      const score = next > firstKept ? multiples[next - firstKept] : ZERO;
      if (chance > 0 && score) cases[next]?.push({ chance, a: score, b: sofar });
    }
  });
  return cases;
}

/** The chances of 0, 1, … successes; the last is of `enough` or more. Working out from the peak never overflows. */
function binomial(trials: number, odds: number, enough: number): number[] {
  const chances = new Array<number>(enough + 1).fill(0);
  if (odds === Infinity) return chances.fill(1, enough);
  const peak = Math.min(trials, Math.floor((trials + 1) / (1 + 1 / odds)));
  let all = 0;
  let plenty = 0;
  for (let k = peak, weight = 1; k <= trials; k++) {
    if (k < enough) chances[k] = weight;
    else if (weight > plenty * Number.EPSILON) plenty += weight;
    else break;
    all += weight;
    weight *= (odds * (trials - k)) / (k + 1);
  }
  for (let k = peak - 1, weight = 1; k >= 0; k--) {
    weight *= (k + 1) / (odds * (trials - k));
    if (k < enough) chances[k] = weight;
    else plenty += weight;
    all += weight;
  }
  chances[enough] = plenty;
  for (let k = 0; k <= enough; k++) chances[k] = (chances[k] ?? 0) / all;
  return chances;
}
