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
    const { keys, values } = this;
    const at = keys.indexOf(key);
    if (at < 0 && keys.length < MOST_LISTED) {
      keys.push(key);
      values.push(value);
      return undefined;
    }
    const before = this.get(key);
    if (at >= 0) values[at] = value;
    else this.rest = (this.rest ?? new Map()).set(key, value);
    return before;
  }
}
