import { linesOf, parseMarkdown } from '../adventure/markdown.ts';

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

/** Markdown without its front matter and comments. Code is left alone, and every line keeps its number. */
export function withoutComments(text: string, unclosed: Unclosed): string {
  const { lines, tokens, frontMatter } = parseMarkdown(text);
  const isCode = new Uint8Array(lines.length);
  for (const token of tokens) if (token.type === 'fence') isCode.fill(1, ...linesOf(token));
  const body = lines.map((line, at) => (at < frontMatter ? '' : line));
  return cut(body, unclosed, (at) => (isCode[at] ? undefined : OPENER_OR_CODE)).join('\n');
}

/** For what the players will hold, where even code is no place for a comment. */
export function withoutAnyComment(lines: readonly string[]): string[] {
  return cut(lines, 'hides', () => OPENER).map((line) =>
    line.replace(ADDRESS_OR_REMARK, (found, remark) => (remark ? '' : found)),
  );
}

function cut(
  lines: readonly string[],
  unclosed: Unclosed,
  patternOn: (at: number) => RegExp | undefined,
): string[] {
  const isClosed = unclosed === 'hides' ? (): boolean => true : closersIn(lines);
  let open: { closer: string; quoted: boolean } | undefined;

  return lines.map((line, at) => {
    // A quote stays one quote when a comment takes lines out of its middle.
    let kept = open?.quoted ? quoteMarks(line) : '';
    const mayBeQuoted = [line, lines[at - 1] ?? ''].some((each) => quoteMarks(each).includes('>'));
    let from = 0;
    for (;;) {
      if (open) {
        const end = line.indexOf(open.closer, from);
        if (end < 0) return kept;
        from = end + open.closer.length;
        open = undefined;
      }
      const found = findFrom(line, from, patternOn(at));
      if (!found) return kept + line.slice(from);
      const after = found.index + found[0].length;
      const closer = CLOSERS.get(found[0]);
      if (closer && isClosed(closer, at, after)) open = { closer, quoted: mayBeQuoted };
      kept += line.slice(from, open ? found.index : after);
      from = after;
    }
  });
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
