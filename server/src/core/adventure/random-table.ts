/** The text of one cell of a table, with its inline rolls set apart: `['You meet ', { roll: 'd4' }, ' wolves']`. */
export type Entry = readonly (string | { readonly roll: string })[];

export interface Row {
  /** The results that pick this row, both included. An open end, as in `11+`, is infinite. */
  readonly from: number;
  readonly to: number;
  /** One for each of the table's columns. */
  readonly entries: readonly Entry[];
}

export interface RandomTable {
  readonly name: string;
  /** A dice expression. A list, or a table without a die column, has a die with a side for each row. */
  readonly die: string;
  /** The headers of the columns other than the die's. A list has one, which is empty. */
  readonly columns: readonly string[];
  readonly rows: readonly Row[];
}

/** An entry as one text. `roll` gives the words for each inline roll, which by default is left as it is written. */
export function entryText(entry: Entry, roll = (line: string): string => line): string {
  return entry.map((piece) => (typeof piece === 'string' ? piece : roll(piece.roll))).join('');
}

/** The roll lines within a row. */
export function rollsIn({ entries }: Row): string[] {
  return entries.flat().flatMap((piece) => (typeof piece === 'string' ? [] : piece.roll));
}
