import type { Problem } from '../problem.ts';
import { counted, figure } from '../report/numbers.ts';
import { replacing, type Span } from '../text.ts';
import { calculate, divisionByZero } from './arithmetic.ts';
import { boundsOf, boundsOfDie, diceAfter } from './bounds.ts';
import {
  type Chain,
  type Comparison,
  type DiceModifier,
  type Expression,
  hasDice,
  nodesOf,
  type Pool,
  type Relation,
  spanOf,
} from './expression.ts';
import { isSelection } from './modifiers.ts';
import { ANY, always, type Range, sometimes, spanning } from './range.ts';
import { writtenShape } from './shape.ts';
import { rangeAfter } from './vet.ts';

/** What is wrong with an expression that parses, whatever its names stand for. */
export function checkExpression(expression: Expression): Problem[] {
  return nodesOf(expression).flatMap((node) => {
    if (node.kind === 'comparison') return checkComparison(node);
    if (node.kind === 'chain') return checkDivisors(node);
    return node.kind === 'dice' ? [...checkModifiers(node), ...checkCounting(node)] : [];
  });
}

function checkComparison(comparison: Comparison): Problem[] {
  const { left, relation, right } = comparison;
  const total = boundsOf(left);
  const verdict = foregone(total, relation, boundsOf(right));
  if (verdict === undefined || !hasDice(comparison)) return [];
  const message =
    `This cannot ${verdict ? 'fail' : 'succeed'}: it compares the total, which is ${inWords(total)}. ` +
    'To count the dice that reach a number, write `count`, as in `10d10 count >= 8`.';
  const end = { line: left.line, character: left.end };
  const fix = { title: 'Count the dice', edits: [{ start: end, end, text: ' count' }] };
  const countable = left.kind === 'dice' && !left.counting && !hasDice(right);
  return [{ ...warning(message, comparison), ...(countable && { fixes: () => [fix] }) }];
}

function checkCounting(pool: Pool): Problem[] {
  if (!pool.counting) return [];
  const die = boundsOfDie(pool);
  const verdict = foregone(die, pool.counting.relation, boundsOf(pool.counting.target));
  if (verdict === undefined) return [];
  const fault = `${verdict ? 'Every' : 'No'} die is counted, as each is ${inWords(die)}.`;
  return [warning(`${fault} Write a number that only some faces meet.`, pool)];
}

function checkModifiers(pool: Pool): Problem[] {
  const shape = writtenShape(pool);
  let die: Range = shape ?? ANY;
  let dice = boundsOf(pool.count);
  return pool.modifiers.flatMap((modifier) => {
    const message = futility(modifier, die, dice);
    if (shape) die = rangeAfter(modifier, die, shape);
    dice = diceAfter(dice, modifier);
    const fix = { title: 'Leave it out', edits: [replacing(modifier, '')] };
    return message ? [{ ...warning(message, modifier), fixes: () => [fix] }] : [];
  });
}

function futility(modifier: DiceModifier, die: Range, dice: Range): string | undefined {
  if (modifier.kind === 'min' || modifier.kind === 'max') {
    const idle = modifier.kind === 'min' ? modifier.bound <= die.low : modifier.bound >= die.high;
    return idle ? `This changes nothing, as each die is ${inWords(die)}. Leave it out.` : undefined;
  }
  if (!isSelection(modifier) || modifier.count <= dice.high) return undefined;
  return `This ${modifier.kind}s more than the ${counted(dice.high, 'die', 'dice')} rolled. Write a smaller number.`;
}

function checkDivisors({ rest }: Chain): Problem[] {
  return rest
    .filter(({ operator, term }) => operator === '/' && always(boundsOf(term), { relation: '=', target: 0 }))
    .map(({ term }) => divisionByZero(term).toProblem(term));
}

/** How a comparison must come out, if only one way is possible. */
function foregone(left: Range, relation: Relation, right: Range): boolean | undefined {
  const lead = spanning(calculate(left.low, '-', right.high), calculate(left.high, '-', right.low));
  if (always(lead, { relation, target: 0 })) return true;
  return sometimes(lead, { relation, target: 0 }) ? undefined : false;
}

function inWords({ low, high }: Range): string {
  if (low === high) return figure(low);
  if (high === Infinity) return `at least ${figure(low)}`;
  return low === -Infinity ? `at most ${figure(high)}` : `${figure(low)} to ${figure(high)}`;
}

function warning(message: string, at: Span): Problem {
  return { code: 'foregone', severity: 'warning', message, span: spanOf(at) };
}
