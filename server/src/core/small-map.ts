const MOST_LISTED = 32;

/** A Map for a handful of keys. Growing a real one costs more than searching a short list, so only a long list gets one. */
export class SmallMap<Key, Value> {
  private readonly keys: Key[] = [];
  private readonly values: Value[] = [];
  private rest: Map<Key, Value> | undefined;

  get(key: Key): Value | undefined {
    const at = this.keys.indexOf(key);
    return at < 0 ? this.rest?.get(key) : this.values[at];
  }

  /** Returns the value that it replaces. */
  swap(key: Key, value: Value): Value | undefined {
    const at = this.keys.indexOf(key);
    const before = at < 0 ? this.rest?.get(key) : this.values[at];
    if (at >= 0) this.values[at] = value;
    else if (this.keys.length < MOST_LISTED) {
      this.keys.push(key);
      this.values.push(value);
    } else this.rest = (this.rest ?? new Map()).set(key, value);
    return before;
  }
}
