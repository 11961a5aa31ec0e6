import { commonPart, countIn, reportValue, saysNone } from '../../sheet/fields.ts';
import type { Findings } from '../../sheet/findings.ts';
import { inheritedField, inheritedStats, type Lineage } from '../../sheet/lineage.ts';
import type { Field, Stat } from '../../sheet/sheet.ts';
import type { DefenseChoice, RipCharacter } from '../character.ts';
import { abilitiesOf, abilitiesPrice, checkAbilities } from './abilities.ts';
import type { Campaign } from './campaign.ts';
import type { Context } from './context.ts';
import { BUDGET, DEFENSE, FATE } from './keys.ts';
import { assessSkills, type Training } from './skills.ts';
import { amountOf, assessSpecials, type Specials, sensesOf } from './specials.ts';
import { assessSpells, type SpellLine } from './spells.ts';
import { combined } from './traits.ts';
import { assessTrappings, type Trappings } from './trappings.ts';

/** A sheet with every line read and priced. */
export interface Build {
  readonly context: Context;
  readonly character: RipCharacter;
  readonly stats: readonly Stat[];
  readonly training: Training;
  readonly specials: Specials;
  readonly spells: readonly SpellLine[];
  readonly trappings: Trappings;
  /** In CP. */
  readonly spent: number;
}

export function buildOf(lineage: Lineage, campaign: Campaign, findings: Findings): Build {
  const { game, name, player, notes, secret, lasting, played } = commonPart(lineage, findings);
  const stats = inheritedStats(lineage);
  const abilities = abilitiesOf(stats);
  const budgetField = inheritedField(lineage, BUDGET);
  const budget = saysNone(budgetField) ? undefined : (countIn(budgetField, findings) ?? campaign.budget);
  const context = { campaign, lineage, findings, budget, experience: lasting.experience ?? 0, abilities };
  checkAbilities(stats, context);

  const training = assessSkills(context);
  const skills = training.lines.map(({ skill }) => skill);
  const specials = assessSpecials(context);
  const spells = assessSpells(specials.spells, skills, context);
  const { traits } = specials;
  const trappings = assessTrappings(specials.body, traits.find(({ poison }) => poison)?.poison, context);
  const fateField = inheritedField(lineage, FATE);

  const character: RipCharacter = {
    game,
    name,
    player,
    notes,
    secret,
    lasting,
    played,
    abilities,
    budget,
    skills,
    spells: spells.map(({ spell }) => spell),
    mana: amountOf(specials, 'mana') ?? 0,
    fate: saysNone(fateField) ? 0 : countIn(fateField, findings),
    weapons: trappings.weapons,
    armor: trappings.armor,
    senses: sensesOf(specials),
    traits: abilities.END > 0 ? combined(traits) : { ...combined(traits), noEnd: true },
    defense: defenseIn(inheritedField(lineage, DEFENSE), findings),
    house: campaign.house,
    campaignSkills: campaign.skills,
  };
  const spent = abilitiesPrice(abilities) + training.price + specials.price;
  return { context, character, stats, training, specials, spells, trappings, spent };
}

const DEFENSES: readonly (readonly [RegExp, DefenseChoice])[] = [
  [/^(?:parr(?:y|ies) +with +(?:an? +|the +)?)?shield$/i, 'parry with shield'],
  [/^parr(?:y|ies)$/i, 'parry'],
  [/^dodges?$/i, 'dodge'],
  [/^(?:none|no +defen[cs]e)$/i, 'no defense'],
];

function defenseIn(field: Field | undefined, findings: Findings): DefenseChoice | undefined {
  if (!field) return undefined;
  const choice = DEFENSES.find(([spelling]) => spelling.test(field.value.text))?.[1];
  if (!choice) reportValue(field, 'a defense', findings);
  return choice;
}
