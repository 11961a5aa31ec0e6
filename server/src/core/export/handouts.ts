import { linesOf, parseMarkdown } from '../adventure/markdown.ts';
import { plainText } from '../adventure/tables/entries.ts';
import { withoutMark } from '../edits.ts';
import { fold, nearest } from '../names.ts';
import { Refusal } from '../problem.ts';
import { listed } from '../report/numbers.ts';
import { splitLines } from '../text.ts';
import { withoutAnyComment, withoutComments } from './comments.ts';
import type { Omission } from './edition.ts';

export interface Handout {
  /** Plain text. One with no title goes by its number. */
  readonly title: string;
  /** The line of its mark. */
  readonly line: number;
  /** The Markdown that the players may read, a line for each line below the mark. */
  readonly text: string;
  readonly omissions: readonly Omission[];
}

/** A handout as it stands in its quote. A line that lacks the quote's marks is undefined. */
interface Quoted {
  readonly line: number;
  readonly heading: string;
  readonly lines: (string | undefined)[];
}

const CALLOUT = /^\s*\[!([^[\]]*)\][+-]?(.*)/;
const INNER_CALLOUT = /^[\s>*+\d.)-]*\[![^[\]]*\]/;
const QUOTE_MARK = /^[ \t]*> ?/;
const BULLETS = /^(?:\s*(?:[-*+]|\d+[.)])\s)+/;
const GM_ONLY = /^\P{L}*(?:secrets?|notes|fate(?: rerolls)?)[*_\s]*[:：]/iu;

export function findHandouts(text: string): Handout[] {
  return quotedHandouts(text)
    .sort((a, b) => a.line - b.line)
    .map(({ line, heading, lines }, index) => {
      const [title = '', ...body] = withoutAnyComment([heading, ...lines.map((each) => each ?? '')]);
      const { kept, omissions } = sift(
        lines.map((each, at) => each && body[at]),
        line + 1,
      );
      return { title: plainText(title) || `Handout ${index + 1}`, line, text: kept.join('\n'), omissions };
    });
}

/** Each once: a title picks every handout that has it. */
export function handoutTitles(text: string): string[] {
  return [...new Map(findHandouts(text).map(({ title }) => [fold(title), title])).values()];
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
function quotedHandouts(text: string): Quoted[] {
  const typed = splitLines(withoutMark(text));
  const { lines, tokens } = parseMarkdown(withoutComments(text, 'hides'));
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
      if (mark === undefined) current?.lines.push(content);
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

/** Blanks the lines that may be the GM's. Each reason holds to the end of its paragraph, or of its inner quote. */
function sift(
  lines: readonly (string | undefined)[],
  first: number,
): { kept: string[]; omissions: Omission[] } {
  const omissions: Omission[] = [];
  let hiding = false;
  const kept = lines.map((content, at) => {
    const reason = reasonToHide(content);
    const startsParagraph = lines[at - 1]?.trim() === '' && /^[^\s>]/.test(content ?? '');
    if (startsParagraph) hiding = false;
    if (reason && !hiding) omissions.push({ line: first + at, message: reason });
    if (reason && content !== undefined) hiding = true;
    return hiding ? '' : (content ?? '');
  });
  return { kept, omissions };
}

function reasonToHide(content: string | undefined): string | undefined {
  if (content === undefined) return 'This line of a handout does not begin with >, so it is left out.';
  if (INNER_CALLOUT.test(content)) return 'This box inside a handout is left out.';
  return GM_ONLY.test(content)
    ? "This paragraph of a handout reads as the GM's, so it is left out."
    : undefined;
}
