/** Which files' diagnostics depended on which facts of their campaign, so that a change redoes only those. */
export class Readers {
  private readonly byFact = new Map<string, Set<string>>();
  private readonly byReader = new Map<string, ReadonlySet<string>>();
  private reading?: Set<string>;

  /** Runs a check, and notes what it reads in place of what the file's last one did. */
  during<T>(reader: string, check: () => T): T {
    const facts = new Set<string>();
    this.reading = facts;
    try {
      return check();
    } finally {
      this.reading = undefined;
      for (const fact of this.byReader.get(reader) ?? []) {
        const readers = this.byFact.get(fact);
        if (readers?.delete(reader) && readers.size === 0) this.byFact.delete(fact);
      }
      for (const fact of facts)
        this.byFact.set(fact, (this.byFact.get(fact) ?? new Set<string>()).add(reader));
      this.byReader.set(reader, facts);
    }
  }

  note(fact: string): void {
    this.reading?.add(fact);
  }

  of(fact: string): Iterable<string> {
    return this.byFact.get(fact) ?? [];
  }
}
