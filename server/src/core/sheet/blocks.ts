import { findAside } from '../aside.ts';
import { splitLines } from '../text.ts';

/** The lines of one character. */
export interface Block {
  /** Its first line in the text that was split. */
  readonly line: number;
  readonly text: string;
}

const SPACE = '[^\\S\\r\\n]';
const BREAK = '(?:\\r\\n?|\\n)';
const LISTS = 'abilities|attributes|skills|specials?|traits|spells|trappings|gear|equipment|notes|secret';
const NOT_A_LIST = `(?!(?:${LISTS}):?${SPACE}*(?:[\\r\\n]|$))`;

/** `# Brad` or `#Brad`, but neither `#1 fan` nor `## Skills`. */
const HASH_NAME = `${SPACE}*(?:#(?=\\s|$|[\\p{L}"“/])|#{2,6}${SPACE}*(?![\\s#])${NOT_A_LIST})`;

/** The book's way: a name over a rule of dashes, and then the start of a sheet. */
const RULED_NAME =
  `${SPACE}*${NOT_A_LIST}[\\p{L}"“][^:\\r\\n]{0,80}${BREAK}${SPACE}*[-=–—]{3,}${SPACE}*${BREAK}\\s{0,200}` +
  '(?:STR\\b|Strength[\\s:]+(?:\\d|Body)|(?:Player|Budget|Like|Experience):)';

const NAME_LINE = new RegExp(`${HASH_NAME}|${RULED_NAME}`, 'iuy');
const HASHES = /\s*(#*)/y;
const ENDS_PROSE = /^(?:abilities|skills|special|spells|trappings|gear):/i;
const NO_WORDS = /^[^\p{L}\p{N}]*$/u;
const STARTS_WITH_WORDS = /^[^:\d]*$/;

/** Where a line that names a character starts. */
interface Opening {
  readonly line: number;
  readonly offset: number;
}

/** One block for each character. What comes before the first name stays with it. */
export function splitSheets(text: string): Block[] {
  if (!/\S/.test(text)) return [];
  const starts = [{ line: 0, offset: 0 }, ...openings(text).slice(1)];
  return starts.map(({ line, offset }, index) => ({
    line,
    text: text.slice(offset, starts[index + 1]?.offset),
  }));
}

/** The line that names the character of a block. */
export function nameLineOf(block: string): number | undefined {
  // Only a title can come before the name and look like one, and then a second heading follows.
  return openings(block, block.includes('#', 1) ? 2 : 1)[0]?.line;
}

/** The first `most` names at least, without the title that may stand above them. */
function openings(text: string, most = Number.POSITIVE_INFINITY): Opening[] {
  const found: Opening[] = [];
  const lineBreak = text.includes('\r') ? /\r\n?|\n/g : undefined;
  const isInProse = proseWatch(text);
  let afterGap = true;
  for (let line = 0, offset = 0; offset < text.length && found.length < most; line++) {
    const next = nextLine(text, offset, lineBreak);
    if (mayName(text, offset, afterGap) && !isInProse(found.at(-1), offset, next))
      found.push({ line, offset });
    afterGap = isGap(text, offset, next);
    offset = next;
  }
  const [first, second] = found;
  return first && second && isTitle(text, first, second) ? found.slice(1) : found;
}

/**
 * Tells whether a heading is part of `Notes:` or `Secret:`, as one that is deeper than the character's
 * own may be. Only such a heading makes it read the lines above, and none of them twice.
 */
function proseWatch(text: string): (owner: Opening | undefined, offset: number, next: number) => boolean {
  let readTo = 0;
  let isOpen = false;
  return (owner, offset, next) => {
    if (!owner || text.startsWith('# ', offset)) return false;
    if (hashesAt(text, offset) <= Math.max(1, hashesAt(text, owner.offset))) return false;
    if (readTo <= owner.offset) isOpen = false;
    const from = Math.max(readTo, nextLine(text, owner.offset, /\r\n?|\n/g));
    for (const line of splitLines(text.slice(from, next)))
      isOpen = isOpen ? !ENDS_PROSE.test(line) : opensProse(line);
    readTo = next;
    return isOpen;
  };
}

function opensProse(line: string): boolean {
  return !/^\s*(?:\/\/|fate)/i.test(line) && findAside(line)?.leads === true;
}

function nextLine(text: string, offset: number, lineBreak: RegExp | undefined): number {
  if (!lineBreak) return text.indexOf('\n', offset) + 1 || text.length;
  lineBreak.lastIndex = offset;
  return lineBreak.test(text) ? lineBreak.lastIndex : text.length;
}

/** Most lines are told apart by their first visible character, which saves running the pattern. */
function mayName(text: string, offset: number, afterGap: boolean): boolean {
  const first = firstVisible(text, offset);
  if (first !== 0x23 && first < 0x80 && first !== 0x09 && !afterGap) return false;
  NAME_LINE.lastIndex = offset;
  return NAME_LINE.test(text) && (afterGap || hashesAt(text, offset) > 0);
}

function isGap(text: string, offset: number, next: number): boolean {
  const first = firstVisible(text, offset);
  if (first === 0x0a || first === 0x2f) return true;
  return !(first >= 0x41 && first <= 0x7a) && NO_WORDS.test(text.slice(offset, next));
}

function firstVisible(text: string, offset: number): number {
  let at = offset;
  while (text.charCodeAt(at) === 0x20) at++;
  return text.charCodeAt(at);
}

function hashesAt(text: string, offset: number): number {
  HASHES.lastIndex = offset;
  return HASHES.exec(text)?.[1]?.length ?? 0;
}

/** A heading with no sheet under it, above a deeper one. */
function isTitle(text: string, first: Opening, second: Opening): boolean {
  if (hashesAt(text, second.offset) <= hashesAt(text, first.offset)) return false;
  const [, ...under] = text.slice(first.offset, second.offset).split(/[\r\n]/);
  return under.every((line) => STARTS_WITH_WORDS.test(line.replace(/\/\/.*/, '')));
}
