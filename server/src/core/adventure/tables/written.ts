import { NOWHERE, type Span } from '../../text.ts';
import type { RandomTable } from '../random-table.ts';
import { dieIn, readDieColumn } from './die-column.ts';
import { plainText, readEntry } from './entries.ts';
import { lowestFirst, type Range } from './ranges.ts';

/** Words that can name a table. */
export interface Title {
  readonly text: string;
  readonly span: Span;
}

/** A cell of a Markdown table or an item of a list, with its markup. */
export interface WrittenCell {
  readonly content: string;
  readonly span: Span;
}

export interface WrittenRow {
  /** Undefined where the die's cell cannot be read. */
  readonly ranges: readonly Range[] | undefined;
  /** Of its first cell. */
  readonly span: Span;
  readonly contents: readonly string[];
}

/** A table or a list as it stands on the page. */
export interface WrittenTable {
  readonly kind: 'die' | 'even' | 'list';
  /** Its rows are checked against its die. */
  readonly meant: boolean;
  readonly die: string;
  /** Of its first cell. */
  readonly span: Span;
  readonly columns: readonly string[];
  readonly rows: readonly WrittenRow[];
  /** A line in bold just above it. */
  readonly caption?: Title;
}

/** One of a row's ranges. */
export interface Claim extends Range {
  readonly row: WrittenRow;
}

type Cells = readonly WrittenCell[];

export function readList(items: Cells): WrittenTable {
  const rows = items.map((item) => [item]);
  return evenly('list', [''], rows, items[0]?.span);
}

export function readGrid(grid: readonly Cells[]): WrittenTable {
  const filled = grid.filter((row, at) => at === 0 || row.some(({ content }) => content !== ''));
  // Markdown demands a header, so some leave it empty and put the real one in the first row.
  const headless = filled[0]?.every(({ content }) => content === '') && dieIn(textOf(filled[1]?.[0]));
  const [header = [], ...body] = headless ? filled.slice(1) : filled;
  const names = header.map(textOf);
  const width = widthOfOne(names);
  const rows = stacked(body, width).filter((row) => row.some(({ content }) => content !== ''));
  const firstCells = rows.map(([first]) => textOf(first));
  const column = width > 1 ? readDieColumn(names[0] ?? '', firstCells) : undefined;
  if (!column) return evenly('even', names, body, header[0]?.span);
  return {
    kind: 'die',
    meant: column.meant,
    die: column.die,
    span: header[0]?.span ?? NOWHERE,
    columns: names.slice(1, width),
    rows: rows.map(([first, ...rest], at) => ({
      ranges: column.ranges[at],
      span: first?.span ?? NOWHERE,
      contents: rest.map(({ content }) => content),
    })),
  };
}

/** A long table may be set in halves side by side, each under the same header. */
function widthOfOne(names: readonly string[]): number {
  const width = names.indexOf(names[0] ?? '', 1);
  const repeats =
    width > 1 && names.length % width === 0 && names.every((name, at) => name === names[at % width]);
  return repeats && dieIn(names[0] ?? '') ? width : names.length;
}

function stacked(rows: readonly Cells[], width: number): Cells[] {
  const halves = Array.from({ length: (rows[0]?.length ?? 0) / width }, (_, half) => half * width);
  return halves.flatMap((from) => rows.map((row) => row.slice(from, from + width)));
}

function evenly(
  kind: 'even' | 'list',
  columns: string[],
  body: readonly Cells[],
  span = NOWHERE,
): WrittenTable {
  const rows = body.map((row, at) => ({
    ranges: [{ from: at + 1, to: at + 1 }],
    span: row[0]?.span ?? span,
    contents: row.map(({ content }) => content),
  }));
  return { kind, meant: false, die: `d${rows.length}`, span, columns, rows };
}

function textOf(cell: WrittenCell | undefined): string {
  return plainText(cell?.content ?? '');
}

export function claimsOf(rows: readonly WrittenRow[]): Claim[] {
  return rows.flatMap((row) => (row.ranges ?? []).map((range) => ({ ...range, row }))).sort(lowestFirst);
}

export function toRandomTable({ die, columns, rows }: WrittenTable, name: string): RandomTable {
  return {
    name,
    die,
    columns,
    rows: rows.flatMap(({ ranges = [], contents }) => {
      const entries = contents.map(readEntry);
      return ranges.map((range) => ({ ...range, entries }));
    }),
  };
}
