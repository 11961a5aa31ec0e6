import type { Env, MarkdownIt, StateCore, Token } from 'markdown-it';
import { type Chip, readChip } from '../../adventure/chip.ts';
import { capitalized } from '../steps.ts';
import { type Content, html, type Markup } from './markup.ts';

export interface ProseOptions {
  /** Whether the text that is being rendered is an adventure's. */
  applies(env: Env): boolean;
  /** Whether to box every other callout too, such as `> [!NOTE]`. An editor has its own ways with those. */
  readonly callouts?: boolean;
  /** What makes a chip more than a picture, where it can be rolled. */
  chipAttributes?(chip: Chip, env: Env): Content;
}

const BOX_MARK = /^\[!(?:READ\][+-]?\s*|([\w-]+)\][+-]?[ \t]*(.*)\n?)/i;

/** Teaches markdown-it an adventure's inline rolls, read-aloud text and handouts. */
export function adventureProse(
  markdown: MarkdownIt,
  { applies, callouts = false, chipAttributes }: ProseOptions,
): MarkdownIt {
  markdown.core.ruler.after('block', 'rollbook_boxes', (state) => {
    if (applies(state.env)) state.tokens = state.tokens.flatMap((_, at) => withBoxTitle(state, at, callouts));
  });
  const { rules } = markdown.renderer;
  const plain = rules.code_inline;
  rules.code_inline = (tokens, at, options, env = {}, renderer) => {
    const chip = applies(env) && readChip(tokens[at]?.content ?? '');
    if (chip) return chipHtml(chip, chipAttributes?.(chip, env)).source;
    return plain?.(tokens, at, options, env, renderer) ?? '';
  };
  return markdown;
}

function chipHtml({ text, value }: Chip, attributes: Content): Markup {
  const rolled = value && html` <span class="rb-chip-value">→ ${value}</span>`;
  return html`<span class="rb-chip" ${attributes}><span class="rb-chip-roll">${text}</span>${rolled}</span>`;
}

/** The token at a place; and if it opens a box, the box's title, which is taken out of its first paragraph. */
function withBoxTitle(state: StateCore, at: number, callouts: boolean): Token[] {
  const [quote, paragraph, words, closing] = state.tokens.slice(at, at + 4);
  if (quote?.type !== 'blockquote_open' || paragraph?.type !== 'paragraph_open' || !words || !closing) {
    return state.tokens.slice(at, at + 1);
  }
  const [mark, kind = 'read', title = ''] = BOX_MARK.exec(words.content) ?? [];
  const box = boxOf(kind.toLowerCase(), title);
  if (mark === undefined || (box.style === 'rb-callout' && !callouts)) return [quote];
  words.content = words.content.slice(mark.length);
  paragraph.hidden = closing.hidden = words.content === '';
  if (box.style === 'rb-callout') quote.attrSet('data-callout', kind.toLowerCase());
  quote.attrJoin('class', `rb-boxed ${box.style}`);
  return [quote, ...titleTokens(state, box.title)];
}

function boxOf(kind: string, title: string): { readonly style: string; readonly title: string } {
  if (kind === 'read') return { style: 'rb-read', title: 'Read aloud' };
  if (kind === 'handout') return { style: 'rb-handout', title: title ? `Handout: ${title}` : 'Handout' };
  return { style: 'rb-callout', title: title || capitalized(kind) };
}

function titleTokens({ Token }: StateCore, title: string): Token[] {
  const opening = new Token('paragraph_open', 'p', 1);
  opening.attrSet('class', 'rb-boxed-title');
  const words = Object.assign(new Token('inline', '', 0), { content: title, children: [] });
  return [opening, words, new Token('paragraph_close', 'p', -1)];
}
