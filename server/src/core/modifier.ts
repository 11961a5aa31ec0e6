/** A number that goes into a roll, with the reason that a result shows beside it. */
export interface Modifier {
  readonly value: number;
  readonly reason: string;
}

export function total(modifiers: readonly Modifier[]): number {
  let sum = 0;
  for (const { value } of modifiers) sum += value;
  return sum;
}

/** A list of one modifier, or of none if it would change nothing. */
export function modifier(value: number, reason: string): Modifier[] {
  return value === 0 ? [] : [{ value, reason }];
}

/** Modifiers that are added up once and used for many rolls. */
export interface Bonus {
  readonly value: number;
  readonly modifiers: readonly Modifier[];
}

export function bonusOf(modifiers: readonly Modifier[]): Bonus {
  return { value: total(modifiers), modifiers };
}
