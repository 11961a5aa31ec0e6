/** The results of a die that pick a row, both included. */
export interface Range {
  readonly from: number;
  readonly to: number;
}

const NUMBER = String.raw`([-+]?\d+)`;
const ONE = new RegExp(`^${NUMBER}[.):]?$`);
const BETWEEN = new RegExp(String.raw`^${NUMBER} ?(?:-+|\.{2,3}|~|to) ?${NUMBER}[.):]?$`);
const UPWARD = new RegExp(
  String.raw`^(?:(?:≥|>=) ?${NUMBER}|${NUMBER} ?(?:\+|(?:or|and) (?:more|higher|above|over|up)))$`,
);
const DOWNWARD = new RegExp(
  `^(?:(?:≤|<=|up to) ?${NUMBER}|${NUMBER} ?(?:-|(?:or|and) (?:less|fewer|lower|below|under)))$`,
);
const STRICTLY = new RegExp(`^([<>]) ?${NUMBER}$`);

/**
 * Reads `1`, `2-4`, `11+`, `2 or less` and lists such as `1, 3`. `zero` is what `0` or `00` stands
 * for: on a d10 or a d100, the highest face.
 */
export function readRanges(text: string, zero = 0): Range[] | undefined {
  const plain = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[‐-―−]/g, '-')
    .replace(/\s+/g, ' ');
  const all = plain.split(/[,/]| or (?=\d)/).map((part) => readOne(part.trim(), zero));
  return all.every((ranges) => ranges !== undefined) ? all.flat() : undefined;
}

function readOne(text: string, zero: number): Range[] | undefined {
  const read = (digits: string | undefined): number => Number(digits) || zero;
  const one = ONE.exec(text);
  if (one) return [{ from: read(one[1]), to: read(one[1]) }];
  const between = BETWEEN.exec(text);
  if (between) {
    const [from, to] = [read(between[1]), read(between[2])];
    // A percentile table that counts from 00 has the highest face in its first row.
    if (from === zero && to > 0 && to < from)
      return [
        { from: 1, to },
        { from, to: from },
      ];
    return [{ from: Math.min(from, to), to: Math.max(from, to) }];
  }
  const upward = UPWARD.exec(text);
  if (upward) return [{ from: Number(upward[1] ?? upward[2]), to: Infinity }];
  const downward = DOWNWARD.exec(text);
  if (downward) return [{ from: -Infinity, to: Number(downward[1] ?? downward[2]) }];
  const [, sign, bound] = STRICTLY.exec(text) ?? [];
  if (sign === '>') return [{ from: Number(bound) + 1, to: Infinity }];
  return sign ? [{ from: -Infinity, to: Number(bound) - 1 }] : undefined;
}

/** Two ranges that are both open below differ by NaN. */
export function lowestFirst(a: Range, b: Range): number {
  return a.from - b.from || 0;
}

export function writeRange({ from, to }: Range): string {
  if (from === -Infinity) return `${to} or less`;
  if (to === Infinity) return `${from}+`;
  return from === to ? `${from}` : `${from}–${to}`;
}
