import { LIMITS } from '../../limits.ts';
import { figure } from '../../report/numbers.ts';
import { settingField, settingStat } from '../../sheet/additions.ts';
import { rewriting } from '../../sheet/edits.ts';
import type { Stat } from '../../sheet/sheet.ts';
import { HUMAN } from '../abilities.ts';
import { ABILITIES, type Ability } from '../character.ts';
import { powBonus, totalExperience } from '../experience.ts';
import type { Campaign } from './campaign.ts';
import { type Context, isMispriced, reportPrice } from './context.ts';
import { BUDGET } from './keys.ts';
import { abilityPrice, isFixed } from './prices.ts';

export interface Limits {
  readonly least: number;
  readonly most: number;
}

const LOWEST = 2;
const UNLIMITED: Limits = { least: 0, most: LIMITS.figure };

export function abilitiesOf(stats: readonly Stat[]): Record<Ability, number> {
  const abilities = { ...HUMAN };
  for (const { name, level } of stats) if (isAbility(name)) abilities[name] = level;
  return abilities;
}

function isAbility(name: string): name is Ability {
  return name in HUMAN;
}

export function abilitiesPrice(abilities: Readonly<Record<Ability, number>>): number {
  let price = 0;
  for (const ability of ABILITIES) price += abilityPrice(ability, abilities[ability]);
  return price;
}

export function limitsOf(
  ability: Ability,
  { abilityCap, mindCap }: Pick<Campaign, 'abilityCap' | 'mindCap'>,
): Limits {
  if (isFixed(ability)) return { least: HUMAN[ability], most: HUMAN[ability] };
  return { least: LOWEST, most: ability === 'INT' || ability === 'WIL' ? mindCap : abilityCap };
}

export function checkAbilities(stats: readonly Stat[], price: number, context: Context): void {
  const { campaign, findings, lineage, abilities, budget } = context;
  for (const stat of stats) {
    const { name, level, value } = stat;
    const limits = (budget === undefined ? undefined : campaign.limits.get(name)) ?? UNLIMITED;
    if (level < limits.least || level > limits.most) reportRange(stat, limits, context);
    if (value.text.includes('+')) checkBonus(stat, context);
  }
  const { statTotal } = lineage[0];
  if (isMispriced(statTotal, price)) reportPrice(findings, statTotal, price, abilityArithmetic(abilities));
}

function abilityArithmetic(abilities: Readonly<Record<Ability, number>>): string {
  const priced = ABILITIES.map((ability) => ({ ability, price: abilityPrice(ability, abilities[ability]) }));
  const parts = priced
    .filter(({ price }) => price !== 0)
    .map(({ ability, price }) => `${ability} ${abilities[ability]} costs ${figure(price)}`);
  return `${parts.join(', ') || 'An ability of 3 costs nothing'}.`;
}

function reportRange(
  { name: ability, level, value }: Stat,
  { least, most }: Limits,
  { budget, findings, lineage: [sheet] }: Context,
): void {
  const range =
    least === most
      ? `is always ${least}`
      : budget === undefined
        ? 'is at least 0'
        : `goes from ${least} to ${most}`;
  const advice = level < 0 ? '' : ' For a creature, write "Budget: none".';
  const nearest = Math.min(most, Math.max(least, level));
  findings.error(
    'ability-range',
    value,
    `${ability === 'POW' ? 'Base POW' : ability} ${range}, and this is ${figure(level)}.${advice}`,
    () => [
      { title: `Change ${ability} to ${nearest}`, edits: [settingStat(sheet, ability, nearest)] },
      ...(level < 0
        ? []
        : [{ title: 'Lift the creation rules', edits: [settingField(sheet, BUDGET, 'none')], waives: true }]),
    ],
  );
}

function checkBonus({ name, value }: Stat, { budget, experience, findings }: Context): void {
  const [base = 0, written = 0] = value.text.split('+').map(Number);
  if (name !== 'POW') {
    findings.error('syntax', value, `Only POW has a bonus. Write ${name} as one number.`, () => [
      rewriting(value, String(base + written)),
    ]);
    return;
  }
  const bonus = powBonus(budget, experience);
  if (written === bonus) return;
  const reason =
    budget === undefined
      ? 'With "Budget: none" there is none.'
      : `Each whole 10 of total experience gives 1, and budget ${budget} − 10 + experience ${experience} is ${totalExperience(budget, experience)}.`;
  findings.warn('stat-mismatch', value, `The POW bonus is +${bonus}, not +${written}. ${reason}`, () => [
    rewriting(value, bonus === 0 ? String(base) : `${base}+${bonus}`),
  ]);
}
