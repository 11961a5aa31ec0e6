import { figure, percent } from '../numbers.ts';
import type { Chart } from '../report.ts';
import { type Content, html, type Markup } from './markup.ts';
import { plotHtml, seriesClass, share, ticksAmong } from './plot.ts';

/** Two curves over the number of foes: the chance to win, and the risk of a death. */
export function balanceHtml({ foe, points }: Extract<Chart, { kind: 'balance' }>): Markup {
  const ticks = ticksAmong([...points.keys()], points.length);
  const grid = points.map(([foes, win, death]) => [figure(foes), percent(win), percent(death)]);
  return plotHtml({
    title: `The chance to win and the risk of a death, by the number of ${foe}`,
    legend: ['Chance to win', 'Risk of a death'],
    drawing: [
      html`<span class="rb-level" style="bottom:50%">50%</span><span class="rb-level" style="bottom:100%">100%</span>`,
      [points.map(([, win]) => win), points.map(([, , death]) => death)].map(curveHtml),
    ],
    stops: points.map(([foes, win, death], index) => ({
      left: index / points.length,
      width: 1 / points.length,
      reading: `Against ${figure(foes)} ${foe}: ${percent(win)} to win, ${percent(death)} risk of a death`,
      printed: ticks.has(index) ? grid[index] : [],
    })),
    captions: [{ text: foe }, { text: 'Win', series: 0 }, { text: 'A death', series: 1 }],
    grid: [[foe, 'Chance to win', 'Risk of a death'], ...grid],
  });
}

function curveHtml(chances: readonly number[], series: number): Content {
  const dots = chances.map((chance, index) => ({ x: (index + 0.5) / chances.length, y: chance }));
  const line = dots.map(({ x, y }) => `${x.toFixed(4)},${(1 - y).toFixed(4)}`).join(' ');
  const color = seriesClass(series);
  return [
    html`<svg class="rb-curve ${color}" viewBox="0 0 1 1" preserveAspectRatio="none"><polyline points="${line}"/></svg>`,
    dots.map(
      ({ x, y }) => html`<span class="rb-dot ${color}" style="left:${share(x)};bottom:${share(y)}"></span>`,
    ),
  ];
}
