/** A number as a book prints it: a true minus sign, and at most two decimals. */
export function figure(value: number): string {
  return String(Number(value.toFixed(2)) + 0).replace('-', '−');
}

export function signed(value: number): string {
  return value < 0 ? figure(value) : `+${figure(value)}`;
}

/** A chance from 0 to 1. What is merely very likely or unlikely is never shown as certain. */
export function percent(chance: number): string {
  if (chance <= 0) return '0%';
  if (chance >= 1) return '100%';
  if (chance < 0.0005) return '<0.1%';
  if (chance >= 0.9995) return '>99.9%';
  return `${(chance * 100).toFixed(1)}%`;
}

/** A margin of error in percentage points: "±0.3". */
export function margin(error: number): string {
  return `±${(error * 100).toFixed(1)}`;
}

/** The first of 1, 2, 5, 10, 20 and so on that is at least this. */
export function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${figure(count)} ${count === 1 ? one : many}`;
}

/** "a", "a and b", "a, b and c". */
export function listed(items: readonly string[], conjunction = 'and'): string {
  return items.length < 2
    ? items.join('')
    : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}
