import { linesOf, parseMarkdown } from '../adventure/markdown.ts';
import type { Omission } from './edition.ts';

const CLOSERS: ReadonlyMap<string, string> = new Map([
  ['<!--', '-->'],
  ['%%', '%%'],
]);
const OPENER = /<!--|%%/g;
const OPENER_OR_CODE = /<!--|%%|\\`|(?<!`)(`{1,3})[^`\n]+\1(?!`)/g;
const QUOTE_MARKS = /^[ \t>]*/;
/** Addresses hold `//` too, and `[//]: # (…)` is a definition, which shows nothing. */
const ADDRESS_OR_REMARK = /\b(?:https?|ftp):\/\/|\]\((?:data:[^\s)]*|\/\/)|\[\/\/\]:|(\/\/.*)/gi;

/** What becomes of a comment that is never closed. Where a secret is at stake, it hides all the rest. */
export type Unclosed = 'hides' | 'shows';

/** A comment that may be none, as it is never closed, or starts as in `50%% off`. */
export interface Doubt extends Required<Omission> {
  readonly lastLine: number;
}

type Tell = (doubt: Doubt) => void;

interface Comment {
  readonly opener: string;
  readonly closer: string;
  readonly line: number;
  readonly before: string;
  readonly quoted: boolean;
}

/** Markdown without its front matter and comments. Code is left alone, and every line keeps its number. */
export function withoutComments(text: string, unclosed: Unclosed, tell?: Tell): string {
  const { lines, tokens, frontMatter } = parseMarkdown(text);
  const isCode = new Uint8Array(lines.length);
  for (const token of tokens) if (token.type === 'fence') isCode.fill(1, ...linesOf(token));
  const body = lines.map((line, at) => (at < frontMatter ? '' : line));
  return cut(body, unclosed, (at) => (isCode[at] ? undefined : OPENER_OR_CODE), tell).join('\n');
}

/** For what the players will hold, where even code is no place for a comment. */
export function withoutAnyComment(lines: readonly string[], tell?: Tell): string[] {
  return cut(lines, 'hides', () => OPENER, tell).map((line) =>
    line.replace(ADDRESS_OR_REMARK, (found, remark) => (remark ? '' : found)),
  );
}

function cut(
  lines: readonly string[],
  unclosed: Unclosed,
  patternOn: (at: number) => RegExp | undefined,
  tell?: Tell,
): string[] {
  const isClosed = unclosed === 'hides' ? (): boolean => true : closersIn(lines);
  let open: Comment | undefined;

  const left = lines.map((line, at) => {
    // A quote stays one quote when a comment takes lines out of its middle.
    let kept = open?.quoted ? quoteMarks(line) : '';
    const mayBeQuoted = [line, lines[at - 1] ?? ''].some((each) => quoteMarks(each).includes('>'));
    let from = 0;
    for (;;) {
      if (open) {
        const end = line.indexOf(open.closer, from);
        if (end < 0) return kept;
        from = end + open.closer.length;
        if (looksStray(open, at)) tell?.(doubtOf(open, at, 'up to the next one'));
        open = undefined;
      }
      const found = findFrom(line, from, patternOn(at));
      if (!found) return kept + line.slice(from);
      const after = found.index + found[0].length;
      const closer = CLOSERS.get(found[0]);
      if (closer && isClosed(closer, at, after))
        open = {
          opener: found[0],
          closer,
          line: at,
          before: line.slice(0, found.index),
          quoted: mayBeQuoted,
        };
      kept += line.slice(from, open ? found.index : after);
      from = after;
    }
  });
  if (open) tell?.(doubtOf(open, lines.length, 'after it'));
  return left;
}

/** One that is meant stands apart from any number, and starts its line if it runs on to others. */
function looksStray({ opener, line, before }: Comment, lastLine: number): boolean {
  return opener === '%%' && (/\d/.test(before.slice(-1)) || (lastLine > line && /[^\s>]/.test(before)));
}

function doubtOf({ opener, line }: Comment, lastLine: number, reach: string): Doubt {
  return { line, lastLine, message: `${opener} starts a comment, so all ${reach} is left out.` };
}

/** Tells whether a closer comes anywhere after a place. */
function closersIn(lines: readonly string[]): (closer: string, line: number, from: number) => boolean {
  const lastOf = (closer: string): readonly [number, number] => {
    const line = lines.findLastIndex((each) => each.includes(closer));
    return [line, lines[line]?.lastIndexOf(closer) ?? -1];
  };
  const last = new Map([...CLOSERS.values()].map((closer) => [closer, lastOf(closer)]));
  return (closer, line, from) => {
    const [lastLine, start] = last.get(closer) ?? [-1, -1];
    return lastLine > line || (lastLine === line && start >= from);
  };
}

function quoteMarks(line: string): string {
  return QUOTE_MARKS.exec(line)?.[0] ?? '';
}

function findFrom(line: string, from: number, pattern: RegExp | undefined): RegExpExecArray | null {
  if (!pattern) return null;
  pattern.lastIndex = from;
  return pattern.exec(line);
}
