import { nearest } from '../../names.ts';
import type { Span } from '../../text.ts';
import type { Grammar } from '../grammar.ts';
import { exampleOf } from '../pattern.ts';
import type { Line, Sentence } from '../syntax.ts';
import { OF_DICE, OF_WORDING } from './habits.ts';

/** The words of a wrong line, without bullet or comment. */
export interface Slip {
  readonly text: string;
  /** Where in `text` the problem is. */
  readonly at: Pick<Span, 'start' | 'end'>;
}

const HABITS = [...OF_DICE, ...OF_WORDING];
const WORD = /\p{L}+(?:-\p{L}+)?/gu;

/** What is easily left out after a word, and between two. */
const SIGNS = [',', ')', '"', 'm'];
const JOINTS = [' with ', ' at ', ' on ', ' for ', ' vs ', ' column ', ' tests ', '.'];

/** The line with one habit or one misspelling put right. */
export function rewordings(text: string, vocabulary: readonly string[]): string[] {
  const habits = HABITS.flatMap(([pattern, ...meanings]) =>
    meanings.map((each) => text.replace(pattern, each)),
  );
  return [...habits, ...respellings(text, vocabulary)].filter((each) => each !== text);
}

function respellings(text: string, vocabulary: readonly string[]): string[] {
  return [...text.matchAll(WORD)].flatMap(({ 0: word, index }) => {
    if (vocabulary.includes(word.toLowerCase())) return [];
    const meant = [...vocabulary.filter((each) => nearest(word, [each])), ...splits(word, vocabulary)];
    return meant.map((each) => text.slice(0, index) + each + text.slice(index + word.length));
  });
}

/** `firstaid` and `first-aid` are two words. */
function splits(word: string, vocabulary: readonly string[]): string[] {
  const joined = word.toLowerCase().replace('-', '');
  return vocabulary
    .filter((first) => joined.startsWith(first) && vocabulary.includes(joined.slice(first.length)))
    .map((first) => `${first} ${joined.slice(first.length)}`);
}

/** The line with a sign or a small word put in, or without the bracket at fault. */
export function insertions({ text, at }: Slip): string[] {
  const within = [...text.matchAll(/(?<=\S)(?=[\s,]|$)/g)].flatMap(({ index }) => {
    const [before, after] = [text.slice(0, index), text.slice(index)];
    const joined = after.startsWith(' ') ? JOINTS.map((joint) => before + joint + after.trimStart()) : [];
    return [...SIGNS.map((sign) => before + sign + after), ...joined];
  });
  return [...within, `table ${text}`, text.slice(0, at.start) + text.slice(at.start).replace(/^\)/, '')];
}

/** For a line that is understood and cannot be done: without the option at fault, or with what it needs. */
export function otherOptions({ text, at }: Slip, { main, options }: Line): string[] {
  const before = [main, ...options].findLast(({ span }) => span.end <= at.start)?.span.end;
  const faulty = options.find(({ span }) => span.start === at.start);
  if (faulty) return [text.slice(0, before) + text.slice(faulty.span.end), `odds ${text}`];
  if (at.start > 0) return [];
  const needed = (main.form.options ?? []).filter(({ attached }) => attached);
  return needed.map(
    (option) => `${text.slice(0, main.span.end)} ${exampleOf(option)}${text.slice(main.span.end)}`,
  );
}

/** `2d6+3 fire`: the words may be a label. */
export function labelled({ text, at }: Slip): string[] {
  const [dice, words] = [text.slice(0, at.start), text.slice(at.start)];
  return /\d $/.test(dice) && /^\p{L}[\p{L} ]*$/u.test(words) ? [`${words}: ${dice.trim()}`] : [];
}

/** `Brad attack Orc` says no more than `Brad attacks Orc`. */
export function distinct(guesses: readonly string[], grammar: Grammar<Sentence>): string[] {
  const readings = guesses.map((text) => {
    const { marks } = grammar.parse(text);
    return marks
      .map(({ kind, form, span }) => (kind === 'keyword' ? form?.says : text.slice(span.start, span.end)))
      .join('\n');
  });
  return guesses.filter((_, at) => readings.indexOf(readings[at] ?? '') === at);
}
