import type { Entry, RandomTable, Row } from '../adventure/random-table.ts';
import { type Content, html, type Markup } from '../report/html/markup.ts';
import { figure } from '../report/numbers.ts';

/** A table from another file of the campaign. */
export function randomTableHtml({ name, die, columns, rows }: RandomTable): Markup {
  const body = rows.map(
    (row) =>
      html`<tr><td>${rangeOf(row)}</td>${row.entries.map((entry) => html`<td>${entryHtml(entry)}</td>`)}</tr>\n`,
  );
  return html`<table><caption>${name}</caption>
<thead><tr>${[die, ...columns].map((title) => html`<th>${title}</th>`)}</tr></thead>
<tbody>${body}</tbody></table>\n`;
}

function rangeOf({ from, to }: Row): string {
  if (from === to) return figure(from);
  if (!Number.isFinite(to)) return `${figure(from)}+`;
  return Number.isFinite(from) ? `${figure(from)}–${figure(to)}` : `≤${figure(to)}`;
}

function entryHtml(entry: Entry): Content {
  return entry.map((piece) =>
    typeof piece === 'string' ? piece : html`<span class="said">${piece.roll}</span>`,
  );
}
