import { Refusal } from '../problem.ts';
import { type FunctionName, type Operator, type Relation, spanOf, type Term } from './expression.ts';

// Adding 0, here and elsewhere among the dice, turns −0 into 0.

/** Divisible by every number up to 16, and by 10,000. */
const COMMON_DENOMINATOR = 90_090_000;

export const RELATION_SIGNS = { '=': '=', '!=': '≠', '<': '<', '<=': '≤', '>': '>', '>=': '≥' } as const;

/** A function of one number ignores the second. One of many is applied to them two at a time. */
export const FUNCTIONS: Readonly<Record<FunctionName, (a: number, b: number) => number>> = {
  floor: Math.floor,
  ceil: (value) => Math.ceil(value) + 0,
  round: (value) => Math.round(value) + 0,
  abs: Math.abs,
  min: Math.min,
  max: Math.max,
};

export function holds(value: number, relation: Relation, target: number): boolean {
  switch (relation) {
    case '=':
      return value === target;
    case '>=':
      return value >= target;
    case '>':
      return value > target;
    case '<=':
      return value <= target;
    case '<':
      return value < target;
    case '!=':
      // Not `!==`, which would hold for the NaN of a die that no longer counts.
      return value < target || value > target;
  }
}

/** Compares two totals, which may be fractions that differ only by rounding. */
export function compares(left: number, relation: Relation, right: number): boolean {
  return holds(calculate(left, '-', right), relation, 0);
}

/** `right` is the term that gave `b`, and takes the blame for a refusal. */
export function operate(a: number, operator: Operator, b: number, right: Term): number {
  if (operator === '/' && b === 0) throw divisionByZero(right);
  const value = calculate(a, operator, b);
  if (Math.abs(value) > Number.MAX_SAFE_INTEGER) throw tooLarge(right);
  return value;
}

export function calculate(a: number, operator: Operator, b: number): number {
  const value = unrounded(a, operator, b);
  return Number.isInteger(value) ? value + 0 : nearestFraction(value);
}

function unrounded(a: number, operator: Operator, b: number): number {
  switch (operator) {
    case '+':
      return a + b;
    case '-':
      return a - b;
    case '*':
      return a * b;
    case '/':
      return a / b;
  }
}

/** Takes out rounding error, so that 0.1 + 0.2 equals 0.3 and `floor(1/49*49)` is 1. */
function nearestFraction(value: number): number {
  const fraction = Math.round(value * COMMON_DENOMINATOR) / COMMON_DENOMINATOR;
  return Math.abs(fraction - value) < 1e-12 + 1e-15 * Math.abs(value) ? fraction + 0 : value;
}

export function divisionByZero(divisor: Term): Refusal {
  const message = 'This divides by zero. Keep the divisor from 0, as in `max(1, …)`.';
  return new Refusal('impossible', message, spanOf(divisor));
}

export function tooLarge(term: Term): Refusal {
  const message = 'This is too large to work out exactly. Keep numbers to 15 digits.';
  return new Refusal('limit', message, spanOf(term));
}
