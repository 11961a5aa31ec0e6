const MOST_TEXTS = 10_000;
const LONGEST_TEXT = 200;

/** Remembers what a pure function of a short text gave. Sheets say the same things again and again. */
export function memoized<T>(compute: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    const remembered = known.get(text);
    if (remembered !== undefined) return remembered;
    if (text.length > LONGEST_TEXT) return compute(text);
    if (known.size >= MOST_TEXTS) known.clear();
    // A slice would keep the whole file that it was cut from in memory; this makes a copy.
    const copy = ` ${text}`.slice(1);
    const value = compute(copy);
    known.set(copy, value);
    return value;
  };
}
