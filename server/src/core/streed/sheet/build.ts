import { keyOf } from '../../catalog.ts';
import type { Character, Lasting } from '../../character.ts';
import { listed } from '../../report/numbers.ts';
import { removing, rewriting } from '../../sheet/edits.ts';
import { commonPart, lastingOf, reportValue, saysNone } from '../../sheet/fields.ts';
import type { Findings } from '../../sheet/findings.ts';
import { readLeveled } from '../../sheet/leveled.ts';
import { inheritedField, inheritedStats, type Lineage } from '../../sheet/lineage.ts';
import { readList } from '../../sheet/lists.ts';
import { type Phrase, partOf, quoted } from '../../sheet/phrase.ts';
import type { Entry, Stat } from '../../sheet/sheet.ts';
import { attackWith, KICK, PUNCH } from '../attacks.ts';
import type { Attribute, StreedCharacter } from '../character.ts';
import { ATTRIBUTE_KINDS, ELSEWHERE, type TraitKind } from '../skills.ts';
import type { Campaign } from './campaign.ts';
import type { ItemEntry } from './item-entry.ts';
import { BUDGET, GEAR, SKILLS_KEY } from './keys.ts';

const USUAL_HEALTH = 2;

export interface Budget {
  readonly attributes: number;
  readonly skills: number;
}

export interface SkillLine {
  readonly entry: Entry;
  readonly identity: string;
  readonly name: string;
  /** Absent for a skill that the game does not have. Its points still count as spent. */
  readonly kind?: TraitKind;
  readonly level: number;
  readonly label: Phrase;
  readonly value: Phrase;
}

export interface ItemLine {
  readonly entry: Entry;
  readonly identity: string;
  readonly read: ItemEntry;
}

/** A sheet with every line read. */
export class Build {
  /** Absent for `Budget: none`. */
  readonly budget: Budget | undefined;
  readonly stats: readonly Stat[];
  readonly skills: readonly SkillLine[];
  readonly items: readonly ItemLine[];
  private readonly lasting: Lasting;
  private assembled: StreedCharacter | undefined;

  constructor(
    readonly lineage: Lineage,
    readonly campaign: Campaign,
    findings: Findings,
  ) {
    this.lasting = lastingOf(lineage[0], findings);
    this.stats = inheritedStats(lineage);
    this.skills = withoutRepeats(
      readList(lineage, SKILLS_KEY, (entry) => skillLine(entry, campaign, findings), findings),
      findings,
    );
    this.items = readList(lineage, GEAR, (entry) => itemLine(entry, campaign, findings), findings);
    this.budget = budgetOf(lineage, campaign, findings);
  }

  /** Most sheets are only checked, so it is put together when it is first wanted. */
  get character(): StreedCharacter {
    this.assembled ??= characterOf(this, commonPart(this.lineage, this.lasting));
    return this.assembled;
  }
}

function characterOf({ campaign, stats, skills, items }: Build, common: Character): StreedCharacter {
  const written = (name: string): number | undefined => stats.find((stat) => stat.name === name)?.level;
  const fighter = {
    name: common.name,
    attributes: attributesOf(stats),
    skills: levelsOf(skills, campaign),
    house: campaign.house,
  };
  const carried = items.flatMap(({ read }) => read.weapon ?? []);
  const unarmed = [PUNCH, KICK]
    .filter(({ name }) => !items.some(({ identity }) => identity === keyOf(name)))
    .map((weapon) => campaign.weapons.find(weapon.name) ?? weapon);
  return {
    ...common,
    ...fighter,
    health: Math.max(1, written('Health') ?? USUAL_HEALTH),
    armor: items.reduce((sum, { read }) => sum + (read.armor ?? 0), Math.max(0, written('Armor') ?? 0)),
    attacks: [...carried, ...unarmed].map((weapon) => attackWith(fighter, weapon)),
  };
}

/** One that is missing is 1. Damage is divided by Body, so that is never less. */
function attributesOf(stats: readonly Stat[]): Record<Attribute, number> {
  const attributes = { Strength: 1, Body: 1, Agility: 1, Charm: 1, Senses: 1, Thought: 1, Will: 1, Ki: 1 };
  for (const stat of stats) {
    const name = ATTRIBUTE_KINDS.find(stat.name)?.name;
    if (name) attributes[name] = Math.max(name === 'Body' ? 1 : 0, stat.level);
  }
  return attributes;
}

function levelsOf(lines: readonly SkillLine[], { skills }: Campaign): Record<string, number> {
  const levels: Record<string, number> = Object.create(null);
  for (const { name } of skills.rows) levels[name] = 0;
  for (const { kind, level } of lines) if (kind) levels[kind.name] = level;
  return levels;
}

function budgetOf(
  lineage: Lineage,
  { attributePoints, skillPoints }: Campaign,
  findings: Findings,
): Budget | undefined {
  const field = inheritedField(lineage, BUDGET);
  if (saysNone(field)) return undefined;
  const [, attributes, skills] = /^(\d{1,6})(?: *[/,+] *(\d{1,6}))?$/.exec(field?.value.text ?? '') ?? [];
  if (field && !attributes) reportValue(field, 'a budget', findings);
  return { attributes: Number(attributes ?? attributePoints), skills: Number(skills ?? skillPoints) };
}

function skillLine(entry: Entry, { skills }: Campaign, findings: Findings): SkillLine | undefined {
  const { name, level, faults, price, free } = readLeveled(entry.text);
  findings.report(entry, faults);
  if (!level) return undefined;
  const label = partOf(entry, name);
  const kind = skills.find(name.text);
  if (!kind) {
    const meant = (skills.nearest(name.text) ?? ELSEWHERE.find(name.text))?.name;
    const advice = meant
      ? `Did you mean ${meant}?`
      : `They are ${listed(skills.rows.map((row) => row.name))}. A supplement’s skills go in rollbook.json.`;
    findings.error('unknown-name', label, `${quoted(name.text)} is not a skill of Streed. ${advice}`, () => [
      meant ? rewriting(label, meant) : removing(entry),
    ]);
  }
  const extra = free ?? price;
  if (extra) {
    const at = partOf(entry, extra);
    findings.error(
      'syntax',
      at,
      'In Streed a skill costs its level. Write only the name and the level.',
      () => [removing(at)],
    );
  }
  const proper = kind?.name ?? name.text;
  return {
    entry,
    identity: keyOf(proper),
    name: proper,
    kind,
    level: Number(level.text),
    label,
    value: partOf(entry, level),
  };
}

function withoutRepeats(lines: readonly SkillLine[], findings: Findings): SkillLine[] {
  const seen = new Set<string>();
  return lines.filter(({ identity, entry, name }) => {
    if (!seen.has(identity)) return seen.add(identity);
    findings.error('duplicate', entry, `This sheet already has ${name}. Keep one.`, () => [removing(entry)]);
    return false;
  });
}

function itemLine(entry: Entry, campaign: Campaign, findings: Findings): ItemLine {
  const read = campaign.readItem(entry.text);
  findings.report(entry, read.faults);
  return { entry, identity: read.identity, read };
}
