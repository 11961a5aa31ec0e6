import { memoized } from './memo.ts';
import { fold, nearestSpelling, type Spelling, spellingOf } from './names.ts';

export interface Listed {
  readonly name: string;
  readonly aliases?: readonly string[];
  /** What it is, in a sentence or two. */
  readonly about?: string;
}

/** What the names of skills and things are compared by: `First-aid`, `first aid` and `Firstaid` are one. */
export const keyOf: (name: string) => string = memoized((name) =>
  fold(name)
    .replace(/[\s\-/()'".]/g, '')
    .replace('armour', 'armor'),
);

export function singular(word: string): string {
  return word
    .replace(/knives$/i, 'knife')
    .replace(/staves$/i, 'staff')
    .replace(/(?<!s)s$/i, '');
}

/** One of a game's tables, looked up by any spelling. A later row replaces an earlier one of its name. */
export class Catalog<Row extends Listed> {
  readonly rows: readonly Row[];
  private readonly byKey = new Map<string, Row>();
  private readonly names: string[] = [];
  private spellings?: readonly Spelling[];

  constructor(rows: readonly Row[]) {
    const latest = new Map(rows.map((row) => [keyOf(row.name), row]));
    this.rows = [...latest.values()];
    for (const { name, aliases = [] } of rows) {
      const row = latest.get(keyOf(name));
      if (row) for (const alias of aliases) this.byKey.set(keyOf(alias), row);
      this.names.push(name, ...aliases);
    }
    for (const [key, row] of latest) this.byKey.set(key, row);
  }

  find(name: string): Row | undefined {
    return this.byKey.get(keyOf(name));
  }

  /** Also finds `long knives` and `chain mail armour`. */
  findAny(name: string): Row | undefined {
    return this.find(name) ?? this.find(singular(name).replace(/ armou?r$/i, ''));
  }

  nearest(name: string): Row | undefined {
    this.spellings ??= this.names.map(spellingOf);
    const spelling = nearestSpelling(name, this.spellings);
    return spelling === undefined ? undefined : this.find(spelling);
  }
}
