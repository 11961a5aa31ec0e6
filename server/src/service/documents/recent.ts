/** Remembers what was made from each text for as long as each new version of a file still holds that text. */
export class Recent<T> {
  private before = new Map<string, T>();
  private now = new Map<string, T>();

  get(text: string, make: (text: string) => T): T {
    const known = this.now.get(text);
    if (known !== undefined) return known;
    const made = this.before.get(text) ?? make(text);
    this.now.set(text, made);
    return made;
  }

  /** Starts a new version, and forgets what the last one did not ask for. */
  turn(): void {
    this.before = this.now;
    this.now = new Map();
  }
}
