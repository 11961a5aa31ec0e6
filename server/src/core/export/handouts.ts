import { linesOf, parseMarkdown } from '../adventure/markdown.ts';
import { plainText } from '../adventure/tables/entries.ts';
import { withoutMark } from '../edits.ts';
import { fold, nearest } from '../names.ts';
import { Refusal } from '../problem.ts';
import { listed } from '../report/numbers.ts';
import { splitLines } from '../text.ts';
import { type Doubt, withoutAnyComment, withoutComments } from './comments.ts';
import type { Omission } from './edition.ts';
import { type QuotedLine, sift } from './sift.ts';

export interface Handout {
  /** What the GM picks it by: plain text that no other has. One with no title goes by its number. */
  readonly title: string;
  /** The line of its mark. */
  readonly line: number;
  /** The Markdown that the players may read, a line for each of its lines. The first is its heading. */
  readonly text: string;
  readonly omissions: readonly Omission[];
}

/** A handout as it stands in its quote. */
interface Quoted {
  readonly line: number;
  readonly heading: string;
  readonly lines: QuotedLine[];
}

const CALLOUT = /^\s*\[!([^[\]]*)\][+-]?(.*)/;
const QUOTE_MARK = /^[ \t]*> ?/;
const BULLETS = /^(?:\s*(?:[-*+]|\d+[.)])\s)+/;

function findHandouts(text: string): Handout[] {
  const doubts: Doubt[] = [];
  const quoted = quotedHandouts(text, doubts).sort((a, b) => a.line - b.line);
  return numbered(quoted.map((each, index) => handoutOf(each, `Handout ${index + 1}`, doubts)));
}

export function handoutTitles(text: string): string[] {
  return findHandouts(text).map(({ title }) => title);
}

function handoutOf({ line, heading, lines }: Quoted, untitled: string, doubts: readonly Doubt[]): Handout {
  const omissions: Omission[] = doubts
    .filter((doubt) => doubt.lastLine >= line && doubt.line <= line + lines.length)
    .map(({ line, message }) => ({ line, message }));
  const omit = (at: number, message: string): void => void omissions.push({ line: line + at, message });
  const [typed = '', ...body] = withoutAnyComment([heading, ...lines.map(({ text }) => text)], (doubt) =>
    omit(doubt.line, doubt.message),
  );
  const title = plainText(typed);
  const kept = sift(
    title ? typed : untitled,
    lines.map((each, at) => ({ ...each, text: body[at] ?? '' })),
    omit,
  );
  return { title: title || untitled, line, text: kept.join('\n'), omissions };
}

/** The second `Letter` is `Letter 2`, or the next number that is no other handout's title. */
function numbered(handouts: readonly Handout[]): Handout[] {
  const taken = new Set(handouts.map(({ title }) => fold(title)));
  const counts = new Map<string, number>();
  return handouts.map((handout) => {
    const key = fold(handout.title);
    let number = (counts.get(key) ?? 0) + 1;
    while (number > 1 && taken.has(`${key} ${number}`)) number++;
    counts.set(key, number);
    return number === 1 ? handout : { ...handout, title: `${handout.title} ${number}` };
  });
}

/** In the order of the adventure. */
export function pickHandouts(text: string, titles: readonly string[]): Handout[] {
  const all = findHandouts(text);
  const known = new Set(all.map(({ title }) => fold(title)));
  const keyOf = (title: string): string => fold(known.has(fold(title)) ? title : plainText(title));
  const unknown = titles.find((title) => !known.has(keyOf(title)));
  if (unknown !== undefined) throw unknownHandout(unknown, handoutTitles(text));
  const wanted = new Set(titles.map(keyOf));
  return all.filter(({ title }) => wanted.has(fold(title)));
}

function unknownHandout(title: string, titles: readonly string[]): Refusal {
  const meant = nearest(title, titles);
  const advice =
    titles.length === 0
      ? 'A handout is a quote that starts with "> [!HANDOUT] Title".'
      : `There ${titles.length > 1 ? 'are' : 'is'} ${listed(titles.map((each) => `"${each}"`))}.`;
  return new Refusal(
    'unknown-name',
    `No handout is titled "${title}". ${meant ? `Did you mean "${meant}"?` : advice}`,
  );
}

/** CommonMark says how far a quote runs. Within it, a handout runs to the mark of the next callout. */
function quotedHandouts(text: string, doubts: Doubt[]): Quoted[] {
  const typed = splitLines(withoutMark(text));
  const { lines, tokens } = parseMarkdown(withoutComments(text, 'hides', (doubt) => doubts.push(doubt)));
  const handouts: Quoted[] = [];
  let depth = 0;
  for (const token of tokens) {
    if (token.type.startsWith('blockquote_')) depth += token.nesting;
    if (token.type !== 'blockquote_open') continue;
    const [start, end] = linesOf(token);
    let current: Quoted | undefined;
    for (let line = start; line < end; line++) {
      const isQuoted = unquote(typed[line] ?? '', depth, line === start) !== undefined;
      const content = isQuoted ? unquote(lines[line] ?? '', depth, line === start) : undefined;
      const [mark, kind = '', heading = ''] = CALLOUT.exec(content ?? '') ?? [];
      if (mark === undefined)
        current?.lines.push({ text: content ?? lines[line] ?? '', isQuoted: content !== undefined });
      else current = fold(kind) === 'handout' ? { line, heading, lines: [] } : undefined;
      if (current?.line === line) handouts.push(current);
    }
  }
  return handouts;
}

/** The first line of a quote may also open the list item that holds it. */
function unquote(line: string, depth: number, isFirst: boolean): string | undefined {
  let rest = line;
  for (let level = 0; level < depth; level++) {
    if (isFirst) rest = rest.replace(BULLETS, '');
    const mark = QUOTE_MARK.exec(rest);
    if (!mark) return undefined;
    rest = rest.slice(mark[0].length);
  }
  return rest;
}
