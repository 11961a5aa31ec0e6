import type { Env, MarkdownIt } from 'markdown-it';
import type { ActivationFunction, OutputItem } from 'vscode-notebook-renderer';
import { html } from '../../../server/src/core/report/html/markup.ts';
import { adventureProse } from '../../../server/src/core/report/html/prose.ts';
import css from '../../media/prose.css' with { type: 'text' };
import { listenToChips } from './chip-events.ts';
import type { FromChips } from './messages.ts';

const FRONT_MATTER = /^---\n([^\s:][^:\n]*:[\s\S]*?)\n---(?=\n|$)/;

/** VS Code loads this into every kind of notebook, so it acts only once it knows that this one is an adventure. */
export const activate: ActivationFunction = async (context) => {
  const post = (message: FromChips): void => context.postMessage?.(message);
  const proseOfCell = new Map<string, string>();
  let isAdventure = false;

  function applies(env: Env): boolean {
    isAdventure ||= 'rollbook' in Object(cellOf(env)?.metadata);
    return isAdventure;
  }

  function extend(markdown: MarkdownIt): void {
    markdown.core.ruler.before('block', 'rollbook_cell', (state) => {
      const cell = cellOf(state.env);
      if (!cell || !applies(state.env)) return;
      proseOfCell.set(cell.id, cell.text());
      state.src = state.src.replace(FRONT_MATTER, '~~~~yaml\n$1\n~~~~');
    });
    // Restricted Mode strips <button>.
    adventureProse(markdown, {
      applies,
      chipAttributes: ({ text }, env) =>
        html`role="button" tabindex="0" title="Roll ${text}" data-roll="${text}" data-cell="${cellOf(env)?.id}"`,
    });
  }

  // The cells of a new notebook have no metadata to go by.
  context.onDidReceiveMessage?.(() => {
    isAdventure = true;
  });
  post({ action: 'identify' });
  addStyle();
  listenToChips((cell, chip) => post({ action: 'roll', prose: proseOfCell.get(cell) ?? '', chip }));
  const renderer = await context.getRenderer('vscode.markdown-it-renderer');
  if (typeof renderer?.extendMarkdownIt === 'function') renderer.extendMarkdownIt(extend);
  return undefined;
};

function cellOf(env: Env & { outputItem?: OutputItem }): OutputItem | undefined {
  return env.outputItem;
}

/** Each cell is a shadow root, into which VS Code copies these templates. */
function addStyle(): void {
  const template = Object.assign(document.createElement('template'), { className: 'markdown-style' });
  template.content.append(Object.assign(document.createElement('style'), { textContent: css }));
  document.head.append(template);
}
