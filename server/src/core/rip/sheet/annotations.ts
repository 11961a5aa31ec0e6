import { figure } from '../../report/numbers.ts';
import type { Leveled } from '../../sheet/leveled.ts';
import { type Phrase, type Piece, partOf } from '../../sheet/phrase.ts';
import type { Annotation, TokenType } from '../../sheet/rules.ts';
import type { Stat } from '../../sheet/sheet.ts';
import { ABILITY_KINDS } from '../abilities.ts';
import { armorLineup } from '../armor.ts';
import type { Armor, RipCharacter } from '../character.ts';
import { powBonus } from '../experience.ts';
import { attacksWith } from '../wielding.ts';
import { limitsOf } from './abilities.ts';
import type { Build } from './build.ts';
import { protectionText } from './figures.ts';
import { grantArithmetic } from './free-skills.ts';
import { abilityPrice } from './prices.ts';
import { type SkillLine, skillArithmetic, skillTitle } from './skills.ts';
import { specialArithmetic } from './specials.ts';
import { spellArithmetic } from './spells.ts';
import type { ItemLine } from './trappings.ts';
import { armorFigures, attackDamage, facesBetween, weaponInHands } from './wording.ts';

export function annotationsOf(build: Build): Annotation[] {
  const { stats, training, specials, spells, trappings, context } = build;
  const prices = new Map<SkillLine, [number, () => string]>();
  for (const each of training.bought) prices.set(each.line, [each.total, () => skillArithmetic(each)]);
  for (const each of training.free.grants) prices.set(each.line, [each.price, () => grantArithmetic(each)]);
  // A price that is written, or that no budget counts, needs no hint.
  const hint = (price: number, written: Piece | undefined, unit = 'CP'): string | undefined =>
    context.budget === undefined || price === 0 || Number(written?.text) === price
      ? undefined
      : `${figure(price)} ${unit}`;
  return [
    ...stats.flatMap((stat) => ofAbility(stat, build)),
    ...training.lines.flatMap((line) => {
      const { entry, read, skill } = line;
      const [price = 0, arithmetic] = prices.get(line) ?? [];
      const title = `${skillTitle(skill)} ${skill.level}${skill.category ? ` (${skill.category})` : ''}`;
      const hover = (): string[] => [
        title,
        read.kind?.about ?? 'A skill of the GM’s own.',
        arithmetic ? `${price} CP. ${arithmetic()}` : '',
      ];
      return [
        { at: entry, hint: hint(price, read.written.price), hover },
        ...leveledTokens(entry, read.written),
      ];
    }),
    ...specials.lines.flatMap((line) => {
      const { entry, read, price } = line;
      const hover = (): string[] => [
        `${entry.text.slice(0, read.name.end)}: ${figure(price)} CP`,
        specialArithmetic(line, context.abilities.INT),
      ];
      return [
        { at: entry, hint: hint(price, read.price), hover },
        ...token(entry, read.name, 'modifier'),
        ...token(entry, read.price, 'number'),
      ];
    }),
    ...spells.flatMap((line) => {
      const { entry, read, spell, price } = line;
      const hover = (): string[] => [
        `${spell.name} ${spell.level}`,
        'Casting is a test of the spell’s level.',
        `${price} SLP. ${spellArithmetic(line)}`,
      ];
      return [
        { at: entry, hint: hint(price, read.written.price, 'SLP'), hover },
        ...leveledTokens(entry, read.written),
      ];
    }),
    ...trappings.lines.flatMap((line) => ofItem(line, build.character)),
  ];
}

function token(entry: Phrase, piece: Piece | undefined, type: TokenType): Annotation[] {
  return piece ? [{ at: partOf(entry, piece), token: type }] : [];
}

function leveledTokens(entry: Phrase, { name, brackets, level, price, free }: Leveled): Annotation[] {
  return [
    ...token(entry, name, 'function'),
    ...brackets
      .filter(({ start }) => level && start < level.start)
      .flatMap(({ inside }) => (inside === free ? [] : token(entry, inside, 'parameter'))),
    ...token(entry, level, 'number'),
    ...token(entry, price, 'number'),
    ...token(entry, free, 'keyword'),
  ];
}

function ofAbility(
  { name, label, value }: Stat,
  { context: { abilities, budget, experience, campaign } }: Build,
): Annotation[] {
  const kind = ABILITY_KINDS.find(name);
  if (!kind) return [];
  const level = abilities[kind.name];
  const price = abilityPrice(kind.name, level);
  const bonus = name === 'POW' ? powBonus(budget, experience) : 0;
  const hover = (): string[] => {
    const { least, most } = limitsOf(kind.name, campaign);
    const levels = Array.from({ length: Math.min(most - least + 1, 6) }, (_, step) => least + step);
    const table = levels.map((each) => `${each} costs ${figure(abilityPrice(kind.name, each))}`).join(', ');
    return [
      `${name} ${level}${bonus ? ` + ${bonus} for experience` : ''}`,
      kind.about,
      least < most ? `In CP: ${table}.` : '',
    ];
  };
  // A hint would push the values of the two-row form out from under their names.
  const hasHint = budget !== undefined && price !== 0 && label.line === value.line;
  return [
    { at: label, hover },
    { at: value, hover, hint: hasHint ? `${figure(price)} CP` : undefined },
  ];
}

function ofItem({ entry, read, weapon }: ItemLine, character: RipCharacter): Annotation[] {
  const { armor, figures } = read;
  if (weapon) {
    const [attack] = attacksWith(character, weapon, character.abilities.STR);
    const title = weapon.kind && weapon.kind !== weapon.name ? `${weapon.name}: ${weapon.kind}` : weapon.name;
    const hint = attack && !figures.damage ? attackDamage(attack) : undefined;
    return [
      { at: entry, hint, hover: () => [title, ...weaponInHands(character, weapon)] },
      ...token(entry, read.name, 'variable'),
    ];
  }
  if (!armor) return [];
  const hint = figures.protection ? undefined : `${armor.coverage}, ${protectionText(armor.protection)}`;
  const hover = (): string[] => [
    armor.name,
    `It has ${armorFigures(armor)}, against krunch, pierce or slash, and firearms.`,
    struckOn(armor, character),
  ];
  return [{ at: entry, hint, hover }, ...token(entry, read.name, 'variable')];
}

function struckOn(armor: Armor, character: RipCharacter): string {
  const upTo = armorLineup(character).find((piece) => piece.armor === armor)?.upTo;
  if (upTo === undefined) return 'It adds nothing to what else is worn.';
  const faces = facesBetween(upTo - armor.coverage, upTo);
  return faces === 'never'
    ? 'Alone it covers too little for a coverage roll to strike it.'
    : `A coverage roll of ${faces} strikes it.`;
}
