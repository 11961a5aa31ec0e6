import { roundStep } from '../numbers.ts';
import { SERIES_COLORS } from './chart-style.ts';
import { gridHtml } from './grid.ts';
import { type Content, html, type Markup } from './markup.ts';

/** A place on the horizontal axis at which the reader can stop. Lengths are shares of the axis. */
export interface Stop {
  readonly left: number;
  readonly width: number;
  /** All that the chart says here, as a sentence. */
  readonly reading: string;
  /** What is printed under the axis, one for each of the plot's captions. */
  readonly printed?: readonly string[];
}

export interface Plot {
  readonly title: string;
  readonly legend: readonly string[];
  readonly drawing: Content;
  readonly stops: readonly Stop[];
  /** The names of the rows under the axis; a row that belongs to a series takes its color. */
  readonly captions: readonly { readonly text: string; readonly series?: number }[];
  /** The same figures as a table. */
  readonly grid: readonly (readonly string[])[];
}

const WIDTH_PER_STOP_EM = 4;

export function seriesClass(series: number): string {
  return `rb-series-${series % SERIES_COLORS}`;
}

export function share(fraction: number): string {
  return `${Number((fraction * 100).toFixed(2))}%`;
}

/**
 * The stops are radio buttons, and the form keeps each chart's group apart. That gives one tab stop,
 * arrow keys and a spoken reading without a script, so an exported page has them too.
 */
export function plotHtml({ title, legend, drawing, stops, captions, grid }: Plot): Markup {
  const keys = legend.map(
    (name, series) => html`<span class="rb-key ${seriesClass(series)}">${name}</span> `,
  );
  const rows = captions.map(({ text, series }) => rowHtml(text, series));
  const size = `--rb-rows:${captions.length};--rb-width:${stops.length * WIDTH_PER_STOP_EM}em`;
  return html`<figure class="rb-chart">
${keys.length > 0 && html`<figcaption class="rb-legend">${keys}</figcaption>`}
<div class="rb-scroll"><form class="rb-plot" style="${size}" role="radiogroup" aria-label="${title}">
<div class="rb-captions" aria-hidden="true">${rows}</div>
<div class="rb-area"><div class="rb-drawing" aria-hidden="true">${drawing}</div>${stops.map((stop) => stopHtml(stop, captions))}</div>
</form></div>
<details class="rb-table"><summary>All figures</summary>${gridHtml(grid)}</details>
</figure>`;
}

function stopHtml({ left, width, reading, printed = [] }: Stop, captions: Plot['captions']): Markup {
  const rows = printed.map((text, row) => rowHtml(text, captions[row]?.series));
  return html`<label class="rb-stop" style="left:${share(left)};width:${share(width)}"><input type="radio" name="stop" aria-label="${reading}"><span class="rb-printed" aria-hidden="true">${rows}</span></label><span class="rb-reading" aria-hidden="true">${reading}</span>`;
}

function rowHtml(text: string, series: number | undefined): Markup {
  return html`<span class="${series === undefined ? 'rb-axis' : seriesClass(series)}">${text}</span>`;
}

/** The values that get figures printed under them: round ones if there are enough, and never crowded. */
export function ticksAmong(values: readonly number[], range: number): Set<number> {
  const room = range / 16;
  const stride = roundStep(room);
  const round = values.filter((value) => value % stride === 0);
  const ticks = new Set<number>();
  let last = Number.NEGATIVE_INFINITY;
  for (const value of stride > 1 && round.length >= 5 ? round : values) {
    if (value - last < room) continue;
    ticks.add(value);
    last = value;
  }
  return ticks;
}
