import { type Edit, replacing } from '../text.ts';
import { deletingLine } from './edits.ts';
import { entriesOn } from './line.ts';
import type { Row, Sheet } from './sheet.ts';

const INDENT = '  ';
const GUTTER = 2;

/** A line's words, its last column if it has one, and its comment, each as typed. */
interface Cells {
  readonly body: string;
  readonly column?: string;
  readonly comment?: string;
}

/** Aligns a sheet. It changes nothing but spaces and blank lines, and leaves prose as it is. */
export function formatSheet(sheet: Sheet): Edit[] {
  const { rows, lines } = sheet;
  const cells = rows.map((row, line) => cellsOf(sheet, row, line));
  alignStatTables(sheet, cells);
  const edits: Edit[] = [];
  for (const [from, to] of runsOf(rows)) {
    for (const [offset, text] of laidOut(cells.slice(from, to)).entries()) {
      const line = from + offset;
      const typed = lines[line] ?? '';
      const mark = typed.startsWith('\uFEFF') ? 1 : 0;
      if (isSpareBlank(sheet, line)) edits.push(deletingLine(lines, line));
      else if (text !== undefined && text !== typed.slice(mark))
        edits.push(replacing({ line, start: mark, end: typed.length }, text));
    }
  }
  return edits;
}

/** The last line of a block is the place where the next block starts, and so is no blank line. */
function isSpareBlank({ rows, lines }: Sheet, line: number): boolean {
  const isBlank = (at: number): boolean => rows[at]?.role === 'blank' && lines[at]?.trim() === '';
  return line < lines.length - 1 && isBlank(line) && isBlank(line - 1);
}

/** Neighboring lines that are aligned with each other: a list, or the lines between two lists. */
function runsOf(rows: readonly Row[]): [number, number][] {
  const starts = [...rows.keys()].filter((line) => {
    const [row, above] = [rows[line], rows[line - 1]];
    return !above || above.within !== row?.within || above.role === 'name';
  });
  return starts.map((start, index) => [start, starts[index + 1] ?? rows.length]);
}

function cellsOf({ lines, rules }: Sheet, { line, role, within }: Row, index: number): Cells | undefined {
  const typed = lines[index] ?? '';
  const { label, content, plain } = line;
  const words = (from: number, to = plain.length): string => typed.slice(from, to).trim();
  // Only its place at the margin keeps it from being an item.
  if (role === 'key' && line.bareLabel) return { body: typed.trim() };
  if (
    line.aside ||
    role === 'prose' ||
    role === 'title' ||
    role === 'stray' ||
    (role === 'key' && within?.holds === 'prose')
  )
    return undefined;
  const comment = line.comment && typed.slice(line.comment.start).trimEnd();
  if (role === 'blank') return comment || words(0) ? undefined : { body: '' };
  if (role === 'name') return { body: words(0).replace(/^(#+)\s*(?=[^\s#])/, '$1 '), comment };
  if (role === 'stats') return { body: spacedStats(typed, line), comment };
  if (role === 'key') {
    const { start } = label?.value ?? content;
    return {
      body: label?.colon && label.value.text ? `${words(0, start)} ${words(start)}` : words(0),
      comment,
    };
  }
  const column = within && entriesOn(line).length === 1 ? rules.columnOf(within, content.text) : undefined;
  if (column === undefined) return { body: INDENT + words(0), comment };
  return { body: INDENT + words(0, content.start + column), column: words(content.start + column), comment };
}

/** Two spaces between pairs, and one within each. */
function spacedStats(typed: string, { plain, stats }: Row['line']): string {
  const words = typed.slice(0, plain.length);
  if (!stats || stats.rest || stats.cells.length === 0 || stats.isHeader) return words.trimEnd();
  const starts = [
    0,
    ...stats.cells
      .slice(1)
      .map(({ word }) => word.start)
      .filter((start) => plain[start - 1] === ' '),
  ];
  const pairs = starts.map((start, index) => words.slice(start, starts[index + 1]));
  return pairs.map((pair) => pair.trim().replace(/\s+/g, ' ')).join('  ');
}

/** In the two-row form, each value stands under the middle of its name. */
function alignStatTables({ rows }: Sheet, cells: (Cells | undefined)[]): void {
  for (const [line, { role, line: lexed }] of rows.entries()) {
    const [upper, lower, below] = [cells[line], cells[line + 1], rows[line + 1]];
    const values = below?.role === 'stats' ? below.line.stats?.values : undefined;
    if (role !== 'stats' || !lexed.stats || !lexed.stats.isHeader || !upper || !lower || !values?.length)
      continue;
    const names = upper.body.trim().split(/\s+/);
    const figures = lower.body.trim().split(/\s+/);
    if (names.length !== lexed.stats.cells.length || values.some(({ text }) => text.includes(' '))) continue;
    const widths = names.map((name, at) => Math.max(name.length, figures[at]?.length ?? 0));
    const inColumns = (words: string[]): string =>
      words
        .map((word, at) => centered(word, widths[at] ?? 0))
        .join(' ')
        .trimEnd();
    cells[line] = { ...upper, body: inColumns(names) };
    cells[line + 1] = { ...lower, body: inColumns(figures) };
  }
}

function centered(word: string, width: number): string {
  return word.padStart((width + word.length) / 2).padEnd(width);
}

function laidOut(run: readonly (Cells | undefined)[]): (string | undefined)[] {
  const columnAt = widest(run.map((cells) => (cells?.column ? cells.body : ''))) + GUTTER;
  const texts = run.map(
    (cells) => cells && (cells.column ? `${cells.body} `.padEnd(columnAt) + cells.column : cells.body),
  );
  const commentAt = widest(texts.map((text, at) => (run[at]?.comment && text) || '')) + GUTTER;
  return texts.map((text, at) => {
    const comment = run[at]?.comment;
    return comment ? text?.padEnd(commentAt - GUTTER).concat(' '.repeat(GUTTER), comment) : text;
  });
}

const WIDEST_ALIGNED = 60;

/** One very long line does not push the others out. */
function widest(texts: readonly string[]): number {
  return texts.reduce((most, { length }) => (length > WIDEST_ALIGNED ? most : Math.max(most, length)), 0);
}
