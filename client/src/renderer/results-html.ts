import { readResult } from '../../../server/src/core/adventure/saved-result.ts';
import type { Result } from '../../../server/src/core/play/result.ts';
import { html, type Markup } from '../../../server/src/core/report/html/markup.ts';
import { reportsHtml } from '../../../server/src/core/report/html/report.ts';
import { counted } from '../../../server/src/core/report/numbers.ts';
import { outcomeOf } from '../adventure/played.ts';
import type { Mark } from './messages.ts';

const MOST_EARLIER_ROWS = 4;

/** A cell's results: the newest in full, under a folded row for each earlier one. */
export function resultsHtml(fences: readonly string[]): Markup {
  const readings = fences.map((fence) => ({ fence, ...readResult(fence) }));
  const results = readings.flatMap((reading) => ('result' in reading ? reading.result : []));
  const unreadable = readings.map(
    (reading) => 'unreadable' in reading && unreadableHtml(reading.unreadable, reading.fence),
  );
  const newest = results.pop();
  const oldest =
    results.length > MOST_EARLIER_ROWS ? results.splice(0, results.length - MOST_EARLIER_ROWS + 1) : [];
  const folded =
    oldest.length > 0 &&
    html`<details class="rb-oldest"><summary>${counted(oldest.length, 'earlier result')}</summary>${oldest.map(earlierHtml)}</details>`;
  return html`<div class="rb-results">${unreadable}${folded}${results.map(earlierHtml)}${newest && newestHtml(newest)}</div>`;
}

function newestHtml(result: Result): Markup {
  return html`<div class="rb-result rb-newest">${actionsHtml(result)}${reportsHtml(result.reports)}<div class="rb-marks" data-id="${result.id}"></div></div>`;
}

function earlierHtml(result: Result): Markup {
  return html`<div class="rb-result rb-earlier">${actionsHtml(result)}<details><summary>${outcomeOf(result)} <span class="rb-marks" data-id="${result.id}"></span></summary>${reportsHtml(result.reports)}</details></div>`;
}

function actionsHtml({ id, place }: Result): Markup {
  return html`<div class="rb-actions">
<button type="button" data-action="correct" data-id="${id}" title="Roll the cell as it reads now, with the same dice and in the same place">Correct</button>
<button type="button" data-action="takeBack" data-id="${id}" title="Undo this result">Take back</button>
<span class="rb-place" title="Its place in the order of play">#${place}</span>
</div>`;
}

function unreadableHtml(reason: string, fence: string): Markup {
  return html`<details class="rb-unreadable"><summary>${reason}</summary><pre>${fence}</pre></details>`;
}

export function marksHtml(marks: readonly Mark[]): Markup {
  return html`${marks.map(({ kind, message }) => html`<span class="rb-mark rb-mark-${kind}">${message}</span> `)}`;
}
