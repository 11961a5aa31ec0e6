const MOST_TEXTS = 10_000;
const LONGEST_TEXT = 200;

/** Remembers what a pure function of a short text gave. Sheets say the same things again and again. */
export function memoized<T>(compute: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  const learn = (text: string): T => {
    if (text.length > LONGEST_TEXT) return compute(text);
    if (known.size === MOST_TEXTS) known.clear();
    const own = detached(text);
    const value = compute(own);
    known.set(own, value);
    return value;
  };
  return (text) => known.get(text) ?? learn(text);
}

/** A slice keeps the whole file that it was cut from in memory. This is a copy. */
export function detached(text: string): string {
  return ` ${text}`.slice(1);
}
