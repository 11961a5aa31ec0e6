import { type Catalog, keyOf, type Listed, singular } from '../catalog.ts';
import { LIMITS } from '../limits.ts';
import { findBrackets } from './brackets.ts';
import { doubt, type Fault } from './findings.ts';
import { type Piece, pieceOf, quoted, splitAtCommas } from './phrase.ts';

/** An entry of gear: `3 long knives (P:0, -3 parry)`, `Crossbow with 10 quarrels`. */
export interface Carried {
  readonly name: Piece;
  readonly count: number;
  /** The row of the tables that it says it is: `as Sword`. */
  readonly like?: Piece;
  /** Figures and remarks alike. */
  readonly details: readonly Piece[];
  readonly faults: readonly Fault[];
}

const COUNT = /^(?:((?:a )?pair of|an?|the|one|two|three|four|five|six|\d+(?: ?[x×])?) +)?"?/i;
const COUNT_WORDS = [/one|an?$|the/i, /two|pair/i, /three/i, /four/i, /five/i, /six/i];
const LIKE = /^as +(?:an? +)?(?=\S)/i;
const NAME_END = /[([,:"]| with | [x×] ?\d| [-+]\d| - |\.$|$/i;

export function readCarried(text: string): Carried {
  const { outside, brackets, faults } = findBrackets(text);
  const [lead = '', number] = COUNT.exec(text) ?? [];
  const name = pieceOf(text, lead.length, lead.length + text.slice(lead.length).search(NAME_END));
  const loose = splitAtCommas(outside, name.end).filter((piece) => /^[-+]\d/.test(piece.text));
  const details = [
    ...brackets.flatMap(({ inside }) => splitAtCommas(text, inside.start, inside.end)),
    ...loose,
  ];
  const as = details.find((detail) => LIKE.test(detail.text));
  const like = as && pieceOf(text, as.start + (LIKE.exec(as.text)?.[0].length ?? 0), as.end);
  return {
    name,
    count: countOf(number ?? /^ [x×] ?(\d+)/i.exec(text.slice(name.end))?.[1] ?? '1'),
    like,
    details: details.filter((detail) => detail !== as),
    faults: faults.length > 0 ? faults : runTogether(text, outside),
  };
}

/** In `Sword (1h)Shield` a line break was lost, and the shield would pass for a remark. */
function runTogether(text: string, outside: string): Fault[] {
  const start = text.search(/(?<=[)\]])\p{L}/u);
  if (start < 0 || outside[start] !== text[start]) return [];
  const rest = pieceOf(text, start);
  const message = `${quoted(rest.text)} is read as a remark. If it is another item, put a comma before it.`;
  return [doubt(rest, message, [`, ${rest.text}`])];
}

function countOf(words: string): number {
  const count = Number.parseInt(words, 10) || COUNT_WORDS.findIndex((word) => word.test(words)) + 1;
  return Math.min(Math.max(1, count), LIMITS.figure);
}

/** What one of them is called. */
export function titleOf({ name, count }: Carried): string {
  return count > 1 ? singular(name.text) : name.text;
}

/** Things that people carry, and that happen to be a letter away from a weapon. */
const EVERYDAY = new Set(
  'fish list glove ale bowl box cow row bog boa sow tow lock sock dock frock rook rack lace maze face stuff pear shear spar cub clue word badger lager nail pistil piston knit lunch pouch pinch bunch stick wick pick tick ace awe age ape dice'.split(
    ' ',
  ),
);

/** Weapons that no table has, each with the nearest that one may. */
const KIN = new Map(
  Object.entries({
    Sword:
      'katana rapier scimitar saber sabre cutlass falchion machete claymore gladius shortsword wakizashi',
    Knife: 'stiletto dirk shiv switchblade',
    Spear: 'pike lance trident',
    Halberd: 'glaive poleaxe',
    Axe: 'tomahawk',
    Mace: 'warhammer',
    Club: 'truncheon blackjack nunchaku',
  }).flatMap(([kind, names]) => names.split(' ').map((name) => [name, kind])),
);

/** Why an entry that the tables lack may have been meant as a weapon or armor. */
export function suspicion(name: Piece, tables: readonly Catalog<Listed>[], figures: string): Fault[] {
  const one = singular(name.text);
  if (EVERYDAY.has(keyOf(one.slice(one.lastIndexOf(' ') + 1))) || /^no /i.test(one)) return [];
  for (const table of tables) {
    const meant = (table.nearest(name.text) ?? table.nearest(one))?.name;
    if (meant)
      return [
        doubt(
          name,
          `${quoted(name.text)} is not in the tables, so it is only carried. Did you mean ${meant}?`,
          [meant],
        ),
      ];
  }
  const parts = name.text.split(/(?<=\p{Ll})(?=\p{Lu})/u);
  if (parts.length > 1 && parts.every((part) => rowIn(tables, part))) {
    const message = `${quoted(name.text)} is not in the tables, so it is only carried. If it is two items, put a comma between them.`;
    return [doubt(name, message, [parts.join(', ')])];
  }
  const kind = kindInName(name.text, tables);
  if (!kind) return [];
  const like = `${name.text} (as ${kind})`;
  const rewrites = / and | & /i.test(name.text)
    ? [name.text.replace(/ (?:and|&) /gi, ', '), like]
    : [like, kind];
  return [
    doubt(
      name,
      `${quoted(name.text)} is not in the tables, so it is only carried. To use it, write ${quoted(rewrites[0] ?? like)}, or give its figures: ${figures}.`,
      rewrites,
    ),
  ];
}

/** `Rusty sword` and `Sword of Dawn` each name a sword, but `Sword oil` does not. */
function kindInName(name: string, tables: readonly Catalog<Listed>[]): string | undefined {
  const [subject = ''] = name.split(/ (?:of|and|&) /i, 1);
  const words = subject.split(' ').slice(-3);
  for (let from = 0; from < words.length; from++) {
    const ending = words.slice(from).join(' ');
    const row = rowIn(tables, ending) ?? rowIn(tables, KIN.get(keyOf(singular(ending))) ?? '');
    if (row) return row.name;
  }
  return undefined;
}

function rowIn(tables: readonly Catalog<Listed>[], name: string): Listed | undefined {
  return tables.map((table) => table.findAny(name)).find(Boolean);
}

/** For `(as Swrod)`. `examples` are rows to name in the message. */
export function unknownKind(like: Piece, tables: readonly Catalog<Listed>[], examples: string): Fault {
  const meant = tables.map((table) => table.nearest(like.text)?.name).find(Boolean);
  const advice = meant
    ? `Did you mean ${meant}?`
    : `After "as", name something from the tables, such as ${examples}.`;
  return {
    ...doubt(like, `${quoted(like.text)} is not in the tables. ${advice}`, meant ? [meant] : []),
    severity: 'error',
  };
}
