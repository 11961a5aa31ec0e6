import type { Fix } from '../problem.ts';
import { replacing } from '../text.ts';
import type { Cursor } from './cursor.ts';
import type { Name } from './syntax.ts';

const QUOTED = /"([^"]*)"|“([^”]*)”/y;
const OPEN_QUOTE = /["“]/y;
const MOST_WORDS = 8;

/** A dash belongs to a name unless a number follows it, which makes it a modifier. */
const NAME_WORD = /(?:[^\s,:"“”+=\-−–]|[-−–](?!\s*\d))+/y;

/** A table is named by a heading, which may well be "Room 1: Levels 1-4". */
const TITLE_WORD = /(?![-−–]\d+\s*(?:,|$))(?:[^\s,+]|\+(?!\s*\d))+/y;

/** Reads a quoted name, or the words up to punctuation, a modifier or one of `stops`. */
export function readName(cursor: Cursor, stops: readonly string[], what: string): Name | undefined {
  return read(cursor, stops, what, NAME_WORD);
}

export function readTitle(cursor: Cursor, stops: readonly string[], what: string): Name | undefined {
  return read(cursor, stops, what, TITLE_WORD);
}

function read(cursor: Cursor, stops: readonly string[], what: string, word: RegExp): Name | undefined {
  const start = cursor.at;
  const quoted = cursor.take(QUOTED);
  if (quoted) {
    const text = (quoted[1] ?? quoted[2] ?? '').trim();
    if (text) return { text, span: cursor.spanFrom(start), quoted: true };
    cursor.moveTo(start);
  } else if (cursor.peek(OPEN_QUOTE)) {
    return cursor.expected('This quote is never closed. End the name with another ".', () => closing(cursor));
  }

  const words: string[] = [];
  for (let next = cursor.peek(word); next; next = cursor.peek(word)) {
    if (stops.includes(next[0].toLowerCase())) break;
    words.push(next[0]);
    cursor.take(word);
  }
  return words.length > 0 ? { text: words.join(' '), span: cursor.spanFrom(start) } : cursor.expected(what);
}

/** The quote may end after any word up to a comma. Those places that make no line are weeded out later. */
function closing({ text, line, at }: Cursor): Fix[] {
  const rest = text.slice(at).replace(/,.*/, '');
  const closer = rest.startsWith('“') ? '”' : '"';
  return [...rest.matchAll(/(?<=[^\s"“])(?=\s|$)/g)].slice(0, MOST_WORDS).map(({ index }) => ({
    title: `Change to ${rest.slice(0, index)}${closer}`,
    edits: [replacing({ line, start: at + index, end: at + index }, closer)],
  }));
}
