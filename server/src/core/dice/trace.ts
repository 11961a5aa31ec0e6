import type { Modifier } from '../modifier.ts';

/** One step of a rule, as it fell. */
export interface Fact {
  readonly label: string;
  /** What the dice thrown since the last fact came to. Absent where none were. */
  readonly roll?: number;
  readonly modifiers?: readonly Modifier[];
  /** The total that had to be reached. */
  readonly need?: number;
  /** The total that could not be passed. */
  readonly atMost?: number;
  /** The game's own word for what came of it. */
  readonly verdict?: string;
  /** The verdict also belongs in the one-line outcome. */
  readonly headline?: boolean;
}

export interface Trace {
  note(fact: Fact): void;
}
