import type { Expression } from '../dice/expression.ts';
import { fold } from '../names.ts';
import { type Problem, Refusal } from '../problem.ts';
import type { Span } from '../text.ts';

export interface Name {
  readonly text: string;
  /** With its quotes, if it has them. */
  readonly span: Span;
  readonly quoted?: boolean;
}

/** The words that stand for several characters. */
export const GROUPS = ['party', 'failed', 'passed'] as const;

export type Group = (typeof GROUPS)[number];

/** In quotes, the same words are names. */
export function groupMeant({ text, quoted }: Pick<Name, 'text' | 'quoted'>): Group | undefined {
  if (quoted) return undefined;
  const word = fold(text);
  return GROUPS.find((group) => group === word);
}

export function isGroupWord(text: string): boolean {
  return groupMeant({ text }) !== undefined;
}

/** A character, a group such as `party`, or so many new copies of a sheet. */
export interface Mention {
  readonly name: Name;
  readonly count?: Expression;
}

/** A stretch of time: `amount` units of so many phases each. */
export interface Duration {
  readonly amount: Expression;
  readonly phases: number;
}

/** The blanks that a pattern may have, and what each reads as. */
export interface Slots {
  actor: Mention;
  target: Mention;
  who: readonly Mention[];
  foes: readonly Mention[];
  weapon: Name;
  spell: Name;
  condition: Name;
  value: Name;
  table: Name;
  column: Name;
  roller: Name;
  reason: Name;
  traits: readonly Name[];
  /** May be a comparison, which an `amount` may not. */
  roll: Expression;
  amount: Expression;
  /** One figure, after which a signed number is a modifier: `Guard.AWR -1`. */
  figure: Expression;
  number: number;
  /** A number with its sign. */
  bonus: number;
  /** The sides of one die. */
  die: number;
  faces: readonly number[];
  /** In meters. */
  distance: number;
  duration: Duration;
}

export type Slot = keyof Slots;

export type SlotsOf<Pattern extends string> = Pattern extends `${string}{${infer Blank}}${infer Rest}`
  ? (Blank extends `${infer Optional}?` ? Partial<Pick<Slots, Optional & Slot>> : Pick<Slots, Blank & Slot>) &
      SlotsOf<Rest>
  : unknown;

/**
 * Something that can be said in a roll line. Its pattern is words and blanks:
 * `{actor} gives|give first aid to {target}`. A blank with `?` may be left out.
 */
export interface Form<Pattern extends string = string> {
  readonly says: Pattern;
  /** What it does, in a sentence or two, for hovers and completion. */
  readonly about: string;
  /** The weapon or trait that it names is the target's, not the actor's. */
  readonly ofTarget?: boolean;
  /** A value that it sets for itself, to count copies by. */
  readonly counter?: string;
}

export interface Option<Pattern extends string = string> extends Form<Pattern> {
  /** It needs no comma before it, so its first word ends a name: `with sword`. */
  readonly attached?: boolean;
  readonly repeatable?: boolean;
}

export interface Sentence<Pattern extends string = string> extends Form<Pattern> {
  readonly options?: readonly Option[];
}

/** Keeps the pattern's type, from which the types of its blanks follow. */
export function option<const Pattern extends string>(form: Option<Pattern>): Option<Pattern> {
  return form;
}

/** A form as it was said. */
export interface Phrase<F extends Form = Form> {
  readonly form: F;
  readonly slots: Readonly<Partial<Slots>>;
  readonly span: Span;
}

/** A stretch of a line and what it was read as. */
export interface Mark {
  readonly kind: Slot | 'label' | 'keyword';
  readonly span: Span;
  /** The form that it belongs to. */
  readonly form?: Form;
  /** Of a blank: what was read into it. */
  readonly slots?: Readonly<Partial<Slots>>;
}

/** A piece of a form at which a text ran out. */
export interface Wanted {
  readonly form: Form;
  readonly piece: number;
  /** The piece is a blank, and it was half filled. */
  readonly begun: boolean;
}

/** A text that stops short, read as one of the sentences that it may yet become. */
export interface Beginning<S extends Sentence = Sentence> {
  readonly sentence: S;
  readonly odds: boolean;
  readonly marks: readonly Mark[];
  readonly wanted: readonly Wanted[];
  /** It could end here. */
  readonly whole: boolean;
}

export interface Line<S extends Sentence = Sentence> {
  /** Without bullet or comment. */
  readonly text: string;
  readonly span: Span;
  readonly label?: string;
  readonly odds: boolean;
  readonly main: Phrase<S>;
  readonly options: readonly Phrase<Option>[];
  /** A warning that it may not have been meant as it was read. */
  readonly doubt?: Problem;
}

export interface Script<S extends Sentence = Sentence> {
  /** The lines that were understood. */
  readonly lines: readonly Line<S>[];
  readonly problems: readonly Problem[];
  /** Of every line, as far as it was understood. */
  readonly marks: readonly Mark[];
}

type Said<Pattern extends string> = SlotsOf<Pattern> & { readonly span: Span };

/** Each time that a line gives an option. */
export function allSaid<Pattern extends string>(line: Line, wanted: Option<Pattern>): Said<Pattern>[] {
  return line.options
    .filter(({ form }) => form === wanted)
    .map(({ slots, span }) => ({ ...slots, span }) as Said<Pattern>);
}

export function said<Pattern extends string>(line: Line, wanted: Option<Pattern>): Said<Pattern> | undefined {
  return allSaid(line, wanted)[0];
}

/** What the line's choice stands for, among options that exclude each other. */
export function oneOf<T>(line: Line, choices: ReadonlyMap<Option, T>): T | undefined {
  const [first, second] = line.options.filter(({ form }) => choices.has(form));
  if (second) throw new Refusal('impossible', 'This goes against an earlier option. Keep one.', second.span);
  return first && choices.get(first.form);
}

/** A stretch of a line, as it was typed. */
export function typed({ text, span }: Line, { start, end }: Pick<Span, 'start' | 'end'>): string {
  return text.slice(start - span.start, end - span.start);
}
