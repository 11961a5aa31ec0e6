import type { MarkdownIt, StateCore, StateInline, Token } from 'markdown-it';
import footnote from 'markdown-it-footnote';
import mark from 'markdown-it-mark';
import { noteName, WIKILINK } from '../adventure/wikilink.ts';
import { slugOf } from './contents.ts';

/** The type of the token for `[[Note]]`, which has no words but the note's name. */
export const NOTE_NAME = 'note_name';

const WIKILINK_HERE = new RegExp(WIKILINK, 'y');
const LINE_BREAK = /<br ?\/?>/iy;
const TASK = /^\[([ xX])\](?=\s)/;
/** What Obsidian puts at the end of a block that something links to. */
const BLOCK_ID = /(?:^|\s)\^[a-z\d-]+$/i;

/** Teaches markdown-it what GitHub and Obsidian add to CommonMark. */
export function dialect(parser: MarkdownIt): void {
  parser.use(footnote).use(mark).set({ linkify: true });
  // `crypt.md` would pass for an address in Moldova.
  parser.linkify.set({ fuzzyLink: false });
  parser.inline.ruler.before('link', 'wikilink', wikilink);
  parser.inline.ruler.before('html_inline', 'line_break', lineBreak);
  parser.core.ruler.before('inline', 'block_marks', blockMarks);
  parser.renderer.rules.footnote_caption = (tokens, at) => String(Number(tokens[at]?.meta?.id) + 1);
}

/** What the footnote plug-in notes while parsing: for each `:label`, its number, or −1 until the text refers to it. */
export type Footnotes = { footnotes?: { refs?: Record<string, number> } };

/** The labels of the footnotes that are defined and never shown. */
export function unusedFootnotes({ footnotes }: Footnotes): string[] {
  return Object.entries(footnotes?.refs ?? {}).flatMap(([key, number]) => (number < 0 ? key.slice(1) : []));
}

function blockMarks({ tokens }: StateCore): void {
  for (const [at, token] of tokens.entries()) {
    if (token.type !== 'inline' || tokens[at - 1]?.type !== 'paragraph_open') continue;
    token.content = token.content.replace(BLOCK_ID, '');
    const item = tokens[at - 2];
    if (item?.type === 'list_item_open') markTask(item, token);
  }
}

function markTask(item: Token, words: Token): void {
  const [box, tick] = TASK.exec(words.content) ?? [];
  if (box === undefined) return;
  item.attrJoin('class', 'task');
  words.content = (tick === ' ' ? '☐' : '☑') + words.content.slice(box.length);
}

/** The one way to break a line in a table's cell. All other HTML stays text. */
function lineBreak(state: StateInline, silent: boolean): boolean {
  const found = take(state, LINE_BREAK);
  if (found && !silent) state.push('hardbreak', 'br', 0);
  return found !== undefined;
}

/** `![[map.png]]`, `[[Note]]`, `[[#Heading]]`, and any of them with `|words` to show. */
function wikilink(state: StateInline, silent: boolean): boolean {
  const [whole, embeds, target = '', words] = take(state, WIKILINK_HERE) ?? [];
  if (whole === undefined || silent) return whole !== undefined;
  if (embeds) {
    state.push('image', 'img', 0).attrSet('src', state.md.normalizeLink(target.trim()));
    return true;
  }
  const heading = /^#([^^].*)/.exec(target)?.[1];
  if (heading) state.push('link_open', 'a', 1).attrSet('href', state.md.normalizeLink(`#${slugOf(heading)}`));
  if (words) state.pending += words;
  else state.push(NOTE_NAME, '', 0).content = noteName(target);
  if (heading) state.push('link_close', 'a', -1);
  return true;
}

function take(state: StateInline, pattern: RegExp): RegExpExecArray | undefined {
  pattern.lastIndex = state.pos;
  const found = pattern.exec(state.src);
  if (!found || pattern.lastIndex > state.posMax) return undefined;
  state.pos = pattern.lastIndex;
  return found;
}
