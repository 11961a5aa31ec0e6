import type { Edit, Position } from './text.ts';

export const BYTE_ORDER_MARK = '\uFEFF';

export function withoutMark(text: string): string {
  return text.startsWith(BYTE_ORDER_MARK) ? text.slice(1) : text;
}

/** The lines of a text, each with the line end that it has. */
export function endedLines(text: string): string[] {
  return text.match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g) ?? [];
}

/** Joins whole lines, where a carriage return and an empty line's line feed would fuse into one line end. */
export function joinLines(lines: readonly string[]): string {
  return lines
    .map((line, at) => (line.startsWith('\n') && lines[at - 1]?.endsWith('\r') ? `\r${line}` : line))
    .join('');
}

/** The first line end in a text. */
export function lineEndOf(text: string): string {
  return /\r\n?|\n/.exec(text)?.[0] ?? '\n';
}

export function withoutLineEnd(line: string): string {
  if (line.endsWith('\r\n')) return line.slice(0, -2);
  return line.endsWith('\n') || line.endsWith('\r') ? line.slice(0, -1) : line;
}

export function comparePositions(a: Position, b: Position): number {
  return a.line - b.line || a.character - b.character;
}

/**
 * Applies edits that do not overlap. As in an editor, positions do not count a byte-order mark,
 * and new lines end as the line that they are put in does.
 */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  const body = withoutMark(text);
  const lines = endedLines(body);
  const starts = [text.length - body.length];
  for (const line of lines) starts.push((starts.at(-1) ?? 0) + line.length);
  const offsetOf = ({ line, character }: Position): number =>
    (starts[line] ?? text.length) + Math.min(character, withoutLineEnd(lines[line] ?? '').length);

  let edited = '';
  let done = 0;
  for (const { start, end, text: inserted } of edits.toSorted((a, b) => comparePositions(a.start, b.start))) {
    const lineEnd = lineEndOf((lines[start.line] ?? '') + (lines[0] ?? ''));
    edited += text.slice(done, offsetOf(start)) + inserted.replaceAll('\n', lineEnd);
    done = Math.max(done, offsetOf(end));
  }
  return edited + text.slice(done);
}

/** How many items two lists share at their start, and how many more at their end. */
export function sharedEnds<T>(a: readonly T[], b: readonly T[]): { head: number; tail: number } {
  const most = Math.min(a.length, b.length);
  let head = 0;
  while (head < most && a[head] === b[head]) head++;
  let tail = 0;
  while (head + tail < most && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  return { head, tail };
}

/** One edit of whole lines that turns a text into another, or none if they are the same. */
export function editsBetween(before: string, after: string): Edit[] {
  if (before === after) return [];
  const [old, fresh] = [endedLines(withoutMark(before)), endedLines(withoutMark(after))];
  const { head, tail } = sharedEnds(old, fresh);
  const last = old.at(-1) ?? '';
  const endsMidLine = tail === 0 && last !== '' && last === withoutLineEnd(last);
  const end = endsMidLine
    ? { line: old.length - 1, character: last.length }
    : { line: old.length - tail, character: 0 };
  const text = fresh.slice(head, fresh.length - tail).join('');
  return [{ start: { line: head, character: 0 }, end, text: text.replace(/\r\n?/g, '\n') }];
}
