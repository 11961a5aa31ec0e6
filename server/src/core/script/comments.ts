import { splitLines } from '../text.ts';

const BULLET = /^[\s\uFEFF]*(?:(?:[-*•‣◦–—]|\d+[.)])\s+)?/;
const UP_TO_COMMENT = /^(?:"[^"]*"|“[^“”]*”|(?!\/\/)[\s\S])*/;

/** Where a line's words are, without a bullet before them or a comment after them. */
export function wordsOf(line: string): { readonly start: number; readonly end: number } {
  const start = BULLET.exec(line)?.[0].length ?? 0;
  const code = line.includes('//') ? (UP_TO_COMMENT.exec(line)?.[0] ?? '') : line;
  return { start, end: Math.max(start, code.trimEnd().length) };
}

/** The lines of a cell that roll, as their reports repeat them. */
export function rollLines(cell: string): string[] {
  return splitLines(cell).flatMap((line) => {
    const { start, end } = wordsOf(line);
    return start < end ? [line.slice(start, end)] : [];
  });
}
