import { calculate, FUNCTIONS } from './arithmetic.ts';
import type { Call, DiceModifier, Operator, Pool, Term } from './expression.ts';
import { discards, isSelection, splits } from './modifiers.ts';
import { ANY, type Range, spanning } from './range.ts';
import { writtenShape } from './shape.ts';
import { vetModifiers } from './vet.ts';

/** What a term can come to, whatever its names stand for. */
export function boundsOf(term: Term): Range {
  switch (term.kind) {
    case 'number':
      return spanning(term.value);
    case 'reference':
      return ANY;
    case 'brackets':
      return boundsOf(term.inner);
    case 'negation':
      return combined(spanning(0), '-', boundsOf(term.inner));
    case 'chain':
      return term.rest.reduce(
        (a, link) => combined(a, link.operator, boundsOf(link.term)),
        boundsOf(term.first),
      );
    case 'call':
      return boundsOfCall(term);
    case 'dice': {
      const dice = term.modifiers.reduce(diceAfter, boundsOf(term.count));
      return combined(dice, '*', term.counting ? spanning(0, 1) : boundsOfDie(term));
    }
  }
}

export function boundsOfDie(pool: Pool): Range {
  const shape = writtenShape(pool);
  return shape ? vetModifiers(pool.modifiers, shape) : ANY;
}

/** How many dice there can be after a modifier. */
export function diceAfter({ low, high }: Range, modifier: DiceModifier): Range {
  if (splits(modifier)) return { low, high: high && Infinity };
  if (!isSelection(modifier)) return { low, high };
  const left = (dice: number): number =>
    modifier.kind === 'keep' ? Math.min(dice, modifier.count) : dice - discards(modifier, dice).count;
  return spanning(left(low), left(high));
}

function combined(a: Range, operator: Operator, b: Range): Range {
  if (operator === '/' && b.low <= 0 && b.high >= 0) return ANY;
  if (operator === '+') return spanning(calculate(a.low, '+', b.low), calculate(a.high, '+', b.high));
  if (operator === '-') return spanning(calculate(a.low, '-', b.high), calculate(a.high, '-', b.low));
  // A bound of 0 times one that is endless is 0.
  const corner = (x: number, y: number): number => calculate(x, operator, y) || 0;
  return spanning(corner(a.low, b.low), corner(a.low, b.high), corner(a.high, b.low), corner(a.high, b.high));
}

function boundsOfCall({ name, first, rest }: Call): Range {
  const apply = (a: Range, b: Range): Range =>
    spanning(FUNCTIONS[name](a.low, b.low), FUNCTIONS[name](a.high, b.high));
  const range = boundsOf(first);
  const bounds = rest.map(boundsOf).reduce(apply, apply(range, range));
  return name === 'abs' && range.low < 0 && range.high > 0 ? spanning(0, bounds.high) : bounds;
}
