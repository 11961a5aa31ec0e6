import type { Chip } from '../adventure/chip.ts';
import type { Work } from '../play/work.ts';
import { type Content, html, type Markup } from '../report/html/markup.ts';
import { reportsHtml } from '../report/html/report.ts';
import type { Chart } from '../report/report.ts';
import { wordsOf } from '../script/comments.ts';
import { parseScript } from '../script/parse.ts';
import { splitLines } from '../text.ts';
import type { Forecast, Odds } from './odds.ts';

const MOST_POINTS = 7;

/** A roll cell: each line with its odds beside it, and the GM's remark on it. */
export function* cellHtml(text: string, forecast: Forecast): Work<Markup> {
  const understood = new Map(parseScript(text).lines.map((line) => [line.span.line, line]));
  const rows: Content[] = [];
  for (const [at, typed] of splitLines(text).entries()) {
    const line = understood.get(at);
    const { start, end } = wordsOf(typed);
    const remark = typed.slice(end).replace(/^\s*\/*\s*/, '');
    if (start === end && !remark) continue;
    const odds = line && (yield* forecast.of(line));
    const said = html`<span class="said">${typed.slice(start, end)}</span>`;
    const remarked = remark && html`<span class="remark">${remark}</span>`;
    const chances = odds && oddsHtml(odds, line.odds || line.main.slots.foes !== undefined);
    rows.push(html`<div class="roll">${said} ${remarked} ${chances}</div>`);
  }
  return html`<div class="rolls">${rows}</div>\n`;
}

/** An inline roll, with its value if it has been rolled. */
export function* chipHtml({ text, value }: Chip, forecast: Forecast): Work<Markup> {
  const [line] = parseScript(text).lines;
  const odds = line && (yield* forecast.of(line));
  const chances = odds && html` <span class="odds">${bracketed(odds.brief)}</span>`;
  return html`<span class="said">${text}${value && ` → ${value}`}</span>${chances}`;
}

function bracketed(words: string): string {
  return words.includes('(') ? `[${words}]` : `(${words})`;
}

function oddsHtml({ report: { outcome, charts = [] } }: Odds, isDrawn: boolean): Content {
  const drawn = isDrawn ? charts.flatMap(fitted).slice(0, 1) : [];
  return drawn.length > 0
    ? reportsHtml([{ outcome, charts: drawn }])
    : html`<span class="odds">${outcome}</span>`;
}

/** What a column of print has room for. */
function fitted(chart: Chart): Chart[] {
  if (chart.kind !== 'balance') return chart.kind === 'outcomes' ? [chart] : [];
  const step = Math.ceil(chart.points.length / MOST_POINTS);
  return [{ ...chart, points: chart.points.filter((_, at) => at % step === 0) }];
}
