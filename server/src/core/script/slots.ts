import type { Expression } from '../dice/expression.ts';
import { parseExpression } from '../dice/parse.ts';
import { listed } from '../report/numbers.ts';
import { replacing } from '../text.ts';
import { METERS_IN_A_SQUARE, TIME_UNITS } from '../units.ts';
import type { Cursor } from './cursor.ts';
import { readName, readTitle } from './names.ts';
import type { Duration, Mention, Name, Slot, Slots } from './syntax.ts';

/** What a blank needs to know of its pattern. */
export interface Surroundings {
  /** The words that end it. */
  readonly stops: readonly string[];
  /** Whether the comma at the cursor starts the options, and so ends a list. */
  atOptions(cursor: Cursor): boolean;
  /** The whole form with its blanks filled in, for messages. */
  example(): string;
}

type Reader<T> = (cursor: Cursor, around: Surroundings) => T | undefined;

const COMMA = /,/y;
const PLUS = /\+(?!\s*\d)/y;
const NUMBER = /\d{1,3}(?:[,_]\d{3})+(?=\s)|\d+(?![^\s,])/y;
const BONUS = /([-+−–])\s*(\d{1,6})(?![^\s,+−–-])/y;
const DIE = /1?d(\d+)(?![^\s,+−–-])/iy;
const FACE = /([-−]?\d+)(?![^\s,])(?:\s*,(?=\s*\d+\s*(?:$|,|\d|for\s)))?/iy;
const DISTANCE = /(\d{1,9}(?:\.\d+)?)\s*(?:m|meters?|metres?|(squares?))(?![^\s,])/iy;
const LOOKS_LIKE_A_COUNT = /\d|\(|d[\d%]|(?:floor|ceil|round|abs|min|max)\(/iy;
const WORD = /(?:"[^"]*"|[^\s,])+/y;
const UP_TO_MODIFIER = /(?:"[^"]*"|(?![-+−–]\s*\d).)*/y;
const USUAL_UNITS = ['phases', 'minutes', 'hours', 'days', 'weeks'];

export const READERS: { readonly [S in Slot]: Reader<Slots[S]> } = {
  actor: readMention,
  target: readMention,
  who: readList,
  foes: readList,
  weapon: named('a weapon'),
  spell: named('a spell'),
  condition: named('a condition'),
  value: named('a name for the value'),
  roller: named('who or what the die is for'),
  reason: named('a reason'),
  table: (cursor, { stops, example }) => readTitle(cursor, stops, missing('the name of a table', example)),
  column: (cursor, { stops, example }) => readTitle(cursor, stops, missing('the name of a column', example)),
  traits: readTraits,
  roll: (cursor, around) => readExpression(cursor, around, endBefore(cursor, around.stops)),
  amount: (cursor, around) => readAmount(cursor, around, endBefore(cursor, around.stops)),
  figure: readFigure,
  number: matching(NUMBER, 'a whole number', ([digits]) => Number(digits.replace(/[,_]/g, ''))),
  bonus: matching(
    BONUS,
    'a number with its sign',
    ([, sign, digits]) => (sign === '+' ? 1 : -1) * Number(digits),
  ),
  die: matching(DIE, 'a die', ([, sides]) => Number(sides)),
  distance: matching(
    DISTANCE,
    'a distance in m or squares',
    ([, amount, squares]) => Number(amount) * (squares ? METERS_IN_A_SQUARE : 1),
  ),
  faces: readFaces,
  duration: readDuration,
};

function missing(what: string, example: () => string): string {
  return `Write ${what} here, as in \`${example()}\`.`;
}

function named(what: string): Reader<Name> {
  return (cursor, { stops, example }) => readName(cursor, stops, missing(what, example));
}

function matching<T>(pattern: RegExp, what: string, value: (match: RegExpExecArray) => T): Reader<T> {
  return (cursor, { example }) => {
    const match = cursor.take(pattern);
    return match ? value(match) : cursor.expected(missing(what, example));
  };
}

function readMention(cursor: Cursor, around: Surroundings): Mention | undefined {
  const count = readCount(cursor, around);
  const name = named("a character's name")(cursor, around);
  return name && (count ? { name, count } : { name });
}

/** A number or dice before a name. In `3PO` or `D4` there is none: the name is all that is there. */
function readCount(cursor: Cursor, { stops }: Surroundings): Expression | undefined {
  if (!cursor.peek(LOOKS_LIKE_A_COUNT)) return undefined;
  const { expression, end } = parseExpression(cursor.text, { line: cursor.line, from: cursor.at });
  const after = cursor.fork();
  after.moveTo(end);
  const apart = /\s/.test(cursor.text.charAt(after.at - 1));
  if (!expression || !apart || !readName(after.fork(), stops, '')) return undefined;
  cursor.join(after);
  return expression;
}

function readList(cursor: Cursor, around: Surroundings): Mention[] | undefined {
  const mentions: Mention[] = [];
  do {
    const mention = readMention(cursor, around);
    if (!mention) return undefined;
    mentions.push(mention);
  } while (cursor.peek(COMMA) && !around.atOptions(cursor) && cursor.take(COMMA));
  return mentions;
}

function readTraits(cursor: Cursor, around: Surroundings): Name[] | undefined {
  const traits: Name[] = [];
  do {
    const trait = named('a skill or ability')(cursor, around);
    if (!trait) return undefined;
    traits.push(trait);
  } while (cursor.take(PLUS));
  return traits;
}

function readFaces(cursor: Cursor, { example }: Surroundings): number[] | undefined {
  const faces: number[] = [];
  for (let face = cursor.take(FACE); face; face = cursor.take(FACE)) {
    faces.push(Number(face[1]?.replace('−', '-')));
  }
  return faces.length > 0 ? faces : cursor.expected(missing('what the dice showed', example));
}

function readDuration(cursor: Cursor, around: Surroundings): Duration | undefined {
  const amount = readAmount(cursor, around, endBefore(cursor, [...TIME_UNITS.keys()]));
  if (!amount) return undefined;
  const phases = TIME_UNITS.get(cursor.peekWord().toLowerCase());
  if (!phases) {
    const after = { line: cursor.line, start: amount.end, end: amount.end };
    return cursor.expected(missing(listed(USUAL_UNITS, 'or'), around.example), () =>
      USUAL_UNITS.map((unit) => ({ title: `Add ${unit}`, edits: [replacing(after, ` ${unit}`)] })),
    );
  }
  cursor.take(WORD);
  return { amount, phases };
}

function readFigure(cursor: Cursor, around: Surroundings): Expression | undefined {
  const unsigned = cursor.at + (cursor.peek(UP_TO_MODIFIER)?.[0].length ?? 0);
  return readAmount(cursor, around, Math.min(unsigned, endBefore(cursor, around.stops)));
}

function readAmount(cursor: Cursor, around: Surroundings, to: number): Expression | undefined {
  const start = cursor.at;
  const amount = readExpression(cursor, around, to);
  if (amount?.kind !== 'comparison') return amount;
  cursor.moveTo(start);
  return cursor.expected(missing('a number or dice, with no comparison,', around.example));
}

function readExpression(cursor: Cursor, around: Surroundings, to: number): Expression | undefined {
  if (to <= cursor.at) return cursor.expected(missing('a number or dice', around.example));
  const { expression, end, problems } = parseExpression(cursor.text, {
    line: cursor.line,
    from: cursor.at,
    to,
  });
  const [problem] = problems;
  if (problem) return cursor.fail(problem);
  cursor.moveTo(end);
  return expression;
}

/** A name in an expression runs on over spaces, so the expression is cut off before the first of `stops`. */
function endBefore(cursor: Cursor, stops: readonly string[]): number {
  if (stops.length === 0) return cursor.text.length;
  const ahead = cursor.fork();
  do {
    if (stops.includes(ahead.peekWord().toLowerCase())) return ahead.at;
  } while (ahead.take(WORD));
  return cursor.text.length;
}
