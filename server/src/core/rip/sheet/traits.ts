import { DAMAGE_TYPES, type Poison, type Reduction, type Traits } from '../character.ts';
import { readPoison } from './figures.ts';

/** One thing that sets a creature apart. */
export interface Trait {
  /** A later trait with the same one replaces it. */
  readonly identity: string;
  readonly about: string;
  readonly sets?: Partial<Traits>;
  /** Its natural weapons carry it. */
  readonly poison?: Poison;
}

const NO_TRAITS: Traits = {
  noEnd: false,
  soulless: false,
  bloodless: false,
  size: 0,
  fast: 0,
  reduction: {},
};

/** One of each kind, as it is written. */
export const TRAIT_EXAMPLES = [
  'No END',
  'Soulless',
  'Does not bleed',
  'Size +1',
  'Fast 1',
  'Half damage',
  'Half damage from pierce',
  'Half and -1 damage from krunch',
  'Poison 3 every 10 minutes',
];

export function readTrait(text: string): Trait | undefined {
  const words = text.toLowerCase().replace(/[ :]+/g, ' ').trim();
  if (/^(?:no|without) end(?:urance)?$/.test(words)) {
    return {
      identity: 'noend',
      sets: { noEnd: true },
      about:
        'It is never knocked out, a critical pierce is nothing special to it, and it tests TGN against sudden death.',
    };
  }
  if (/^(?:soull?ess|no soul)$/.test(words)) {
    return {
      identity: 'soulless',
      sets: { soulless: true },
      about: 'It cannot use POW in a roll against death, and has no soul to bring back.',
    };
  }
  if (/^(?:(?:does not|doesn't) bleed|non[ -]?bleeding|no bleeding|bloodless)$/.test(words)) {
    return {
      identity: 'doesnotbleed',
      sets: { bloodless: true },
      about: 'Its wounds do not worsen, and its wound levels go by TGN.',
    };
  }
  const [, size] = /^size ([-+]?\d{1,2})$/.exec(words) ?? [];
  if (size)
    return {
      identity: 'size',
      sets: { size: Number(size) },
      about: 'This is added to ranged attacks on it.',
    };
  const fast = /^fast(?: [-+]?(\d{1,2}))?$/.exec(words);
  if (fast)
    return {
      identity: 'fast',
      sets: { fast: Number(fast[1] ?? 1) },
      about: 'This is taken from melee attacks on it.',
    };
  const poison = readPoison(words);
  if (poison)
    return { identity: 'poison', poison, about: 'Even a scratch from its natural weapons poisons.' };
  return readReduction(words);
}

const DIVISORS = new Map([
  ['half', 2],
  ['½', 2],
  ['third', 3],
  ['quarter', 4],
]);
const FILLER = /^(?:damage|reduction|takes|only|an?|and|or|from|against|vs\.?|of|all|general|then|)$/;

/** `Half damage`, `1/3 damage from pierce and slash`, `Half and -1 damage from krunch`, `Damage reduction 2`. */
function readReduction(words: string): Trait | undefined {
  if (!/\b(?:damage|reduction)\b/.test(words)) return undefined;
  const reduction = { divisor: 1, minus: 0 };
  const types: string[] = [];
  const parts = words.split(/[ ,]+/);
  for (const [index, word] of parts.entries()) {
    const type = DAMAGE_TYPES.find((each) => word.startsWith(each.slice(0, 5)));
    const divisor = DIVISORS.get(word) ?? (/^1\/[1-9]\d?$/.test(word) ? Number(word.slice(2)) : undefined);
    if (type) types.push(type);
    else if (divisor) reduction.divisor = divisor;
    else if (/^-\d{1,3}$/.test(word) || (/^\d{1,3}$/.test(word) && parts[index - 1] === 'reduction'))
      reduction.minus = Math.abs(Number(word));
    else if (!FILLER.test(word)) return undefined;
  }
  if (reduction.divisor === 1 && reduction.minus === 0) return undefined;
  const kinds = types.length > 0 ? types : ['general'];
  const when = types.length > 0 ? 'before' : 'after';
  return {
    identity: `reduction ${kinds.join(' ')}`,
    sets: { reduction: Object.fromEntries(kinds.map((kind): [string, Reduction] => [kind, reduction])) },
    about: `Damage is divided, rounded and then lessened, ${when} the tests for death and knock-out.`,
  };
}

/** The earlier of two traits wins, as a sheet's own come before those it inherits. */
export function combined(traits: readonly Trait[]): Traits {
  let all = NO_TRAITS;
  for (const { sets } of traits.toReversed()) {
    all = { ...all, ...sets, reduction: { ...all.reduction, ...sets?.reduction } };
  }
  return all;
}
