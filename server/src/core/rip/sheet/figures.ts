import { figure, signed } from '../../report/numbers.ts';
import { type Fault, syntaxFault } from '../../sheet/findings.ts';
import { type Piece, quoted } from '../../sheet/phrase.ts';
import { protection } from '../armor-table.ts';
import { type Armor, DAMAGE_TYPES, type DamageType, type Poison } from '../character.ts';

/** The figures of a weapon that are one number each. */
export type Measure =
  'parry' | 'toHit' | 'fraction' | 'step' | 'accuracy' | 'armorPiercing' | 'minimum' | 'loading';

const TAGS = [
  'heavy',
  'wooden',
  'spiked',
  'flail',
  'natural',
  'thrown',
  'shield',
  'modern',
  'opaque',
  '2h',
] as const;
export type Tag = (typeof TAGS)[number];

export interface Written<T> {
  readonly at: Piece;
  readonly value: T;
}

/** What stands between an item's brackets. */
export interface Figures {
  damage?: Written<number> & { readonly type: DamageType; readonly addsStrength: boolean };
  bonus?: Written<number>;
  readonly measures: Map<Measure, Written<number>>;
  readonly tags: Map<Tag, Piece>;
  secondHand?: { readonly damage?: number; readonly parry?: number };
  skill?: string;
  poison?: Poison;
  coverage?: Written<number>;
  /** Without its last number, the table's figure against firearms holds. */
  protection?: Written<Armor['protection']> & { readonly hasFirearm: boolean };
  /** Pieces that look like figures but are none. */
  readonly faults: Fault[];
}

const N = String.raw`(\d{1,3})`;
const SIGNED = String.raw`([-+]?\d{1,3})`;

function pattern(source: string): RegExp {
  return new RegExp(`^(?:${source})$`, 'i');
}

/** How each is written, and how a number of it is written. */
export const MEASURES: Readonly<Record<Measure, readonly [RegExp, (value: number) => string]>> = {
  parry: [pattern(`${SIGNED} (?:to )?parry|parry:? ?${SIGNED}`), (value) => `${plain(signed(value))} parry`],
  toHit: [
    pattern(`${SIGNED} (?:to[ -])?hit|to[ -]hit:? ?${SIGNED}`),
    (value) => `${plain(signed(value))} to hit`,
  ],
  fraction: [pattern(String.raw`(\d/[1-9]|half|full) damage`), (value) => `${fractionText(value)} damage`],
  step: [pattern(String.raw`(?:r|range(?: step)?|step):? ?([1-9]\d{0,3}) ?m?`), (value) => `r${value}`],
  accuracy: [pattern(String.raw`acc(?:uracy)?[.:]? ?\+?${N}`), (value) => `acc ${value}`],
  armorPiercing: [pattern(`-${N} armou?r`), (value) => `-${value} armor`],
  minimum: [pattern(String.raw`(?:min\.? |needs )?STR(?: min)?:? ?${N}`), (value) => `STR ${value}`],
  loading: [pattern(`(?:re)?load(?:ing)?:? ?${N}(?: phases?)?`), (value) => `load ${value}`],
};

const MEASURE_NAMES = Object.keys(MEASURES) as Measure[];
const DAMAGE = pattern(
  String.raw`(K|P|S|Fa?|krunch|pierce|slash|firearm) ?: ?(?:(STR)(?: ?([-+] ?\d{1,3}))?|${SIGNED})`,
);
const BONUS = pattern(String.raw`([-+]\d{1,3})(?: damage| dmg)?`);
const SECOND_HAND = pattern(`${SIGNED} (damage|parry) (?:2h|two-handed)`);
const POISON = pattern(
  String.raw`poison(?:ous)?:? (?:STR |strength )?${N},?(?: (?:every|each|per) (?:([1-9]\d{0,3}) ?)?(phase|min|minute|hour|day)s?)?`,
);
const COVERAGE = pattern(String.raw`(?:coverage:? )?(\d{0,2}\.?\d{1,2}|½)`);
const PROTECTION = pattern(`(?:protection:? )?${N} ?/ ?${N}(?: ?/ ?${N})?`);
const LOOKS_LIKE_A_FIGURE = /^(?:(?:[KPSF]|Fa) ?(?::|-?\d)|[-+]\d* ?\w*$|as$|r-?\d|r$|acc\b|\d+\/|poison\b)/i;

const MINUTES = new Map([
  ['phase', 0.1],
  ['hour', 60],
  ['day', 1440],
]);
const USUAL_POISON_MINUTES = 10;

export function readFigures(details: readonly Piece[]): Figures {
  const figures: Figures = { measures: new Map(), tags: new Map(), faults: [] };
  for (const at of details) {
    const words = at.text.replace(/ +/g, ' ');
    if (readWeaponFigure(figures, at, words) || readArmorFigure(figures, at, words)) continue;
    if (LOOKS_LIKE_A_FIGURE.test(words)) {
      const examples =
        'S:3, +1 damage, +1 parry, r30, acc 1, -1 armor, poison 3 every 10 minutes; for armor, (3, 1/3/1)';
      figures.faults.push(
        syntaxFault(at, `${quoted(words)} is not a figure. Write them like these: ${examples}.`),
      );
    }
  }
  return figures;
}

function readWeaponFigure(figures: Figures, at: Piece, words: string): boolean {
  for (const name of MEASURE_NAMES) {
    const [, first, second] = MEASURES[name][0].exec(words) ?? [];
    const number = first ?? second;
    if (number === undefined) continue;
    figures.measures.set(name, { at, value: numberOf(number) });
    return true;
  }
  const tag = tagOf(words);
  const [, letter, strength, offset = '0', absolute] = DAMAGE.exec(words) ?? [];
  const type = DAMAGE_TYPES.find((each) => each[0] === letter?.[0]?.toLowerCase());
  const [, bonus] = BONUS.exec(words) ?? [];
  const [, gain, gained] = SECOND_HAND.exec(words) ?? [];
  const [, skill] = /^skill:? (.+)/i.exec(words) ?? [];
  const poison = readPoison(words);
  if (tag) figures.tags.set(tag, at);
  else if (type)
    figures.damage = {
      at,
      type,
      addsStrength: strength !== undefined,
      value: Number(absolute ?? offset.replace(' ', '')),
    };
  else if (bonus) figures.bonus = { at, value: Number(bonus) };
  else if (gained) figures.secondHand = { ...figures.secondHand, [gained.toLowerCase()]: Number(gain) };
  else if (skill) figures.skill = skill;
  else if (poison) figures.poison = poison;
  else return false;
  return true;
}

function readArmorFigure(figures: Figures, at: Piece, words: string): boolean {
  const [, coverage] = COVERAGE.exec(words) ?? [];
  const [, krunch, edge, firearm] = PROTECTION.exec(words) ?? [];
  if (coverage) figures.coverage = { at, value: numberOf(coverage) };
  // In `(1/2, 1/3)` the first fraction is the coverage.
  if (krunch && figures.protection?.at.text === '1/2' && !figures.coverage)
    figures.coverage = { at: figures.protection.at, value: 0.5 };
  if (krunch)
    figures.protection = {
      at,
      value: protection(Number(krunch), Number(edge), Number(firearm ?? 0)),
      hasFirearm: firearm !== undefined,
    };
  return Boolean(coverage ?? krunch);
}

export function tagOf(word: string): Tag | undefined {
  const lower = word.toLowerCase().replace(/^two[ -]hand(?:ed|s)$/, '2h');
  return TAGS.find((tag) => tag === lower);
}

export function readPoison(words: string): Poison | undefined {
  const [, strength, count = '1', unit] = POISON.exec(words) ?? [];
  if (strength === undefined) return undefined;
  const everyMinutes = unit ? Number(count) * (MINUTES.get(unit.toLowerCase()) ?? 1) : USUAL_POISON_MINUTES;
  return { strength: Number(strength), everyMinutes };
}

function numberOf(text: string): number {
  if (/^(?:half|½)$/i.test(text)) return 0.5;
  const [above, below = '1'] = text.replace(/full/i, '1').split('/');
  return Number(above) / Number(below);
}

/** With the minus sign that a keyboard has, for what goes into a sheet. */
function plain(text: string): string {
  return text.replace('−', '-');
}

export function fractionText(fraction: number): string {
  const below =
    [1, 2, 3, 4, 5, 6, 7, 8, 9].find(
      (each) => Math.abs(fraction * each - Math.round(fraction * each)) < 1e-9,
    ) ?? 1;
  return fraction === 1 ? 'full' : `${Math.round(fraction * below)}/${below}`;
}

export function damageText(type: DamageType, strength: number | string): string {
  return `${type.charAt(0).toUpperCase()}:${strength}`;
}

export function protectionText({ krunch, slash, firearm }: Armor['protection']): string {
  return [krunch, slash, firearm].map(figure).join('/');
}
