import type { Report } from '../report/report.ts';
import type { Line, Sentence, SlotsOf } from '../script/syntax.ts';
import type { State } from './actor.ts';
import { ROLLING_OPTIONS } from './options.ts';
import type { Scene } from './scene.ts';
import type { TableDice } from './table-dice.ts';
import type { Work } from './work.ts';

/** A kind of roll line: how it is said, and what it does. */
export interface Verb<Pattern extends string = string> extends Sentence<Pattern> {
  /** It throws dice, so `odds`, `rolled` and `times` go with it. */
  readonly rolls?: boolean;
  /** `staging` says who is there or what a name stands for, and harms nobody. A `risk` has odds worth printing beside it. */
  readonly kind?: 'staging' | 'risk';
  /** An act of play, even when it changes nothing. */
  readonly act?: boolean;
  /**
   * Looks up the line's names and refuses what could never be done. It neither rolls nor changes
   * anything, so it is also how a line is checked as it is typed.
   */
  plan(slots: SlotsOf<Pattern>, scene: Scene, line: Line): Plan;
}

/** Without `odds`, they are sampled by running it. Without `run`, it has only odds. */
export interface Plan {
  run?(dice: TableDice): Outcome;
  odds?(inquiry: Inquiry): Work<Outcome>;
}

export interface Inquiry {
  /** The seed of the first sample. Each next one is 1 higher, so that any can be rolled again. */
  readonly firstSeed: number;
  /** Asks for sampling, even where the odds could be exact. */
  readonly samples?: number;
}

export interface Outcome {
  readonly report: Report;
  /** What it came to in a word or a number, for a chip or the entry of a table. */
  readonly value?: number | string;
  readonly data?: LineData;
  /** What came of it rules out another, so `times` stops here. */
  readonly final?: boolean;
}

/** What `roll --format json` prints of a line, beside its text and its dice. */
export interface LineData {
  readonly total?: number;
  readonly success?: boolean;
  readonly characters?: readonly CharacterData[];
  readonly odds?: OddsData;
  readonly [more: string]: unknown;
}

export interface CharacterData {
  readonly name: string;
  readonly wounds?: number;
  readonly state?: State;
  readonly [more: string]: unknown;
}

export interface OddsData {
  readonly method: 'exact' | 'sampled';
  /** The chance left unresolved, or the 95% margin. */
  readonly error: number;
  readonly samples?: number;
  readonly mean?: number;
  readonly sd?: number;
  readonly distribution?: readonly (readonly [number, number])[];
  readonly outcomes?: Readonly<Record<string, number>>;
  readonly [more: string]: unknown;
}

export function verb<const Pattern extends string>(definition: Verb<Pattern>): Verb {
  const { options = [], rolls } = definition;
  return { ...definition, options: rolls ? [...options, ...ROLLING_OPTIONS] : options };
}
