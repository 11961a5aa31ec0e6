import { findAside } from '../aside.ts';
import { once } from '../memo.ts';
import { splitLines } from '../text.ts';

/** The lines of one character. */
export class Block {
  constructor(
    readonly text: string,
    private readonly index: number,
    private readonly firstLines: () => readonly number[],
  ) {}

  /** Its first line in the text that was split. Lines are counted only once a place is wanted. */
  get line(): number {
    return this.firstLines()[this.index] ?? 0;
  }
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

const nameLine = once(() => new RegExp(`${HASH_NAME}|${RULED_NAME}`, 'iuy'));
const HASHES = /\s*(#*)/y;
const ENDS_PROSE = /^(?:abilities|skills|special|spells|trappings|gear):/i;
const GAP = /^ *\/|^[^\p{L}\p{N}]*$/u;
const STARTS_WITH_WORDS = /^[^:\d]*$/;

/** One block for each character. What comes before the first name stays with it. */
export function splitSheets(text: string): Block[] {
  if (!/\S/.test(text)) return [];
  const lines = new Lines(text);
  const starts = [0, ...openings(lines).slice(1)];
  const firstLines = once(() => lines.numbersOf(starts));
  return starts.map((start, index) => new Block(text.slice(start, starts.at(index + 1)), index, firstLines));
}

/** The line that names the character of a block. */
export function nameLineOf(block: string): number | undefined {
  // Only a title can come before the name and look like one, and then a second heading follows.
  if (block.startsWith('# ') && !block.includes('#', 1)) return 0;
  const lines = new Lines(block);
  return lines.numbersOf(openings(lines))[0];
}

/** A text whose lines are found by offset, so that it need not be cut up. */
class Lines {
  /** With every line ending in `\n`, and all offsets as they were. */
  private readonly uniform: string;

  constructor(readonly text: string) {
    this.uniform = text.includes('\r') ? text.replace(/\r(?!\n)/g, '\n') : text;
  }

  startOf(offset: number): number {
    return offset > 0 ? this.uniform.lastIndexOf('\n', offset - 1) + 1 : 0;
  }

  after(offset: number): number {
    return this.uniform.indexOf('\n', offset) + 1 || this.text.length;
  }

  /** Where each line that holds a sign starts. A search passes over the others faster than a look at each would. */
  holding(sign: RegExp): number[] {
    const starts: number[] = [];
    for (sign.lastIndex = 0; sign.test(this.text); sign.lastIndex = this.after(sign.lastIndex))
      starts.push(this.startOf(sign.lastIndex - 1));
    return starts;
  }

  /** The number of the line at each of some offsets, which must be in order. */
  numbersOf(offsets: readonly number[]): number[] {
    let line = 0;
    let end = this.uniform.indexOf('\n');
    return offsets.map((offset) => {
      for (; end >= 0 && end < offset; line++) end = this.uniform.indexOf('\n', end + 1);
      return line;
    });
  }
}

/** Where each line that names a character starts, without the title that may stand above them. */
function openings(lines: Lines): number[] {
  const { text } = lines;
  const found: number[] = [];
  const isInProse = proseWatch(lines);
  const overRules = lines.holding(/[-=–—]{3}/g).map((start) => lines.startOf(start - 1));
  for (const start of lines
    .holding(/#/g)
    .concat(overRules)
    .sort((a, b) => a - b)) {
    const last = found.at(-1);
    if (start !== last && isName(lines, start) && !isInProse(last, start)) found.push(start);
  }
  return isTitle(text, found[0], found[1]) ? found.slice(1) : found;
}

/** A name without a `#` comes first, or after a gap. */
function isName(lines: Lines, start: number): boolean {
  const { text } = lines;
  if (text.startsWith('# ', start)) return true;
  nameLine().lastIndex = start;
  if (!nameLine().test(text)) return false;
  return hashesAt(text, start) > 0 || GAP.test(text.slice(lines.startOf(start - 1), start));
}

/**
 * Tells whether a heading is part of `Notes:` or `Secret:`, as one that is deeper than the character's
 * own may be. Only such a heading makes it read the lines above, and none of them twice.
 */
function proseWatch(lines: Lines): (owner: number | undefined, start: number) => boolean {
  const { text } = lines;
  let readTo = 0;
  let isOpen = false;
  return (owner, start) => {
    if (owner === undefined || text.startsWith('# ', start)) return false;
    if (hashesAt(text, start) <= Math.max(1, hashesAt(text, owner))) return false;
    if (readTo <= owner) isOpen = false;
    const from = Math.max(readTo, lines.after(owner));
    readTo = lines.after(start);
    for (const line of splitLines(text.slice(from, readTo)))
      isOpen = isOpen ? !ENDS_PROSE.test(line) : opensProse(line);
    return isOpen;
  };
}

function opensProse(line: string): boolean {
  return !/^\s*(?:\/\/|fate)/i.test(line) && findAside(line)?.leads === true;
}

function hashesAt(text: string, offset: number): number {
  HASHES.lastIndex = offset;
  return HASHES.exec(text)?.[1]?.length ?? 0;
}

/** A heading with no sheet under it, above a deeper one. */
function isTitle(text: string, first: number | undefined, second: number | undefined): boolean {
  if (first === undefined || second === undefined) return false;
  if (hashesAt(text, second) <= hashesAt(text, first)) return false;
  const [, ...under] = text.slice(first, second).split(/[\r\n]/);
  return under.every((line) => STARTS_WITH_WORDS.test(line.replace(/\/\/.*/, '')));
}
