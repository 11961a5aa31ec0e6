import { figure, percent } from '../numbers.ts';
import type { Chart } from '../report.ts';
import { type Content, html, type Markup } from './markup.ts';
import { plotHtml, type Stop, seriesClass, share, ticksAmong } from './plot.ts';

export type DistributionChart = Extract<Chart, { kind: 'distribution' }>;

export interface Series {
  readonly name: string;
  readonly chart: DistributionChart;
}

interface Axis {
  /** Every value at which some series has a point, ascending. */
  readonly values: readonly number[];
  readonly from: number;
  readonly range: number;
  /** The width of a column: the least distance between two values. */
  readonly unit: number;
}

const MOST_LABELLED_BARS = 16;

/** Bars for the chance of each value, over a row of the chances of at least that value. */
export function distributionHtml(of: string, series: readonly Series[]): Markup {
  const axis = axisOf(series);
  const several = series.length > 1;
  return plotHtml({
    title: `${of}: the chance of each value`,
    legend: several ? series.map(({ name }) => name) : [],
    drawing: barsHtml(series, axis),
    stops: stopsOf(of, series, axis),
    captions: [{ text: of }, ...series.map((_, index) => ({ text: 'At least', series: index }))],
    grid: [
      [...(several ? ['Roll'] : []), of, 'Chance', 'At least'],
      ...series.flatMap(({ name, chart }) =>
        chart.points.map(([value, chance, atLeast]) => [
          ...(several ? [name] : []),
          valuesAt(chart, value),
          percent(chance),
          percent(atLeast),
        ]),
      ),
    ],
  });
}

function axisOf(series: readonly Series[]): Axis {
  const all = series.flatMap(({ chart }) => chart.points.map(([value]) => value));
  const values = [...new Set(all)].sort((a, b) => a - b);
  const from = values[0] ?? 0;
  const unit = leastGap(values);
  const ends = series.map(({ chart }) => (chart.points.at(-1)?.[0] ?? from) + (chart.step ?? unit));
  return { values, from, range: Math.max(...ends) - from, unit };
}

function leastGap(values: readonly number[]): number {
  const gaps = values.slice(1).map((value, index) => value - (values[index] ?? value));
  return gaps.length > 0 ? gaps.reduce((a, b) => Math.min(a, b)) : 1;
}

/** A bar that stands for several values is as high as their mean chance, so that series compare fairly. */
function barsHtml(series: readonly Series[], { from, range, unit }: Axis): Content {
  const peak = series
    .flatMap(({ chart }) => chart.points.map(([, chance]) => chance / (chart.step ?? 1)))
    .reduce((a, b) => Math.max(a, b), Number.MIN_VALUE);
  const labelled = series.length === 1 && range / unit <= MOST_LABELLED_BARS;
  return series.map(({ chart }, index) => {
    const column = (chart.step ?? unit) / range;
    const width = (column * 0.84) / series.length;
    return chart.points.map(([value, chance]) => {
      const left = (value - from) / range + column * 0.08 + index * width;
      const height = chance / (chart.step ?? 1) / peak;
      return html`<span class="rb-bar ${seriesClass(index)}" style="left:${share(left)};width:${share(width)};height:${share(height)}">${labelled && html`<span>${percent(chance)}</span>`}</span>`;
    });
  });
}

function stopsOf(of: string, series: readonly Series[], { values, from, range, unit }: Axis): Stop[] {
  const ticks = ticksAmong(values, range);
  const points = series.map(({ chart }) => new Map(chart.points.map((point) => [point[0], point])));
  return values.map((value) => {
    const readings = series.flatMap(({ name, chart }, index) => {
      const point = points[index]?.get(value);
      if (!point) return [];
      const subject = `${series.length > 1 ? `${name} →` : of} ${valuesAt(chart, value)}`;
      return `${subject}: ${percent(point[1])}, at least ${percent(point[2])}`;
    });
    return {
      left: (value - from) / range,
      width: unit / range,
      reading: readings.join(' · '),
      printed: ticks.has(value) ? [figure(value), ...series.map(({ chart }) => atLeast(chart, value))] : [],
    };
  });
}

/** Blank where the points cannot tell: within a bar of several values, or out in a tail that was cut off. */
function atLeast({ points, step = 1 }: DistributionChart, value: number): string {
  const next = points.find(([at]) => at >= value);
  if (!next || (next[0] > value && (step > 1 || (next === points[0] && next[2] < 1)))) return '';
  return percent(next[2]);
}

function valuesAt({ step = 1 }: DistributionChart, value: number): string {
  return step > 1 ? `${figure(value)} to ${figure(value + step - 1)}` : figure(value);
}
