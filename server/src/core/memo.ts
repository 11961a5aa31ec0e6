const MOST_TEXTS = 10_000;
const LONGEST_TEXT = 200;

/**
 * Remembers what a pure function of a short text gave. Sheets say the same things again and again.
 * The store is an object with no prototype, not a Map: engines intern property keys, which finds a
 * text faster the second time and frees it from the file that it was cut from.
 */
export function memoized<T>(compute: (text: string) => T): (text: string) => T {
  let known: Record<string, T | undefined> = Object.create(null);
  let size = 0;
  return (text) => {
    const remembered = known[text];
    if (remembered !== undefined) return remembered;
    if (text.length > LONGEST_TEXT) return compute(text);
    if (++size % MOST_TEXTS === 0) known = Object.create(null);
    // The key is made first, so that the parts that `compute` cuts from it are free of the file too.
    known[text] = undefined;
    const value = compute(text);
    known[text] = value;
    return value;
  };
}

/** Makes a thing when it is first asked for. */
export function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => {
    made ??= make();
    return made;
  };
}

/** A slice keeps the whole file that it was cut from in memory. This is a copy. */
export function detached(text: string): string {
  return ` ${text}`.slice(1);
}
