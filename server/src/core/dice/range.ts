import { holds } from './arithmetic.ts';
import type { Condition } from './expression.ts';

/** Bounds that a value never passes. Not every value between them need be possible. */
export interface Range {
  readonly low: number;
  readonly high: number;
}

export const ANY: Range = { low: -Infinity, high: Infinity };

export function spanning(...values: number[]): Range {
  return values.some(Number.isNaN) ? ANY : { low: Math.min(...values), high: Math.max(...values) };
}

export function sometimes({ low, high }: Range, { relation, target }: Condition): boolean {
  if (relation === '=') return low <= target && target <= high;
  return holds(low, relation, target) || holds(high, relation, target);
}

export function always({ low, high }: Range, { relation, target }: Condition): boolean {
  if (relation === '!=') return target < low || high < target;
  return holds(low, relation, target) && holds(high, relation, target);
}

/** The whole numbers of a range that do not meet a condition. There must be some. */
export function failing({ low, high }: Range, { relation, target }: Condition): Range {
  const step = holds(target, relation, target) ? 1 : 0;
  return {
    low: holds(low, relation, target) ? target + step : low,
    high: holds(high, relation, target) ? target - step : high,
  };
}
