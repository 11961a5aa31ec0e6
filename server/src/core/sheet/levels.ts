import type { Suggestion } from './rules.ts';

const MOST_OFFERED = 10;

export function levelsBetween(
  least: number,
  most: number,
  detailOf: (level: number) => string,
): Suggestion[] {
  return Array.from({ length: Math.min(most - least + 1, MOST_OFFERED) }, (_, step) => ({
    label: String(least + step),
    kind: 'value',
    detail: detailOf(least + step),
  }));
}
