import { LIMITS } from '../limits.ts';
import { memoized } from '../memo.ts';
import { type Bracket, findBrackets } from './brackets.ts';
import { type Fault, pastLimit, syntaxFault } from './findings.ts';
import { groupOf, type Piece, pieceOf, quoted } from './phrase.ts';

/** An entry that has a level: `Melee(sword)-5  7`, `Stealth 4`, `Hunting-3 free`. */
export interface Leveled {
  readonly name: Piece;
  readonly brackets: readonly Bracket[];
  /** Absent if it is missing, which is among the faults. */
  readonly level?: Piece;
  readonly price?: Piece;
  readonly free?: Piece;
  /** The level at which it was free, as in `free at 2`. */
  readonly freeAt?: number;
  /** Where the price or `free` starts. */
  readonly column?: number;
  readonly faults: readonly Fault[];
}

const LEVEL = /(?<=[ :=-])\d+(?![\p{L}\d])|(?<=\p{L})\d+(?= |$)/u;
const TAIL =
  /^[ ,]*(?:(free(?: +(?:at|from) +(\d))?)\b[ ,]*)?(?:=? *(-?\d{1,6})(?: *(?:CP|SLP|pt|point)s?\b\.?)?[ ,]*)?(free\b *)?/di;

export const readLeveled: (text: string) => Leveled = memoized((text) => {
  const { outside, brackets, faults } = findBrackets(text);
  const digits = LEVEL.exec(outside);
  const nameEnd = Math.min(digits?.index ?? text.length, brackets[0]?.start ?? text.length);
  const name = unquoted(text, nameEnd);
  if (faults.length > 0) return { name, brackets, faults };
  if (!digits || !name.text) return { name, brackets, faults: [missingPart(text, name)] };
  const level = pieceOf(text, digits.index, digits.index + digits[0].length);
  if (Number(level.text) > LIMITS.figure)
    return { name, brackets, faults: [pastLimit(level, LIMITS.figure)] };
  const fraction = /^[.,]\d+/.exec(text.slice(level.end))?.[0];
  if (fraction) {
    const at = pieceOf(text, level.start, level.end + fraction.length);
    const rounded = [level.text, String(Number(level.text) + 1)];
    return {
      name,
      brackets,
      faults: [syntaxFault(at, 'Write the level as a whole number, such as 3.', rounded)],
    };
  }
  return { name, brackets, level, ...readTail(text, outside, level, brackets) };
});

function unquoted(text: string, end: number): Piece {
  let last = end;
  while (last > 0 && ' :=-",'.includes(text.charAt(last - 1))) last--;
  return pieceOf(text, text.startsWith('"') && last > 0 ? 1 : 0, last);
}

function missingPart(text: string, name: Piece): Fault {
  const whole = pieceOf(text, 0);
  if (!name.text || !/\p{L}/u.test(name.text))
    return syntaxFault(whole, 'Write a name and then a level, as in "Stealth-3".');
  const [, bare, level] = /^(.{1,100}?) ?[([](\d{1,3})[)\]]$/.exec(text) ?? [];
  if (bare)
    return syntaxFault(whole, `Write the level after a dash, as in ${quoted(`${bare}-${level}`)}.`, [
      `${bare}-${level}`,
    ]);
  const [, head = '', free = ''] = /^(.*?)[ :=-]{0,9}( free)?$/i.exec(text.slice(0, 200)) ?? [];
  const example = `${head}-2${free}`;
  return syntaxFault(whole, `${quoted(name.text)} needs a level, as in ${quoted(example)}.`, [example]);
}

function readTail(
  text: string,
  outside: string,
  level: Piece,
  brackets: readonly Bracket[],
): Omit<Leveled, 'name' | 'brackets'> {
  const after = outside.slice(level.end).replace(/^\.$/, '');
  const tail = TAIL.exec(after);
  const placed = (group: number): Piece | undefined => {
    const piece = tail ? groupOf(tail, group) : undefined;
    return piece && pieceOf(text, level.end + piece.start, level.end + piece.end);
  };
  const free = placed(1) ?? placed(4) ?? brackets.find(({ inside }) => /^free$/i.test(inside.text))?.inside;
  const rest = pieceOf(after, tail?.[0].length ?? 0);
  const stray = pieceOf(text, level.end + rest.start, level.end + rest.end);
  const advice = 'After the level comes only a price or "free". Put a remark in brackets or after //.';
  const first = pieceOf(after, 0);
  return {
    price: placed(3),
    free,
    freeAt: tail?.[2] ? Number(tail[2]) : undefined,
    column:
      first.text && !rest.text && text[level.end + first.start - 1] === ' '
        ? level.end + first.start
        : undefined,
    faults: rest.text
      ? [syntaxFault(stray, `${quoted(stray.text)} is not understood. ${advice}`, [`(${stray.text})`])]
      : [],
  };
}
