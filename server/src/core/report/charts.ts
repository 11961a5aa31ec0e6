import type { Distribution } from '../dice/distribution.ts';
import { roundStep } from './numbers.ts';
import type { Chart } from './report.ts';

const MOST_POINTS = 100;

/** How much chance may be left off each end, so that a long thin tail does not squeeze the rest. */
const TAIL = 0.0004;

/** Five decimals are more than any chart shows, and keep the saved result short. */
export function rounded(chance: number): number {
  return chance <= 0 || chance >= 1
    ? Math.round(chance)
    : Math.min(0.99999, Math.max(0.00001, Number(chance.toFixed(5))));
}

export function distributionChart(of: string, distribution: Distribution): Chart {
  let below = 0;
  const all = distribution.entries().map(([value, chance]): [number, number, number] => {
    const atLeast = 1 - below;
    below += chance;
    return [value, chance, atLeast];
  });
  const shown = all.every(([, chance]) => chance > TAIL / 40)
    ? all
    : all.filter(([, chance, atLeast]) => atLeast > TAIL && 1 - atLeast + chance > TAIL);
  const [low = 0, high = 0] = [shown[0]?.[0], shown.at(-1)?.[0]];
  const step = shown.length > MOST_POINTS ? roundStep((high - low) / MOST_POINTS) : undefined;

  const points: [number, number, number][] = [];
  for (const [exact, chance, atLeast] of shown) {
    const value = Number((step ? Math.floor(exact / step) * step : exact).toPrecision(12));
    const last = points.at(-1);
    if (last?.[0] === value) last[1] += chance;
    else points.push([value, chance, atLeast]);
  }
  return {
    kind: 'distribution',
    of,
    points: points.map(([value, chance, atLeast]) => [
      value,
      rounded(chance),
      rounded(Math.max(chance, atLeast)),
    ]),
    ...(step && { step }),
  };
}

export function outcomesChart(outcomes: Readonly<Record<string, number>>): Chart {
  return {
    kind: 'outcomes',
    shares: Object.entries(outcomes).map(([name, chance]) => [name, rounded(chance)]),
  };
}
