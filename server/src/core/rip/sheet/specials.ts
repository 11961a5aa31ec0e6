import { nearest } from '../../names.ts';
import { appending, removing, rewriting } from '../../sheet/edits.ts';
import { readList } from '../../sheet/lists.ts';
import { partOf, quoted } from '../../sheet/phrase.ts';
import type { Entry } from '../../sheet/sheet.ts';
import { SmallMap } from '../../small-map.ts';
import type { RipCharacter, Sense } from '../character.ts';
import { type Context, isMispriced, reportPrice } from './context.ts';
import { SPECIAL, SPELLS } from './keys.ts';
import { MANA_FOR_A_POINT, manaPrice, slpPrice, slpsForAPoint } from './prices.ts';
import { MILD, QUIRKS, readSpecial, SEVERE, type SpecialEntry, SUPERIOR } from './special-entry.ts';
import { readSpell } from './spells.ts';
import { TRAIT_EXAMPLES, type Trait } from './traits.ts';

export interface SpecialLine {
  readonly entry: Entry;
  readonly read: SpecialEntry;
  readonly price: number;
}

/** What Special and Spells hold. The book puts spells under Special, and a creature's claws may be there too. */
export interface Specials {
  readonly lines: readonly SpecialLine[];
  readonly spells: readonly Entry[];
  readonly body: readonly Entry[];
  readonly traits: readonly Trait[];
  readonly price: number;
}

interface Sorted {
  readonly entry: Entry;
  readonly read: SpecialEntry;
  readonly identity: string;
  readonly isNegation: boolean;
  readonly is: 'spell' | 'body' | 'special';
}

export function assessSpecials(context: Context): Specials {
  const { lineage, findings } = context;
  const sorted = (entry: Entry): Sorted => sort(entry, context);
  const all = readList(lineage, SPECIAL, sorted, findings);
  for (const spell of readList(lineage, SPELLS, sorted, findings)) all.push(spell);
  const lines: SpecialLine[] = [];
  const spells: Entry[] = [];
  const body: Entry[] = [];
  const traits: Trait[] = [];
  const seen = new SmallMap<string, Entry>();
  let price = 0;
  for (const { entry, read, identity, is } of all) {
    const earlier = seen.swap(identity, entry);
    if (earlier?.lines === entry.lines) reportRepeat(entry, earlier, context);
    if (earlier) continue;
    if (is === 'special') {
      const line = priced(entry, read, context);
      lines.push(line);
      price += line.price;
      if (read.special.is === 'trait') traits.push(read.special.trait);
    } else (is === 'spell' ? spells : body).push(entry);
  }
  return { lines, spells, body, traits, price };
}

function reportRepeat(entry: Entry, earlier: Entry, { findings }: Context): void {
  findings.error('duplicate', entry, `This sheet already has ${quoted(earlier.text)}. Keep one.`, () => [
    removing(entry),
  ]);
}

export function amountOf({ lines }: Specials, wanted: 'mana' | 'slps'): number | undefined {
  for (const { read } of lines) if (read.special.is === wanted) return read.special.amount;
  return undefined;
}

export function sensesOf({ lines }: Specials): RipCharacter['senses'] {
  const senses: Partial<Record<Sense, 'bad' | 'superior'>> = {};
  for (const {
    read: { special },
  } of lines) {
    if (special.is === 'quirk' && special.sense) senses[special.sense] = special.onTests ? 'bad' : 'superior';
  }
  return senses;
}

function sort(entry: Entry, { campaign }: Context): Sorted {
  const read = readSpecial(entry.text);
  const { special, identity, price } = read;
  if (special.is === 'trait')
    return { entry, read, identity: special.trait.identity, isNegation: true, is: 'special' };
  if (special.is !== 'quirk') return { entry, read, identity: special.is, isNegation: false, is: 'special' };
  const spell = readSpell(entry.text);
  if (entry.list === SPELLS || spell.school)
    return { entry, read, identity: spell.identity, isNegation: false, is: 'spell' };
  const item = entry.text.includes('(') ? campaign.readItem(entry.text) : undefined;
  if (item?.weapon || item?.armor)
    return { entry, read, identity: item.identity, isNegation: false, is: 'body' };
  return { entry, read, identity, isNegation: price !== undefined, is: 'special' };
}

function priced(entry: Entry, read: SpecialEntry, context: Context): SpecialLine {
  const { findings, abilities } = context;
  const { special } = read;
  findings.report(entry, read.faults);
  const written = read.price && Number(read.price.text);
  if (special.is === 'mana') return { entry, read, price: written ?? manaPrice(special.amount) };
  if (special.is === 'slps')
    return { entry, read, price: written ?? slpPrice(special.amount, abilities.INT) };
  const listed = special.is === 'quirk' ? special.price : undefined;
  if (listed !== undefined && isMispriced(read.price, listed))
    reportPrice(findings, partOf(entry, read.price), listed, QUIRK_PRICES);
  if (special.is === 'quirk' && listed === undefined) checkUnknown(entry, read, context);
  return { entry, read, price: listed ?? written ?? 0 };
}

const QUIRK_PRICES = 'A mild handicap gives 1 CP and a severe one 2. A superior sense costs 2.';

export function specialArithmetic({ read: { special, price } }: SpecialLine, intelligence: number): string {
  const wins = price ? ' A price written on this line wins.' : '';
  if (special.is === 'mana') return `Each CP buys ${MANA_FOR_A_POINT} points of mana.${wins}`;
  if (special.is === 'slps')
    return `Each CP buys 5 × INT = ${slpsForAPoint(intelligence)} spell learning points.${wins}`;
  if (special.is === 'trait') return special.trait.about;
  return special.is === 'quirk' && special.onTests
    ? `The −2 is on AWR tests with that sense. ${QUIRK_PRICES}`
    : QUIRK_PRICES;
}

const HALF_TYPED =
  /^(?:mana\b|spells?\b|SLPs?\b|size\b|poison\b|(?:tiny|small|large|huge|immune)\b|damage reduction\b)|\bdamage\b/i;

function checkUnknown(entry: Entry, { name, price }: SpecialEntry, { findings, budget }: Context): void {
  const at = partOf(entry, name);
  const meant = nearest(
    name.text,
    price ? TRAIT_EXAMPLES : [...TRAIT_EXAMPLES, ...QUIRKS.rows.map((quirk) => quirk.name)],
  );
  if (meant) {
    findings.warn('unknown-name', at, `${quoted(name.text)} has no effect. Did you mean ${meant}?`, () => [
      rewriting(at, meant),
    ]);
  } else if (/^(?:natural )?armou?r$/i.test(name.text)) {
    findings.warn(
      'unknown-name',
      at,
      `${quoted(name.text)} has no effect. Give its coverage and protection, as in "Hide (6, 2/2/2)".`,
    );
  } else if (!price && HALF_TYPED.test(name.text)) {
    const examples =
      '"Mana reserve 9", "Spells 30 SLPs", "Size +1", "Poison 3 every 10 minutes" or "Half damage from pierce"';
    findings.warn('unknown-name', at, `${quoted(name.text)} has no effect. Write it like ${examples}.`);
  } else if (!price && budget !== undefined) {
    findings.warn(
      'unknown-name',
      at,
      `${quoted(name.text)} counts as 0 CP. Write its price after it. ${QUIRK_PRICES}`,
      () => [
        appending(entry, ` ${MILD}`, 'Make it a mild handicap'),
        appending(entry, ` ${SEVERE}`, 'Make it a severe handicap'),
        appending(entry, ` +${SUPERIOR}`, 'Make it a superior sense'),
      ],
    );
  }
}
