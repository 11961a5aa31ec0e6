import { type Aside, findAside, mayHoldAside } from '../aside.ts';
import { Catalog, keyOf, type Listed } from '../catalog.ts';
import type { Lasting } from '../character.ts';
import { memoized } from '../memo.ts';
import { type Key, NOTES, SECRET } from './keys.ts';
import { type Piece, pieceOf, splitAtCommas } from './phrase.ts';
import type { Row } from './sheet.ts';
import { NONE, readStatRow, type StatRow } from './stat-row.ts';

/** The words that give a game's sheets their shape. */
export interface Vocabulary {
  readonly keys: Catalog<Key>;
  readonly stats: Catalog<Listed>;
  /** The game's lasting fields, each at 0. */
  readonly unplayed: Lasting;
  readonly lex: (typed: string) => Line;
  /** The same, but not remembered. No two sheets share a name, and thousands would crowd out what they do share. */
  readonly lexName: (typed: string) => Line;
}

/** All that can be told of a line without the lines around it. */
export interface Line {
  readonly typed: string;
  /** Up to the comment, with plain spaces, dashes and quotes, each where the typed one is. */
  readonly plain: string;
  /** The same, with spaces in the place of its aside. */
  readonly open: string;
  /** The GM's words within it, as in `Ring, Secret: cursed`. Those that lead a line are its label. */
  readonly aside?: Aside;
  /** What it says, after any bullet. Empty on a blank line or a rule. */
  readonly content: Piece;
  readonly comment?: Piece;
  readonly label?: Label;
  /** `Secret` or `Notes` and more words, with no colon: an item, unless it stands where a key would. */
  readonly bareLabel?: Label;
  readonly stats?: StatRow;
  readonly isBlank: boolean;
  /** In any list it is one entry and nothing else, as most lines are. */
  readonly isLoneEntry: boolean;
  /** Kept by `entriesOn`. */
  entries: readonly Piece[] | undefined;
  /** What it last turned out to be. Sheets share lines, and where they can, their rows too. */
  row: Row | undefined;
}

/** Words before a colon, or a key that stands without one. */
export interface Label {
  readonly word: Piece;
  readonly value: Piece;
  readonly key?: Key;
  /** It is not the key's own name. */
  readonly alias: boolean;
  readonly colon: boolean;
  /** The key that it is probably a slip for. */
  readonly near?: Key;
}

const TYPOGRAPHY = /[^ -~]|[*|]/g;
const PLAIN_NAME = /^#(?: [a-z\d]+){1,9}$/i;
const COMMENT = /(?<!\b(?:https?|ftp|file):)\/\//;
const BULLETS = /^ *(?:#{2,6} *|(?:[-+>]|\d{1,2}[.)]) +(?=[^\d -]|\d+ \p{L})|-(?=\p{L}))?/u;
const INDENT = /^\s*(?:[-+*•]\s+)?/;
const RULE = /^[ \-=_.~:]*$/;
const LABEL = /^(\p{L}[\p{L}\p{M} ]{0,23}):/u;
const COLONLESS = new RegExp(String.raw`^(\p{L}[\p{L} ]{0,23}?)(?:[ =]{0,20}(\d+|${NONE}))?$`, 'u');
const STAT_START = new RegExp(String.raw`^(?:[\p{L}\p{M}]+\.?[ :=-]*(?:\d|${NONE}\b|-)|[-\d])`, 'u');
/** The book prints a sheet's total between two lists. */
const NO_ENTRY = /^(?:(?:= *|total:? *)?\d+ *(?:CPs?)?|none)$/i;
const NOT_ONE_ENTRY = new RegExp(`[,;]|${NO_ENTRY.source}`, 'i');
const MOST_IN_A_STAT_ROW = 400;

export function vocabulary(keyList: readonly Key[], stats: Catalog<Listed>): Vocabulary {
  const keys = new Catalog(keyList);
  const unplayed = Object.fromEntries(keyList.flatMap(({ lasting }) => (lasting ? [[lasting, 0]] : [])));
  return {
    keys,
    stats,
    unplayed,
    lex: memoized((typed) => lex(typed, keys, stats)),
    lexName: (typed) => (PLAIN_NAME.test(typed) ? plainName(typed) : lex(typed, keys, stats)),
  };
}

function plainName(typed: string): Line {
  return {
    typed,
    plain: typed,
    open: typed,
    aside: undefined,
    content: { text: typed, start: 0, end: typed.length },
    comment: undefined,
    label: undefined,
    bareLabel: undefined,
    stats: undefined,
    isBlank: false,
    isLoneEntry: false,
    entries: undefined,
    row: undefined,
  };
}

/** The same length as the text, so that places in one are places in the other. */
export function plainOf(text: string): string {
  if (text.search(TYPOGRAPHY) < 0) return text;
  return text.replace(TYPOGRAPHY, (character) => {
    if (/[\s\u200b*|•◦▪‣·]/.test(character)) return ' ';
    if (/[‐-―−]/.test(character)) return '-';
    if (/[“”„]/.test(character)) return '"';
    if (/[！-～]/.test(character)) return String.fromCharCode(character.charCodeAt(0) - 0xfee0);
    return /[‘’]/.test(character) ? "'" : character;
  });
}

function lex(typed: string, keys: Catalog<Key>, kinds: Catalog<Listed>): Line {
  const whole = plainOf(typed);
  const commentAt = whole.includes('//') ? whole.search(COMMENT) : -1;
  const plain = commentAt < 0 ? whole : whole.slice(0, commentAt);
  const found = isPlainKey(plain, keys) ? undefined : findAside(typed.slice(0, plain.length));
  const aside = found?.leads ? undefined : found;
  const open = aside ? plain.slice(0, aside.start).padEnd(aside.end) + plain.slice(aside.end) : plain;
  const content = pieceOf(open, RULE.test(open) ? open.length : (BULLETS.exec(open)?.[0].length ?? 0));
  const written = labelOf(open, content, keys);
  const isNearMiss = found?.leads && !written?.key;
  const label = isNearMiss ? nearMiss(plain, content, found) : written;
  const stats =
    !isNearMiss && mayHoldStats(content.text, kinds) ? readStatRow(open, content.start, kinds) : undefined;
  const bareLabel = label ? undefined : bareLabelOf(open, content);
  const isBlank = content.text === '';
  return {
    typed,
    plain,
    open,
    aside,
    content,
    comment: commentAt < 0 ? undefined : pieceOf(whole, commentAt),
    label,
    bareLabel,
    stats,
    isBlank,
    isLoneEntry:
      !isBlank &&
      !label &&
      !bareLabel &&
      !aside &&
      commentAt < 0 &&
      !stats?.isBeyondDoubt &&
      !NOT_ONE_ENTRY.test(content.text),
    entries: undefined,
    row: undefined,
  };
}

/** A key with nothing after it that could be an aside. After `Notes:` all is the GM's anyway. */
function isPlainKey(plain: string, keys: Catalog<Key>): boolean {
  const colon = plain.indexOf(':');
  const key = colon > 0 && /^ *[A-Za-z]+:/.test(plain) ? keys.find(plain.slice(0, colon)) : undefined;
  return key !== undefined && (key.holds === 'prose' || !mayHoldAside(plain.slice(colon + 1)));
}

export function keyOfAside({ isSecret }: Aside): Key {
  return isSecret ? SECRET : NOTES;
}

/** A name or a value ends where an aside starts. */
export function beforeAside({ open, aside }: Line, piece: Piece): Piece {
  return aside && aside.start > piece.start
    ? pieceOf(open, piece.start, Math.min(piece.end, aside.start))
    : piece;
}

function nearMiss(plain: string, { start }: Piece, aside: Aside): Label {
  const word = pieceOf(plain, start, aside.label.end);
  return {
    word,
    value: pieceOf(plain, aside.text),
    alias: false,
    colon: aside.hasColon,
    near: keyOfAside(aside),
  };
}

function bareLabelOf(plain: string, { text, start, end }: Piece): Label | undefined {
  const [word, secret] = /^(?:(secrets?)|notes)(?= )/i.exec(text) ?? [];
  if (word === undefined) return undefined;
  const cut = start + word.length;
  const near = secret ? SECRET : NOTES;
  return {
    word: pieceOf(plain, start, cut),
    value: pieceOf(plain, cut, end),
    alias: false,
    colon: false,
    near,
  };
}

function mayHoldStats(text: string, stats: Catalog<Listed>): boolean {
  if (text.length > MOST_IN_A_STAT_ROW || text.startsWith('#')) return false;
  return STAT_START.test(text) || text.split(/\P{L}+/u, 4).some((word) => stats.find(word));
}

function labelOf(plain: string, { text, start, end }: Piece, keys: Catalog<Key>): Label | undefined {
  const colon = LABEL.exec(text);
  const [, name, number] = colon ?? COLONLESS.exec(text) ?? [];
  if (name === undefined) return undefined;
  const word = pieceOf(plain, start, start + name.length);
  const key = keys.find(word.text);
  const alias = key !== undefined && keyOf(key.name) !== keyOf(word.text);
  if (colon) {
    const value = pieceOf(plain, start + name.length + 1, end);
    const near = key ? undefined : keys.nearest(word.text);
    // What is nearly `Notes:` or `Secret:` is for findAside to say.
    return { word, value, key, alias, colon: true, near: near?.holds === 'prose' ? undefined : near };
  }
  if (!key || (key.holds === 'value') !== (number !== undefined)) return undefined;
  return { word, value: pieceOf(plain, end - (number?.length ?? 0), end), key, alias, colon: false };
}

/** How far in a line starts. A bullet counts, but the marks of a heading or of bold type do not. */
export function indentOf({ typed }: Line): number {
  if (typed.charCodeAt(0) >= 0x41 && typed.charCodeAt(0) <= 0x7a) return 0;
  return INDENT.exec(typed)?.[0].replaceAll('\t', '    ').length ?? 0;
}

/** What a line holds as a line of a list. */
export function entriesOn(line: Line): readonly Piece[] {
  line.entries ??= entriesOf(line.open, line.content);
  return line.entries;
}

/** `Sword, Shield` is two entries, but `Stealth, 4` and `Sword, +1 damage` are one. */
export function entriesOf(plain: string, { text, start, end }: Piece): Piece[] {
  if (NO_ENTRY.test(text)) return [];
  const entries: Piece[] = [];
  for (const piece of splitAtCommas(plain, start, end)) {
    const last = entries.at(-1);
    const goesOn = last && /^(?:[-+]\d|\d+(?: ?CPs?)?$|free\b)/i.test(piece.text);
    if (goesOn) entries[entries.length - 1] = pieceOf(plain, last.start, piece.end);
    else entries.push(piece);
  }
  return entries;
}
