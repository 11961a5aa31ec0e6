import * as v from 'valibot';
import { RESULT_VERSION, type Result, resultSchema } from '../play/result.ts';
import { reportLines } from '../report/text.ts';
import { splitLines } from '../text.ts';

export type Reading = { readonly result: Result } | { readonly unreadable: string };

const CONFLICT_MARKER = /^(?:<{7}|={7}|>{7}|\|{7})/;
export const DATA_LINE = /^\s*\{/;
const FENCE_LINE = /^[\s>]*(?:```|~~~)/;
const versioned = v.object({ v: v.number() });

/** The text inside a result's fence: lines for people, then the one line that is read back. */
export function writeResult(result: Result): string {
  const readable = result.reports.flatMap(reportLines).map(defuse);
  const { v: version, ...rest } = result;
  // Editors offer to strip these two separators from a file, which would change the data.
  const data = JSON.stringify({ v: version, ...rest }).replace(
    /[\u2028\u2029]/g,
    (separator) => `\\u${separator.charCodeAt(0).toString(16)}`,
  );
  return [...readable, data].join('\n');
}

/** The same text, with the GM's own notes in it, at another place in the order of play. */
export function withPlace(text: string, place: number): string {
  return text.replace(/^(\s*\{.*?"place"\s*:\s*)\d+/m, (_, before: string) => `${before}${place}`);
}

/** Names and table entries are the user's, and must not read as a fence, a conflict or the data. */
function defuse(line: string): string {
  const flat = line.replace(/[\p{Cc}\u2028\u2029]/gu, ' ').trimEnd();
  return [CONFLICT_MARKER, DATA_LINE, FENCE_LINE].some((shape) => shape.test(flat)) ? `· ${flat}` : flat;
}

export function readResult(text: string): Reading {
  const lines = splitLines(text);
  if (lines.some((line) => CONFLICT_MARKER.test(line))) {
    return unreadable('holds a merge conflict', 'Keep one side, or give each side a fence of its own.');
  }
  const [data, second] = lines.filter((line) => DATA_LINE.test(line));
  if (data === undefined) return damaged('has lost its JSON line');
  if (second !== undefined) return unreadable('has two JSON lines', 'Give each a fence of its own.');
  try {
    return readData(JSON.parse(data.trim()));
  } catch {
    return damaged('has a damaged JSON line');
  }
}

function readData(data: unknown): Reading {
  if (v.is(versioned, data) && data.v > RESULT_VERSION) {
    return unreadable('was saved by a newer Rollbook', 'Update Rollbook to read it.');
  }
  const parsed = v.safeParse(resultSchema, data, { abortEarly: true });
  if (parsed.success) return { result: parsed.output };
  return damaged(`has a damaged JSON line (at "${v.getDotPath(parsed.issues[0]) ?? 'v'}")`);
}

function damaged(fault: string): Reading {
  return unreadable(fault, 'Restore it from an earlier copy of the file, or delete it.');
}

function unreadable(fault: string, advice: string): Reading {
  return { unreadable: `This result ${fault}, so it is kept but not applied. ${advice}` };
}

/** The results that can be read, among the texts of a cell's fences. */
export function readResults(texts: readonly string[]): Result[] {
  return texts.map(readResult).flatMap((reading) => ('result' in reading ? [reading.result] : []));
}

/** Other Markdown has fences named `result` too. One of ours has the versioned line. */
export function looksSaved(text: string): boolean {
  return /(?:^|\n)[ \t>]*\{"v":\d+,"/.test(text);
}
