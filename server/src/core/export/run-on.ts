import { parseSheet } from '../sheet/parse.ts';
import type { Row, Sheet } from '../sheet/sheet.ts';

export interface Cut {
  readonly sheet: Sheet;
  /** The lines that count in play and are no longer on it. */
  readonly lost: readonly string[];
}

/**
 * Under `Ring, Secret: it drains`, the next line may be an item or the rest of the secret. In play it
 * counts as an item. For the players the secret runs as far as one on a line of its own would.
 */
export function withoutRunOn(sheet: Sheet): Cut {
  const { lines, rows, rules } = sheet;
  if (!rows.some(runsOn)) return { sheet, lost: [] };
  // The sheet is read again with a `Secret:` line, which has no number, under each line that runs on.
  const numbers = rows.flatMap((row, at) => (runsOn(row) ? [at, undefined] : [at]));
  const reread = parseSheet(
    numbers.map((at) => (at === undefined ? 'Secret:' : lines[at])).join('\n'),
    rules,
  );
  const inSecret = numbers.filter((_, index) => reread.rows[index]?.role === 'prose');
  // Without its abilities a sheet would show the defaults, as if they were true.
  const hidden = new Set(inSecret.filter((at) => at !== undefined && rows[at]?.role !== 'stats'));
  return {
    sheet: parseSheet(lines.map((line, at) => (hidden.has(at) ? '' : line)).join('\n'), rules),
    lost: lines.filter((_, at) => hidden.has(at) && ['entry', 'key'].includes(rows[at]?.role ?? '')),
  };
}

function runsOn({ line: { aside }, role }: Row): boolean {
  return aside !== undefined && !aside.isClosed && role !== 'prose' && role !== 'title';
}
