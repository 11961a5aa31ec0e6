import { Catalog, keyOf } from '../../catalog.ts';
import { memoized } from '../../memo.ts';
import { findBrackets } from '../../sheet/brackets.ts';
import type { Fault } from '../../sheet/findings.ts';
import { groupOf, type Piece, pieceOf } from '../../sheet/phrase.ts';
import type { Sense } from '../character.ts';
import { readTrait, type Trait } from './traits.ts';

export const MILD = -1;
export const SEVERE = -2;
export const SUPERIOR = 2;

export interface Quirk {
  readonly name: string;
  readonly aliases?: readonly string[];
  readonly price: number;
  /** A modifier that is part of its name, and no price. */
  readonly onTests?: number;
  readonly sense?: Sense;
}

export const QUIRKS = new Catalog<Quirk>([
  { name: 'Overconfident', price: MILD },
  { name: 'Greedy', price: MILD },
  { name: 'Mild paranoia', price: MILD },
  { name: 'Claustrophobia', aliases: ['Claustrophobic'], price: MILD },
  { name: 'Color-blind', aliases: ['Colour-blind'], price: MILD },
  { name: 'Bad sight', price: MILD, onTests: -2, sense: 'sight' },
  { name: 'Bad hearing', price: MILD, onTests: -2, sense: 'hearing' },
  { name: 'Severe phantasms', price: SEVERE },
  { name: 'Lost arm', price: SEVERE },
  { name: 'Superior sight', price: SUPERIOR, sense: 'sight' },
  { name: 'Superior hearing', price: SUPERIOR, sense: 'hearing' },
  { name: 'Superior smell', price: SUPERIOR, sense: 'smell' },
  { name: 'Light sleeper', price: SUPERIOR },
]);

export type Special =
  | { readonly is: 'mana' | 'slps'; readonly amount: number }
  | { readonly is: 'trait'; readonly trait: Trait }
  /** `price` is the book's, where it has one. */
  | { readonly is: 'quirk'; readonly price?: number; readonly onTests?: number; readonly sense?: Sense };

/** A line of Special that is no spell and no natural weapon. */
export interface SpecialEntry {
  readonly name: Piece;
  readonly special: Special;
  /** `Phobia (spiders)` and `Phobia (heights)` are two handicaps, whatever their prices. */
  readonly identity: string;
  readonly price?: Piece;
  readonly faults: readonly Fault[];
}

const PRICE = /(?<=[ :,=]|\p{L}(?=-))([-+]?\d{1,6})(?: ?[Cc][Pp][Ss]?)?$/du;
const MANA = /^(?:mana(?: +reserve| +points)?[ :]+(\d{1,9})(?: *(?:pts?|points?)\.?)?|(\d{1,9}) +mana)$/i;
const SLPS = /^(?:(?:spells?[ :]+)?(\d{1,9}) *SLPs?|(?:SLPs?|spells)[ :]+(\d{1,9}))$/i;

export const readSpecial: (text: string) => SpecialEntry = memoized((text) => ({
  identity: keyOf(text.replace(/[-+]?\d+|\((?:mild|severe)[^()]*\)/gi, '')) || text,
  ...readParts(text),
}));

function readParts(text: string): Omit<SpecialEntry, 'identity'> {
  const { outside, brackets, faults } = findBrackets(text);
  const whole = pieceOf(outside, 0);
  const alone = ruledSpecial(whole.text) ?? ruledSpecial(text.replace(/[()]/g, ' '));
  if (alone) return { name: pieceOf(text, whole.start, whole.end), special: alone, faults };
  const last = PRICE.exec(outside.slice(0, whole.end));
  const written = last ? groupOf(last, 1) : undefined;
  const name = pieceOf(
    text,
    0,
    written
      ? outside
          .slice(0, written.start)
          .replace(/[:,=] {0,3}$/, '')
          .trimEnd().length
      : whole.end,
  );
  const price = written ?? brackets.find(({ inside }) => /^[-+]\d{1,6}$/.test(inside.text))?.inside;
  const ruled = ruledSpecial(name.text);
  if (ruled) return { name, special: ruled, price, faults };
  const quirk = QUIRKS.find(name.text.replace(/ -2$/, ''));
  const isModifier = quirk?.onTests === Number(price?.text) && !name.text.endsWith('-2');
  const special: Special = {
    is: 'quirk',
    price: priceByWords(text) ?? quirk?.price,
    onTests: quirk?.onTests,
    sense: quirk?.sense,
  };
  return { name, special, price: isModifier ? undefined : price, faults };
}

function ruledSpecial(text: string): Special | undefined {
  const mana = MANA.exec(text);
  if (mana) return { is: 'mana', amount: Number(mana[1] ?? mana[2]) };
  const slps = SLPS.exec(text);
  if (slps) return { is: 'slps', amount: Number(slps[1] ?? slps[2]) };
  const trait = readTrait(text);
  return trait && { is: 'trait', trait };
}

function priceByWords(text: string): number | undefined {
  if (/\bsevere\b/i.test(text)) return SEVERE;
  if (/\bmild\b/i.test(text)) return MILD;
  return /\bsuperior sense\b/i.test(text) ? SUPERIOR : undefined;
}
