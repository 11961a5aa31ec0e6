import type { DiceModifier, Explosion, Selection } from '../expression.ts';
import { discards, isSelection, splits, triggerOf } from '../modifiers.ts';
import { OutOfReach } from './budget.ts';
import type { DieOdds, Scoring } from './die.ts';
import { type Lineup, sumOfKept } from './keep.ts';
import { sumOf } from './sum.ts';
import { type Case, losing, massOf, mix, NEGLIGIBLE, type Tally } from './tally.ts';

/** The worth of so many dice. Those that are kept or dropped twice, with a change between, are out of reach. */
export function poolTally(
  dice: number,
  odds: DieOdds,
  modifiers: readonly DiceModifier[],
  last: Scoring,
): Tally {
  const { fresh, budget } = odds;
  const start = modifiers.findIndex(isSelection);
  if (start < 0) return sumOf(odds.through(modifiers, last)(fresh), dice, budget);
  const before = modifiers.slice(0, start);
  const selections = leadingSelections(modifiers.slice(start));
  const score = odds.through(modifiers.slice(start + selections.length), last);
  const [first, second] = before;
  if (first?.kind === 'explode' && !second) return keptAfterExploding(dice, odds, first, selections, score);
  if (before.some(splits)) throw new OutOfReach();
  const die = odds.through(before, (part) => part)(fresh);
  return sumOfKept(die, lineUp(dice, selections), score, budget);
}

function leadingSelections(modifiers: readonly DiceModifier[]): Selection[] {
  const end = modifiers.findIndex((modifier) => !isSelection(modifier));
  return modifiers.slice(0, end < 0 ? undefined : end).filter(isSelection);
}

function lineUp(dice: number, selections: readonly Selection[]): Lineup {
  let from = 0;
  let to = dice;
  for (const selection of selections) {
    const { count, lowest } = discards(selection, to - from);
    if (lowest) to -= count;
    else from += count;
  }
  return { dice, from, to };
}

/**
 * Each first die ends in exactly one that does not explode. So the pool is that many low dice behind
 * some number of high ones, and for each such number the two groups are lined up apart.
 */
function keptAfterExploding(
  dice: number,
  odds: DieOdds,
  explosion: Explosion,
  selections: readonly Selection[],
  score: Scoring,
): Tally {
  const { budget } = odds;
  const { hit, miss } = odds.split(odds.fresh, triggerOf(explosion, odds.shape));
  const onward = massOf(hit);
  let chance = (1 - onward) ** dice;
  if (chance === 0 || hit.low < miss.low + miss.chances.length) throw new OutOfReach();
  const cases: Case[] = [];
  for (let hits = 0; ; hits++) {
    const { from, to } = lineUp(hits + dice, selections);
    const high = { dice: hits, from, to: Math.min(to, hits) };
    const low = { dice, from: Math.max(0, from - hits), to: to - hits };
    budget.spend(100);
    cases.push({ chance, a: sumOfKept(hit, high, score, budget), b: sumOfKept(miss, low, score, budget) });
    const ratio = (onward * (dice + hits)) / (hits + 1);
    chance *= ratio;
    const rest = chance / (1 - ratio);
    if (ratio < 1 && rest < NEGLIGIBLE) return losing(mix(cases, budget), rest);
  }
}
