import type { Lasting } from '../../character.ts';
import { commonPart, countIn, lastingOf, reportValue, saysNone } from '../../sheet/fields.ts';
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
export class Build {
  readonly context: Context;
  readonly stats: readonly Stat[];
  readonly training: Training;
  readonly specials: Specials;
  readonly spells: readonly SpellLine[];
  readonly trappings: Trappings;
  /** In CP. */
  readonly spent: number;
  private readonly lasting: Lasting;
  private readonly fate: number | undefined;
  private readonly defense: DefenseChoice | undefined;
  private assembled: RipCharacter | undefined;

  constructor(lineage: Lineage, campaign: Campaign, findings: Findings) {
    this.lasting = lastingOf(lineage[0], findings);
    this.stats = inheritedStats(lineage);
    const abilities = abilitiesOf(this.stats);
    const budgetField = inheritedField(lineage, BUDGET);
    const budget = saysNone(budgetField) ? undefined : (countIn(budgetField, findings) ?? campaign.budget);
    const experience = this.lasting.experience ?? 0;
    const context = { campaign, lineage, findings, budget, experience, abilities };
    const price = abilitiesPrice(abilities);
    checkAbilities(this.stats, price, context);

    this.context = context;
    this.training = assessSkills(context);
    this.specials = assessSpecials(context);
    const { spells, body, traits } = this.specials;
    this.spells = assessSpells(spells, this.training.lines, context);
    this.trappings = assessTrappings(body, traits.find(({ poison }) => poison)?.poison, context);
    const fateField = inheritedField(lineage, FATE);
    this.fate = saysNone(fateField) ? 0 : countIn(fateField, findings);
    this.defense = defenseIn(inheritedField(lineage, DEFENSE), findings);
    this.spent = price + this.training.price + this.specials.price;
  }

  /** Most sheets are only checked, so it is put together when it is first wanted. */
  get character(): RipCharacter {
    const { context, specials, trappings, fate, defense } = this;
    const { campaign, lineage, abilities, budget } = context;
    this.assembled ??= {
      ...commonPart(lineage, this.lasting),
      abilities,
      budget,
      skills: this.training.lines.map(({ skill }) => skill),
      spells: this.spells.map(({ spell }) => spell),
      mana: amountOf(specials, 'mana') ?? 0,
      fate,
      weapons: trappings.weapons,
      armor: trappings.armor,
      senses: sensesOf(specials),
      traits: abilities.END > 0 ? combined(specials.traits) : { ...combined(specials.traits), noEnd: true },
      defense,
      house: campaign.house,
      campaignSkills: campaign.skills,
    };
    return this.assembled;
  }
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
