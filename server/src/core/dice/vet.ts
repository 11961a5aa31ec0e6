import { LIMITS } from '../limits.ts';
import { Refusal } from '../problem.ts';
import { figure } from '../report/numbers.ts';
import { RELATION_SIGNS } from './arithmetic.ts';
import {
  type Condition,
  type DiceModifier,
  type Explosion,
  type Pool,
  type Reroll,
  spanOf,
} from './expression.ts';
import { clamped, penaltyOf, triggerOf } from './modifiers.ts';
import { always, failing, type Range, sometimes, spanning } from './range.ts';
import { NAMED_SHAPES, plainShape, type Shape } from './shape.ts';

export function tooManyDice(pool: Pool): Refusal {
  const most = LIMITS.dice.toLocaleString('en');
  const message = `A roll throws at most ${most} dice, counting explosions and rerolls. Roll fewer.`;
  return new Refusal('limit', message, spanOf(pool));
}

export function vetCount(count: number, pool: Pool): number {
  if (count > LIMITS.dice) throw tooManyDice(pool);
  if (count >= 0 && Number.isInteger(count)) return count;
  const cure = count < 0 ? '(max(0, …))d6' : '(floor(…))d6';
  const message = `${figure(count)} dice cannot be rolled. Write a whole number from 0 up, as in \`${cure}\`.`;
  throw new Refusal('impossible', message, spanOf(pool));
}

/** The die of a pool whose sides were rolled or looked up. */
export function vetShape(sides: number, pool: Pool): Shape {
  const shape = plainShape(sides, pool);
  vetModifiers(pool.modifiers, shape);
  return shape;
}

/** Refuses a modifier that no die meets or that never ends, and gives what one die can be worth after all. */
export function vetModifiers(modifiers: readonly DiceModifier[], shape: Shape): Range {
  let range: Range = shape;
  for (const modifier of modifiers) range = rangeAfter(modifier, range, shape);
  return range;
}

export function rangeAfter(modifier: DiceModifier, before: Range, shape: Shape): Range {
  switch (modifier.kind) {
    case 'keep':
    case 'drop':
      return before;
    case 'min':
    case 'max':
      return { low: clamped(before.low, modifier), high: clamped(before.high, modifier) };
    case 'reroll':
    case 'reroll once': {
      const on = vetTrigger(modifier, before, shape);
      const fresh = modifier.kind === 'reroll' ? failing(shape, on) : shape;
      const spared = always(before, on) ? fresh : failing(before, on);
      return spanning(fresh.low, fresh.high, spared.low, spared.high);
    }
    case 'compound':
      vetTrigger(modifier, before, shape);
      return { low: shape.low < 0 ? -Infinity : before.low, high: Infinity };
    case 'explode':
    case 'penetrate':
      vetTrigger(modifier, before, shape);
      return spanning(before.low, before.high, shape.low - penaltyOf(modifier), shape.high);
  }
}

function vetTrigger(modifier: Explosion | Reroll, before: Range, shape: Shape): Condition {
  const on = triggerOf(modifier, shape);
  const fault = faultOf(modifier, on, before, shape);
  if (fault) throw new Refusal('impossible', fault, spanOf(modifier));
  return on;
}

function faultOf({ kind }: Explosion | Reroll, on: Condition, before: Range, shape: Shape): string {
  if (shape === NAMED_SHAPES['6o']) {
    return '`d6o` is open-ended already, and takes no explode or reroll. Leave this out, or write `d6`.';
  }
  if (!sometimes(before, on) || (before === NAMED_SHAPES['66'] && missesD66(on))) {
    const wanted = `${on.relation === '=' ? '' : `${RELATION_SIGNS[on.relation]} `}${figure(on.target)}`;
    const hint = kind.startsWith('reroll') ? '' : ' To compare the total, leave a space: `3d6! >= 12`.';
    return `No face of this die is ${wanted}. Write a number that the die can show.${hint}`;
  }
  if (kind === 'reroll once' || !always(shape, on)) return '';
  return kind === 'reroll'
    ? 'Every face is rerolled, so this never ends. Spare a face, as in `d6r<3`, or reroll once with `ro`.'
    : 'Every face explodes, so this never ends. Spare a face, as in `d6!` or `d10!>=9`.';
}

function missesD66({ relation, target }: Condition): boolean {
  return relation === '=' && (target % 10 === 0 || target % 10 > 6);
}
