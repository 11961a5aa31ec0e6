import type { Catalog, Listed } from '../catalog.ts';
import { groupOf, type Piece, pieceOf } from './phrase.ts';

export interface Figure extends Piece {
  /** The number that it starts with. A dash or `none` is 0. */
  readonly level: number;
}

export interface StatCell {
  readonly word: Piece;
  /** Its proper name, if the game knows it. */
  readonly name?: string;
  readonly value?: Figure;
}

/** A line of abilities: names with their values, or only the names, or only the values. */
export interface StatRow {
  readonly cells: readonly StatCell[];
  readonly values: readonly Figure[];
  /** The number of the book's `= 11 CPs`. */
  readonly total?: Piece;
  /** What could not be read. */
  readonly rest?: Piece;
  /** The upper row of the two-row form. */
  readonly isHeader: boolean;
  /** Nothing but abilities and their values. */
  readonly isWhole: boolean;
  /** It counts even within a list, where `Endurance 3` may be a skill. */
  readonly isBeyondDoubt: boolean;
}

/** Spelled out, as a pattern that ignores the case of every letter of Unicode takes milliseconds to compile. */
export const NONE = '[Nn][Oo][Nn][Ee]';
const VALUE = String.raw`-?\d+(?: ?\+ ?\d{1,6})?(?![.,]?\d)|-(?![\d-])|${NONE}\b`;
const GAP = String.raw`(?:[ ,;/]|\([^()]*\))*`;
const TOTAL = new RegExp(String.raw`${GAP}(?:= *)?(-?\d{1,6}) *CPs?\b|${GAP}= *(-?\d{1,6})`, 'diy');
const CELL = new RegExp(
  String.raw`${GAP}([\p{L}\p{M}]+)\.?(?: *[:=]|-(?=\d)| +- (?=\d))? *(${VALUE})?`,
  'duy',
);
const LONE_VALUE = new RegExp(`${GAP}(${VALUE})`, 'diy');
const END = new RegExp(`${GAP}\\.?$`, 'y');

/** The book heads a last column with the price of the abilities. */
export const PRICE_COLUMN = /^CPs?$/i;

export function readStatRow(plain: string, from: number, stats: Catalog<Listed>): StatRow {
  const cells: StatCell[] = [];
  const values: Figure[] = [];
  let total: Piece | undefined;
  let rest: Piece | undefined;
  let at = from;
  const take = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = at;
    const match = pattern.exec(plain);
    if (match) at = pattern.lastIndex;
    return match;
  };
  while (!rest && !take(END)) {
    const sum = take(TOTAL);
    if (sum) {
      total = groupOf(sum, 1) ?? groupOf(sum, 2);
      continue;
    }
    const cell = values.length === 0 ? take(CELL) : null;
    const lone = cells.length === 0 && !cell ? take(LONE_VALUE) : null;
    const word = cell && groupOf(cell, 1);
    const value = lone && figureOf(lone, 1);
    if (cell && word) cells.push({ word, name: stats.find(word.text)?.name, value: figureOf(cell, 2) });
    else if (value) values.push(value);
    else rest = pieceOf(plain, at);
  }
  const isHeader = !rest && cells.some(({ name }) => name) && cells.every(({ value }) => !value);
  const isWhole = !rest && cells.length > 0 && cells.every(({ name, value }) => name && value);
  const isBeyondDoubt =
    cells.length > 1
      ? isWhole || (isHeader && cells.length > 3)
      : isWhole && cells.every(({ name, word }) => name?.toLowerCase() === word.text.toLowerCase());
  return { cells, values, total, rest, isHeader, isWhole, isBeyondDoubt };
}

function figureOf(match: RegExpExecArray, group: number): Figure | undefined {
  const piece = groupOf(match, group);
  if (!piece) return undefined;
  const { text, start, end } = piece;
  return { text, start, end, level: Number.parseInt(text, 10) || 0 };
}
