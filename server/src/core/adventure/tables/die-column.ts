import { boundsOf } from '../../dice/bounds.ts';
import { hasDice, references, type Term } from '../../dice/expression.ts';
import { parseExpression } from '../../dice/parse.ts';
import { type Range, readRanges } from './ranges.ts';

export interface DieColumn {
  readonly die: string;
  /** The header names the die or speaks of rolling, so the GM surely means a random table. */
  readonly meant: boolean;
  /** For each row; undefined where it cannot be read. */
  readonly ranges: readonly (readonly Range[] | undefined)[];
}

const DIE = /(?<![\p{L}\d])\d*d[\d%f]/iu;
const ROLL_WORD = /^(?:roll|rolls|die|dice|die roll|dice roll|d)$/i;
const NUMBER_WORD = /^(?:|#|n|no\.?|nr\.?|%|result)$/i;

/** What a table is rolled with, given its first header and the cells below it. */
export function readDieColumn(header: string, cells: readonly string[]): DieColumn | undefined {
  const ranges = cells.map((cell) => readRanges(cell));
  const read = ranges.filter((each) => each !== undefined);
  // A column headed "D3" that holds no numbers is about something else.
  if (read.length === 0 || read.length * 2 < cells.length) return undefined;
  const named = dieIn(header);
  const unnamed = read.length === cells.length && (ROLL_WORD.test(header) || NUMBER_WORD.test(header));
  const die = named ?? (unnamed ? dieIn(impliedDie(cells)) : undefined);
  if (!die) return undefined;
  const { low, high } = boundsOf(die.term);
  const wraps = low === 1 && [10, 100, 1000].includes(high) && !read.flat().some(({ to }) => to >= high);
  return {
    die: die.text,
    meant: named !== undefined || ROLL_WORD.test(header),
    ranges: wraps ? cells.map((cell) => readRanges(cell, high)) : ranges,
  };
}

/** The die in a header such as `2d6`, `Roll (d6)` or `d6 + level`. What needs a sheet is left to the roll line. */
export function dieIn(header: string): { readonly text: string; readonly term: Term } | undefined {
  const from = DIE.exec(header)?.index;
  if (from === undefined) return undefined;
  const alone = from + header.slice(from).search(/[^\w%!]|$/);
  for (const to of [header.length, alone]) {
    const { expression: term, end } = parseExpression(header, { from, to });
    if (!term || term.kind === 'comparison' || !hasDice(term) || references(term).length > 0) continue;
    if (!/^\p{L}/u.test(header.slice(end))) return { text: header.slice(from, end), term };
  }
  return undefined;
}

function impliedDie(cells: readonly string[]): string {
  const ranges = cells.flatMap((cell) => readRanges(cell, cell.includes('00') ? 100 : 0) ?? []);
  const ends = ranges.flatMap(({ from, to }) => [from, to]).filter(Number.isFinite);
  const low = ends.reduce((a, b) => Math.min(a, b), Infinity);
  const high = ends.reduce((a, b) => Math.max(a, b), 0);
  if (low === 11 && high === 66) return 'd66';
  if (low === 1) return `d${high}`;
  return [2, 3].includes(low) && high % low === 0 ? `${low}d${high / low}` : '';
}
