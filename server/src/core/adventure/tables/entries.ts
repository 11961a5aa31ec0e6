import type { Token } from 'markdown-it';
import { readChip } from '../chip.ts';
import { parseInline } from '../markdown.ts';
import { type Entry, entryText } from '../random-table.ts';

const MARKUP = /[\\`*_~[<&\n]|==/;
/** `[[Note|words]]`, `==words==` and a footnote's mark, which CommonMark takes for text. */
const DIALECT = /\[\[(?:[^[\]|]*\|)?([^[\]]+)\]\]|==(?=\S)([^=]+)(?<=\S)==|\[\^[^[\]\s]+\]/g;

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
  if (type === 'text') return content.replace(DIALECT, '$1$2');
  if (type !== 'html_inline') return content;
  if (/^<br\b/i.test(content)) return ' ';
  return /^<(?:!--|\/?(?:b|i|u|em|strong|span|sub|sup|a)\b)/i.test(content) ? '' : content;
}
