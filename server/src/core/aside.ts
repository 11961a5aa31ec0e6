import { singular } from './catalog.ts';
import { once } from './memo.ts';
import { nearest } from './names.ts';

/** Words of a line that are for the GM alone. Sheets and handouts both go by this. */
export interface Aside {
  /** What marks it, as in `Secret (GM only)`. A dash that stands for the colon is part of it. */
  readonly label: { readonly start: number; readonly end: number };
  readonly hasColon: boolean;
  readonly isSecret: boolean;
  /** Where its own words start. */
  readonly text: number;
  /** All of it, with the comma or brackets that set it off. */
  readonly start: number;
  readonly end: number;
  /** A bracket ends it. Any other runs to the end of its line, and perhaps on. */
  readonly isClosed: boolean;
  /** It is the first thing on its line, and is not closed. */
  readonly leads: boolean;
}

// LABEL is a WORD, up to two QUALIFIERs and an ENDING: `GM's secret (act 2):`. It finds more than it
// should, and `isMark` judges each find by its groups: KEY, MORE_WORDS, a colon, a dash, OTHER_SIGN, SENTENCE.

const GM = "(?:[gd]m|[gd]\\.m\\.|game ?master)(?:['’]?s)?";
const GM_ONLY = `${GM}(?:[ -](?:eyes )?only)?`;
const GAP = '[\\s*_\\p{Cf}]{0,9}';
/** Anything that could be a slip for `secret` or `notes`. */
const KEY = '[sn][\\p{L}\\p{Cf}]{3,7}|\\p{L}?ecrets?';
const SYNONYM = 'private|hidden|spoilers?';
const WORD = `${SYNONYM}|(?:(?:${GM_ONLY}|private|hidden|top|secrets?)[ /-]?)?(${KEY})|${GM_ONLY}|fate(?: rerolls)?`;
const SUBJECT =
  'identity|goals?|agenda|motives?|past|background|info|to self|(?:for|about|(?<=secrets? )(?:of|and|&)) [\\p{L} ]{1,24}';
const QUALIFIER = `(?:${GAP}(?:[([][^()[\\]]{0,120}[)\\]]|#?\\d{1,2})|,? (?:${SUBJECT}|${GM}(?: only)?)){0,2}`;
/** After `Notes (for the GM)`, nothing more is needed. */
const FOR_THE_GM = `(?<=\\b${GM}\\b[^()[\\]]{0,100}[)\\]])`;
/** Quotes, a tag, an emoji. */
const DRESSING = '(?:</\\w{1,6}>|[^\\p{L}\\p{N}:：,(]){0,9}';
/** `Secret weakness: fire`, but not the skill `Secret Lore: 3`. */
const MORE_WORDS =
  "(?<=secrets?|notes)(?:[ -][\\p{L}\\p{N}'’]{1,20}){1,4}(?=[*_]{0,2}[:：](?! *\\d+ *(?:$|[,\\d]|free)))";
/** `[Secret] a spy`, `Secret. A spy`. */
const OTHER_SIGN = '(?<=secrets?|notes)(?:\\*\\*|[\\])}]| ?[;.!|>→])(?!\\S)';
/** `Secret he is a spy`, but not `Secret door key`. */
const SENTENCE = "(?<=secret)(?= (?:s?he|they|it|his|her|their|is|was|has|an?|the|really|actually)[ '’])";
const ENDING =
  `(${MORE_WORDS})?${DRESSING}([:：])|${GAP}(?:([–—=]|-+(?=\\s)|(?<=\\s)-+)|[.;]?\\s{0,9}$)` +
  `|(${OTHER_SIGN})|(${SENTENCE})|${FOR_THE_GM}`;
const LABEL = `(?<![\\p{L}\\p{N}])(?:${WORD})${QUALIFIER}(?:${ENDING})`;
const labels = once(() => new RegExp(LABEL, 'giu'));
const IS_SYNONYM = new RegExp(`^(?:${SYNONYM})`, 'i');

/** Marks and a list's number may come first, but no count, as in `3 notes`. */
const NO_WORDS = /^\P{L}*(?<!\d )$/u;
const AFTER_A_WORD = /\p{L} $/u;
const AFTER_A_STOP = /(?:[,;.] |\()$/;
/** "It is no secret: …" and "Please note: …" are sentences. */
const IN_A_SENTENCE = /\b(?:no|take|please) $/i;
/** With no colon or dash, `Note` and `Notes (3)` are things to carry. */
const STANDS_ALONE = /^(?:secrets?|notes)[\s*_.;]*$|\b[gd]m/i;
const SETS_OFF = /[\s*_,;^]/;

/** Most lines are passed over on this alone, and many a sheet never has LABEL compiled, which takes 15 ms. */
export function mayHoldAside(text: string): boolean {
  return /[:：]|secret|note|master|(?<![a-z])[gd]\.?m/i.test(text);
}

/** The first aside of a line. `Secret door key` and `Notebook` hold none. */
export function findAside(line: string): Aside | undefined {
  const mark = mayHoldAside(line) ? markIn(line, 0) : undefined;
  if (!mark) return undefined;
  const [whole, word = '', , colon] = mark;
  const text = mark.index + whole.length;
  const before = setOff(line, mark.index);
  const opens = /[([]/.test(line.charAt(before - 1));
  const closer = closerIn(line, text);
  const isClosed = closer !== undefined && /[([][^)\]]*$/.test(lead(line, mark)) && !markIn(line, closer);
  return {
    label: { start: mark.index, end: mark.index + whole.replace(/[\s*_]*[:：]?$/, '').length },
    hasColon: colon !== undefined,
    isSecret: namesSecret(word) || /^secret/i.test(whole),
    text,
    start: opens ? setOff(line, before - 1) : before,
    end: isClosed ? closer + Number(opens) : line.length,
    isClosed,
    leads: !isClosed && NO_WORDS.test(line.slice(0, mark.index)),
  };
}

function markIn(line: string, from: number): RegExpExecArray | undefined {
  const label = labels();
  label.lastIndex = from;
  for (let found = label.exec(line); found; found = label.exec(line)) {
    if (isMark(found, lead(line, found))) return found;
    label.lastIndex = found.index + 1;
  }
  return undefined;
}

function isMark([whole, word, more, colon, dash, sign, sentence]: RegExpExecArray, before: string): boolean {
  if (word && !namesSecret(word) && !nearest(word, ['Notes'])) return false;
  if (/^fate/i.test(whole)) return colon !== undefined && NO_WORDS.test(before);
  const startsAfresh = /^\p{Lu}/u.test(whole) && (NO_WORDS.test(before) || AFTER_A_STOP.test(before));
  if (sign) return startsAfresh || NO_WORDS.test(before) || before.endsWith('[');
  if (sentence !== undefined) return startsAfresh;
  if (more || (!word && IS_SYNONYM.test(whole))) return colon !== undefined && !AFTER_A_WORD.test(before);
  if (colon) return !(IN_A_SENTENCE.test(before) && /^\p{Ll}/u.test(whole));
  if (dash) return !AFTER_A_WORD.test(before) && /^(?:secret|note|[gd]m)/i.test(whole);
  return NO_WORDS.test(before) && STANDS_ALONE.test(whole);
}

function namesSecret(word: string): boolean {
  return nearest(singular(word), ['Secret']) !== undefined;
}

/** Enough of what comes before a mark to judge it by. */
function lead(line: string, { index }: RegExpExecArray): string {
  return line.slice(Math.max(0, index - 200), index);
}

function setOff(line: string, at: number): number {
  let start = at;
  while (SETS_OFF.test(line.charAt(start - 1))) start--;
  return start;
}

/** The first closing bracket that was not opened after `from`. */
function closerIn(line: string, from: number): number | undefined {
  let depth = 0;
  for (let at = from; at < line.length; at++) {
    if ('(['.includes(line.charAt(at))) depth++;
    else if (')]'.includes(line.charAt(at)) && depth-- === 0) return at;
  }
  return undefined;
}
