import type { Edition } from '../../../server/src/protocol.ts';

/** The page as it would print, or which of its stat blocks to scroll to. */
export type ToPreview = { readonly page: string; readonly edition: Edition } | { readonly reveal: number };

/** An empty message asks for the page. */
export interface FromPreview {
  readonly edition?: Edition;
  readonly print?: true;
}

const STYLE = `
html body { padding: 0; background: var(--vscode-editor-background); }
html main { max-width: 42em; padding: 0 16px; background: none; font-size: 16px; }
.stat-block { scroll-margin: 52px 0 12px; }
.sheets:not(:has(*))::before { content: "A character starts with a line such as # Brad."; color: var(--vscode-descriptionForeground); }
#tools {
  position: sticky; top: 0; display: flex; justify-content: space-between; align-items: center; padding: 8px 16px;
  color: var(--vscode-foreground); background: var(--vscode-editor-background); font: 13px var(--vscode-font-family);
}
#tools label { display: flex; align-items: center; gap: 4px; }
#print {
  padding: 4px 12px; border: 1px solid var(--vscode-button-border, transparent); border-radius: 3px; font: inherit;
  color: var(--vscode-button-foreground); background: var(--vscode-button-background); cursor: pointer;
}`;

// Only the page's parts are swapped, so that typing neither flickers nor loses the place.
const SCRIPT = `
const editor = acquireVsCodeApi();
const secrets = document.getElementById('secrets');
secrets.onchange = () => editor.postMessage({ edition: secrets.checked ? 'gm' : 'players' });
document.getElementById('print').onclick = () => editor.postMessage({ print: true });
addEventListener('message', ({ data }) => {
  if ('reveal' in data) return document.querySelectorAll('.stat-block')[data.reveal]?.scrollIntoView({ block: 'nearest' });
  const page = new DOMParser().parseFromString(data.page, 'text/html');
  document.getElementById('look').textContent = page.querySelector('style').textContent;
  document.querySelector('main').replaceWith(page.querySelector('main'));
  secrets.checked = data.edition === 'gm';
});
editor.postMessage({});`;

export function previewShell(): string {
  const nonce = [...crypto.getRandomValues(new Uint32Array(4))].join('');
  return `<!DOCTYPE html>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'nonce-${nonce}'">
<style id="look"></style>
<style>${STYLE}</style>
<div id="tools">
  <label><input type="checkbox" id="secrets" checked> Notes and secrets</label>
  <button id="print">Print…</button>
</div>
<main></main>
<script nonce="${nonce}">${SCRIPT}</script>`;
}
