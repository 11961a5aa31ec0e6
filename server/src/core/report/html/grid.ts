import { html, type Markup } from './markup.ts';

const FIGURE = /^(?:[<>±+−-]?[\d.,]+%?|[–—-]?)$/;

/** The first row is the header. Columns of figures are set flush right. */
export function gridHtml([header = [], ...rows]: readonly (readonly string[])[]): Markup {
  const kinds = header.map((_, column) =>
    rows.every((row) => FIGURE.test(row[column] ?? '')) ? 'rb-figures' : 'rb-words',
  );
  const heads = header.map((text, column) => html`<th scope="col" class="${kinds[column]}">${text}</th>`);
  const body = rows.map(
    (row) => html`<tr>${row.map((text, column) => html`<td class="${kinds[column]}">${text}</td>`)}</tr>`,
  );
  return html`<div class="rb-scroll"><table class="rb-grid"><thead><tr>${heads}</tr></thead><tbody>${body}</tbody></table></div>`;
}
