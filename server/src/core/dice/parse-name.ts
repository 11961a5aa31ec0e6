import { once } from '../memo.ts';
import type { Lookup, Name } from './expression.ts';
import { DASHES, type Scanner } from './scanner.ts';

const LETTER = '[\\p{L}\\p{M}_\\p{Extended_Pictographic}]';
const IN_WORD = `(?:${LETTER}|[\\p{N}'’\\u200c\\u200d])`;
const DICE = `d(?:\\d|%|\\(|f(?!${LETTER}))`;
const FUNCTION = '(?:floor|ceil|round|abs|min|max)\\(';
const JOINT = `(?<=${LETTER})[${DASHES}/](?!${DICE}|${FUNCTION})(?=${LETTER})`;
const GAP = `\\s+(?!to(?!${IN_WORD}|[${DASHES}]${LETTER})|x\\s*[\\d(]|x\\s+${DICE})(?=${IN_WORD})`;

const STARTS_NAME = new RegExp(`${LETTER}|["“”„]`, 'uy');
const WORD = new RegExp(`${IN_WORD}{1,1000}`, 'uy');
const betweenWords = once(() => new RegExp(`${JOINT}|${GAP}`, 'iuy'));
const OPENING_QUOTE = /["“”„]/y;
const UP_TO_QUOTE = /[^"“”]*/y;
const SPECIALIZATION = /\([a-z][a-z ]*\)/iy;

export function seesName(scanner: Scanner): boolean {
  return scanner.sees(STARTS_NAME);
}

export function parseReference(scanner: Scanner): Lookup {
  const start = scanner.at;
  const first = parseName(scanner);
  if (!scanner.skip('.')) return { kind: 'reference', name: first, ...scanner.spanFrom(start) };
  if (!seesName(scanner)) {
    throw scanner.mistake('Write an ability or a skill after the dot, as in `Brad.Stealth`.', start);
  }
  const { text, span } = parseName(scanner);
  const name = { text: text + scanner.take(SPECIALIZATION), span: scanner.spanFrom(span.start) };
  return { kind: 'reference', owner: first, name, ...scanner.spanFrom(start) };
}

function parseName(scanner: Scanner): Name {
  const start = scanner.at;
  if (scanner.take(OPENING_QUOTE)) {
    const text = scanner.take(UP_TO_QUOTE).trim();
    if (!scanner.take(OPENING_QUOTE)) throw scanner.mistake('End this name with `"`.', start);
    if (!text) throw scanner.mistake('Write a name between the quotes.', start);
    return { text, span: scanner.spanFrom(start) };
  }
  while (scanner.take(WORD)) scanner.take(betweenWords());
  return { text: scanner.text.slice(start, scanner.at), span: scanner.spanFrom(start) };
}
