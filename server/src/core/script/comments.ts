import type { Problem } from '../problem.ts';
import { replacing, splitLines } from '../text.ts';
import type { Line } from './syntax.ts';

const BULLET = /^[\s\uFEFF]*(?:(?:[-*•‣◦–—]|\d+[.)])\s+)?/;
const DASH_BEFORE_A_NUMBER = /^([\s\uFEFF]*)[-–—]\s+(?=[\d(]|d[\d%]|df\b)/i;
const UP_TO_COMMENT = /^(?:"[^"]*"|“[^“”]*”|(?!\/\/)[\s\S])*/;

/** Where a line's words are, without a bullet before them or a comment after them. */
export function wordsOf(line: string): { readonly start: number; readonly end: number } {
  const start = BULLET.exec(line)?.[0].length ?? 0;
  const code = line.includes('//') ? (UP_TO_COMMENT.exec(line)?.[0] ?? '') : line;
  return { start, end: Math.max(start, code.trimEnd().length) };
}

/** A warning that a plain roll may not have been meant as it was read. `source` is its whole line. */
export function doubtPlainRoll(line: Line, source: string): Problem | undefined {
  return line.label ? doubtLabel(line) : doubtBullet(source, line.span.line);
}

/** A dash may as well be a minus as a bullet. */
function doubtBullet(source: string, line: number): Problem | undefined {
  const [bullet, indent = ''] = DASH_BEFORE_A_NUMBER.exec(source) ?? [];
  if (bullet === undefined) return undefined;
  const whole = { line, start: indent.length, end: bullet.length };
  return {
    code: 'syntax',
    severity: 'warning',
    message:
      'This dash is read as a bullet. For a minus, leave out the space after it. For a bullet, write *.',
    span: { ...whole, end: whole.start + 1 },
    fixes: () => [
      { title: 'Make it a minus', edits: [replacing(whole, '-')] },
      { title: 'Make it a bullet', edits: [replacing(whole, '* ')] },
    ],
  };
}

/** `let guards: d4` would roll, and keep nothing. */
function doubtLabel({ label = '', span }: Line): Problem | undefined {
  if (!/^let \S+$/i.test(label)) return undefined;
  const message = 'This is read as a label, so the value is not kept. Write `=` in place of the colon.';
  return { code: 'syntax', severity: 'warning', message, span: { ...span, end: span.start + label.length } };
}

/** The lines of a cell that roll, as their reports repeat them. */
export function rollLines(cell: string): string[] {
  return splitLines(cell).flatMap((line) => {
    const { start, end } = wordsOf(line);
    return start < end ? [line.slice(start, end)] : [];
  });
}
