import type { Dice } from '../dice/dice.ts';
import type { Trace } from '../dice/trace.ts';
import type { Actor } from './actor.ts';

/** Negative if `a` acts before `b`, and 0 if only dice can tell. */
export function compareInitiative(a: Actor, b: Actor): number {
  const theirs = b.rules.initiative(b);
  const leads = a.rules.initiative(a).map((own, index) => (theirs[index] ?? 0) - own);
  return leads.find((lead) => lead !== 0) ?? 0;
}

/** Runs of equals, the quickest first. */
export function tiers<T>(items: readonly T[], compare: (a: T, b: T) => number): T[][] {
  const runs: T[][] = [];
  for (const item of items.toSorted(compare)) {
    const run = runs.at(-1);
    if (run?.[0] !== undefined && compare(run[0], item) === 0) run.push(item);
    else runs.push([item]);
  }
  return runs;
}

/** Adds equals to an order: each rolls, and those who tie roll again. */
export function rollOff(equals: readonly Actor[], order: Actor[], dice: Dice, trace?: Trace): void {
  const first = equals[0];
  if (!first || equals.length === 1) {
    if (first) order.push(first);
    return;
  }
  const names = trace ? equals.map(({ name }) => name).join(', ') : '';
  const ahead = dice.stage(standings, { count: equals.length, sides: first.rules.rollOff, names }, trace);
  const start = order.length;
  for (let place = 0; place < equals.length; place = order.length - start) {
    const next = ahead.indexOf(place);
    const lone = ahead.includes(place, next + 1) ? undefined : equals[next];
    if (lone) order.push(lone);
    else
      rollOff(
        equals.filter((_, index) => ahead[index] === place),
        order,
        dice,
        trace,
      );
  }
}

/** For each, how many rolled higher. */
function standings(
  { count, sides, names }: { count: number; sides: number; names: string },
  dice: Dice,
  trace?: Trace,
): number[] {
  const rolls: number[] = [];
  while (rolls.length < count) rolls.push(dice.face(sides));
  trace?.note({ label: 'Roll-off', verdict: names });
  return rolls.map((own) => rolls.reduce((higher, other) => higher + Number(other > own), 0));
}
