export type Entry = readonly [value: number, chance: number];

/** The chance of each value that can come up. */
export class Distribution {
  readonly mean: number;
  readonly sd: number;

  private constructor(
    private readonly ascending: readonly Entry[],
    /** The most chance that is missing from the entries, where dice could go on for ever. */
    readonly unresolved: number,
  ) {
    const all = this.expect(() => 1) || 1;
    this.mean = this.expect((value) => value) / all;
    this.sd = Math.sqrt(this.expect((value) => (value - this.mean) ** 2) / all);
  }

  /** The entries may come in any order. Those of one value are added up. */
  static of(entries: Iterable<Entry>, unresolved = 0): Distribution {
    const merged: [number, number][] = [];
    for (const entry of Array.from(entries).sort((a, b) => a[0] - b[0])) {
      const last = merged[merged.length - 1];
      if (last?.[0] === entry[0]) last[1] += entry[1];
      else if (entry[1] > 0) merged.push([entry[0] + 0, entry[1]]);
    }
    return new Distribution(merged, unresolved);
  }

  /** How many values can come up. */
  get size(): number {
    return this.ascending.length;
  }

  /** Lowest value first. A value with no chance is left out. */
  entries(): [value: number, chance: number][] {
    return this.ascending.map((entry) => [entry[0], entry[1]]);
  }

  atLeast(least: number): number {
    return Math.min(
      1,
      this.expect((value) => (value >= least ? 1 : 0)),
    );
  }

  private expect(measure: (value: number) => number): number {
    return this.ascending.reduce((sum, entry) => sum + measure(entry[0]) * entry[1], 0);
  }
}
