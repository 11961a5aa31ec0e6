import { LIMITS } from '../limits.ts';
import { Refusal } from '../problem.ts';
import type { Condition, DiceModifier } from './expression.ts';
import { DASHES, type Scanner } from './scanner.ts';

const MODIFIER = /k[hl]?|d[hl]|min|max|ro?|![!p]?/iy;
const DIGITS = /\d+/y;
const MINUS = new RegExp(`[${DASHES}](?=\\d)`, 'y');
const STRAY = /(?!count|x\s*[\d(]|x\s|xd\d)[a-z][a-z\d]{0,20}|\.\d+/iy;
const SET_APART = /\s+(?:(?:k|ro?|min|max)[<>=]{0,2}\d{1,9}(?!\w)|[kd][hl]\d{0,9}(?!\w)|!(?!=))/y;

export function parseModifiers(scanner: Scanner): DiceModifier[] {
  const modifiers: DiceModifier[] = [];
  for (let word = scanner.take(MODIFIER); word; word = scanner.take(MODIFIER)) {
    const start = scanner.at - word.length;
    if (modifiers.push(parseModifier(scanner, word.toLowerCase(), start)) > LIMITS.nesting) {
      const message = `Dice take at most ${LIMITS.nesting} modifiers. Write fewer.`;
      throw new Refusal('limit', message, scanner.spanFrom(start));
    }
  }
  refuseLeftovers(scanner);
  return modifiers;
}

function parseModifier(scanner: Scanner, word: string, start: number): DiceModifier {
  const { line } = scanner;
  if (word === 'min' || word === 'max') {
    const bound = takeInteger(scanner);
    if (bound === undefined) throw scanner.mistake(`Write a number here, as in \`${word}3\`.`, start);
    return { kind: word, bound, line, start, end: scanner.at };
  }
  if (word.startsWith('!')) {
    const kind = word === '!' ? 'explode' : word === '!!' ? 'compound' : 'penetrate';
    return { kind, on: parseCondition(scanner, start), line, start, end: scanner.at };
  }
  if (word.startsWith('r')) {
    const on = parseCondition(scanner, start);
    if (!on) throw scanner.mistake(`Say what to reroll, as in \`${word}1\` or \`${word}<3\`.`, start);
    return { kind: word === 'r' ? 'reroll' : 'reroll once', on, line, start, end: scanner.at };
  }
  const kind = word.startsWith('k') ? 'keep' : 'drop';
  const count = Number(scanner.take(DIGITS) || 1);
  return { kind, which: word.endsWith('l') ? 'lowest' : 'highest', count, line, start, end: scanner.at };
}

function parseCondition(scanner: Scanner, start: number): Condition | undefined {
  const relation = scanner.takeRelation();
  // The minus in `d6!-1` subtracts.
  const target = relation || scanner.sees(DIGITS) ? takeInteger(scanner) : undefined;
  if (target !== undefined) return { relation: relation ?? '=', target };
  if (!relation) return undefined;
  const message = 'A modifier holds no spaces: write `d10!>=9`. To compare the total, write `3d6! >= 12`.';
  throw scanner.mistake(message, start);
}

function takeInteger(scanner: Scanner): number | undefined {
  const start = scanner.at;
  const negative = scanner.take(MINUS);
  const digits = scanner.take(DIGITS);
  if (digits.length > 9) {
    throw new Refusal('limit', 'No die shows so much. Write a smaller number.', scanner.spanFrom(start));
  }
  if (!digits) return undefined;
  return negative ? 0 - Number(digits) : Number(digits);
}

function refuseLeftovers(scanner: Scanner): void {
  const start = scanner.at;
  const apart = scanner.take(SET_APART).trim();
  if (apart) throw scanner.mistake(`Write \`${apart}\` right after the dice, with no space.`, start);
  const stray = scanner.take(STRAY);
  if (stray) throw scanner.mistake(adviceFor(stray), start);
}

function adviceFor(stray: string): string {
  if (stray.startsWith('.')) return 'Dice take whole numbers only, as in `4d6kh3`.';
  if (/^o$/i.test(stray)) return 'Only a d6 is open-ended: write `d6o`, or `!` to explode another die.';
  if (/^d\d+$/i.test(stray)) {
    return `To drop the lowest, write \`dl${stray.slice(1)}\`. To roll the number of dice, write \`(d4)d6\`.`;
  }
  return `\`${stray}\` is not a dice modifier. Write kh, kl, dh, dl, min, max, r, ro, !, !! or !p, as in \`4d6kh3\`.`;
}
