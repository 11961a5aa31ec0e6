import { percent } from '../numbers.ts';
import type { Chart } from '../report.ts';
import { html, type Markup } from './markup.ts';
import { seriesClass, share } from './plot.ts';

const COLORS: ReadonlyMap<string, string> = new Map([
  ['success', 'rb-good'],
  ['win', 'rb-good'],
  ['unhurt', 'rb-even'],
  ['draw', 'rb-even'],
  ['wounded', 'rb-hurt'],
  ['out', 'rb-bad'],
  ['failure', 'rb-bad'],
  ['lose', 'rb-grave'],
  ['dead', 'rb-grave'],
]);

/** One bar cut into shares. The legend holds every figure, so the bar itself needs no reading. */
export function outcomesHtml({ shares }: Extract<Chart, { kind: 'outcomes' }>): Markup {
  const parts = shares.map(([name, chance], index) => ({
    name,
    chance,
    color: COLORS.get(name.toLowerCase()) ?? seriesClass(index),
  }));
  const segments = parts
    .filter(({ chance }) => chance > 0)
    .map(
      ({ name, chance, color }) =>
        html`<span class="${color}" style="width:${share(chance)}" title="${name} ${percent(chance)}"></span>`,
    );
  const keys = parts.map(
    ({ name, chance, color }) =>
      html`<span class="rb-key ${color}">${name} <b>${percent(chance)}</b></span> `,
  );
  const reading = parts.map(({ name, chance }) => `${name} ${percent(chance)}`).join(', ');
  return html`<div class="rb-chart rb-outcomes" role="img" tabindex="0" aria-label="Outcomes: ${reading}"><div class="rb-shares">${segments}</div><div class="rb-legend">${keys}</div></div>`;
}
