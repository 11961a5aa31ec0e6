import type { Token } from 'markdown-it';
import { readChip } from '../chip.ts';
import { parseInline } from '../markdown.ts';
import { type Entry, entryText } from '../random-table.ts';
import { noteName, WIKILINK } from '../wikilink.ts';

const MARKUP = /[\\`*_~[<&\n]|==/;
const WIKILINKS = new RegExp(WIKILINK, 'g');
const HIGHLIGHT = /==(?=\S)([^=]+)(?<=\S)==/g;
const FOOTNOTE_MARK = /\[\^[^[\]\s]+\]/g;

/** Markdown as the words that it shows, with its inline rolls set apart. */
export function readEntry(content: string): Entry {
  if (!MARKUP.test(content)) return content === '' ? [] : [content];
  const entry: Entry[number][] = [];
  for (const token of parseInline(content)) {
    const chip = token.type === 'code_inline' ? readChip(token.content) : undefined;
    const last = entry.at(-1);
    if (chip) entry.push({ roll: chip.text });
    else if (typeof last === 'string') entry[entry.length - 1] = last + wordsOf(token);
    else entry.push(wordsOf(token));
  }
  return entry.filter((piece) => piece !== '');
}

export function plainText(content: string): string {
  return entryText(readEntry(content)).trim();
}

/** Brackets that are no line break or comment are more often a blank to fill in, `<name>`, than HTML. */
function wordsOf({ type, content }: Token): string {
  if (type === 'softbreak' || type === 'hardbreak') return ' ';
  if (type === 'text') return withoutDialect(content);
  if (type !== 'html_inline') return content;
  if (/^<br\b/i.test(content)) return ' ';
  return /^<(?:!--|\/?(?:b|i|u|em|strong|span|sub|sup|a)\b)/i.test(content) ? '' : content;
}

/** CommonMark takes what Obsidian adds for text. */
function withoutDialect(text: string): string {
  return text
    .replace(WIKILINKS, (_, embeds, target, words) => (!embeds && words) || noteName(target))
    .replace(HIGHLIGHT, '$1')
    .replace(FOOTNOTE_MARK, '');
}
