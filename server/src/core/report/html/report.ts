import { addTo } from '../../lists.ts';
import type { Chart, Report, Step } from '../report.ts';
import { balanceHtml } from './balance.ts';
import { diceHtml } from './dice.ts';
import { distributionHtml, type Series } from './distribution.ts';
import { gridHtml } from './grid.ts';
import { type Content, html, type Markup, spaced } from './markup.ts';
import { outcomesHtml } from './outcomes.ts';

/** The reports of one cell. They need `REPORT_STYLE`, and no script. */
export function reportsHtml(reports: readonly Report[]): Markup {
  const shared = [...distributionsOf(reports)].filter(([, series]) => series.length > 1);
  const drawn = new Set<Chart>(shared.flatMap(([, series]) => series.map(({ chart }) => chart)));
  const own = reports.map((report) =>
    reportHtml({ ...report, charts: report.charts?.filter((chart) => !drawn.has(chart)) }),
  );
  return html`<div class="rb-reports">${own}${shared.map(([of, series]) => distributionHtml(of, series))}</div>`;
}

/** Distributions share a chart if they measure the same thing. */
function distributionsOf(reports: readonly Report[]): Map<string, Series[]> {
  const groups = new Map<string, Series[]>();
  for (const { line, outcome, charts = [] } of reports) {
    for (const chart of charts) {
      if (chart.kind !== 'distribution') continue;
      addTo(groups, chart.of, { name: line?.replace(/^\s*odds\s+/i, '') ?? outcome, chart });
    }
  }
  return groups;
}

function reportHtml(report: Report): Markup {
  const { line, outcome, tone = 'plain', steps = [], charts = [], grid, parts = [] } = report;
  const typed = line !== undefined && line !== outcome && html`<span class="rb-line">${line}</span>`;
  const head = html`<span class="rb-outcome">${outcome}</span> ${typed}`;
  const rows = steps.length > 0 && html`<div class="rb-steps">${steps.map(stepHtml)}</div>`;
  const body = html`${rows}${charts.map(chartHtml)}${grid && gridHtml(grid)}${parts.map(reportHtml)}`;
  const brief = line === undefined && steps.length === 1 && !grid && charts.length + parts.length === 0;
  return report.folded && body.source !== ''
    ? html`<details class="rb-report rb-${tone}"><summary class="rb-head">${head}</summary>${body}</details>`
    : html`<div class="rb-report rb-${tone}${brief && ' rb-brief'}"><div class="rb-head">${head}</div>${body}</div>`;
}

function stepHtml([label, ...parts]: Step): Markup {
  const row = spaced(parts.map((part) => (typeof part === 'string' ? part : diceHtml(part))));
  return html`${label !== '' && html`<span class="rb-label">${label}</span> `}<span class="rb-parts">${row}</span> `;
}

function chartHtml(chart: Chart): Content {
  switch (chart.kind) {
    case 'distribution':
      return distributionHtml(chart.of, [{ name: chart.of, chart }]);
    case 'outcomes':
      return outcomesHtml(chart);
    case 'balance':
      return balanceHtml(chart);
  }
}
