import { html, type Markup } from '../report/html/markup.ts';
import { REPORT_STYLE } from '../report/html/style.ts';
import type { StatBlock } from '../sheet/stat-block.ts';
import { statBlockHtml } from './stat-block.ts';
import { PAGE_STYLE } from './style.ts';

/** Nothing may run, and nothing may be fetched. */
const POLICY =
  "default-src 'none'; img-src data:; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'";

/** A module is set in columns on paper. Loose leaves are cut up and handed round. */
type Binding = 'module' | 'leaves';

/** `body` is HTML. */
export function page(title: string, binding: Binding, body: string): string {
  return `<!DOCTYPE html>
<html>
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="referrer" content="no-referrer">
<meta name="viewport" content="width=device-width, initial-scale=1">
${html`<title>${title}</title>`.source}
<style>${binding === 'module' ? REPORT_STYLE : ''}${PAGE_STYLE}</style>
</head>
<body>
<main class="${binding}">
${body}</main>
</body>
</html>
`;
}

export function sheetsHtml(blocks: readonly StatBlock[]): Markup {
  return html`<div class="sheets">\n${blocks.map(statBlockHtml)}</div>\n`;
}
