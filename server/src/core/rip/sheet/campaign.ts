import * as v from 'valibot';
import { Catalog } from '../../catalog.ts';
import { memoized } from '../../memo.ts';
import { plainOf } from '../../sheet/line.ts';
import { definitionFault, entryList, group, toggle, wholeNumber } from '../../sheet/schema.ts';
import { ARMOR } from '../armor-table.ts';
import { ABILITIES, type RipHouseRules, type SkillKind } from '../character.ts';
import { CATEGORIES, SKILLS, schoolLetters } from '../skill-table.ts';
import { WEAPONS } from '../weapon-table.ts';
import { type Limits, limitsOf } from './abilities.ts';
import { type ItemEntry, readItem, type Tables } from './item-entry.ts';
import { readSkill, type SkillEntry } from './skill-entry.ts';
import type { School } from './spells.ts';

export const SCHEMA = group('Settings for RIP.', {
  budget: wholeNumber(20, 0, 100_000, 'The character points of a sheet that has no Budget: line.'),
  skillCap: wholeNumber(5, 3, 100, 'The highest skill level that can be bought without experience.'),
  abilityCap: wholeNumber(4, 3, 100, 'The highest STR, END, SPD, AWR and base POW.'),
  mindCap: wholeNumber(5, 3, 100, 'The highest INT and WIL.'),
  houseRules: group('Where this table differs from the usual reading of the book.', {
    opposedBothRoll: toggle(
      'In an opposed test both sides roll. By the book only one does, and beats an equal 1 time in 12.',
    ),
    untrainedSkill: wholeNumber(1, 0, 2, 'The level of a skill that is not on the sheet.'),
    bleedingMinutes: wholeNumber(10, 1, 100_000, 'The minutes between tests for an unbound wound.'),
  }),
  skills: entryList(
    'The campaign’s own skills, each with its category, if any, in square brackets.',
    'Sailing[ag]',
    (text) => (ownSkill(text).length > 0 ? undefined : 'Write a name, and perhaps a category, but no level.'),
  ),
  weapons: entryList(
    'The campaign’s own weapons, written as on a sheet.',
    'Pistol (F:4, r10, acc 1)',
    (text) => itemFault(text, 'weapon'),
  ),
  armor: entryList('The campaign’s own armor, written as on a sheet.', 'Flak Jacket (3, 1/2/4)', (text) =>
    itemFault(text, 'armor'),
  ),
});

/** The rules of RIP as one campaign has them. */
export interface Campaign extends Tables {
  readonly budget: number;
  readonly skillCap: number;
  readonly abilityCap: number;
  readonly mindCap: number;
  readonly limits: ReadonlyMap<string, Limits>;
  readonly house: RipHouseRules;
  readonly skills: Catalog<SkillKind>;
  /** Its schools of magic, at the level of one who has not studied them. */
  readonly schools: readonly School[];
  readonly readSkill: (text: string) => SkillEntry;
  readonly readItem: (text: string) => ItemEntry;
}

export function campaignOf(settings: unknown): Campaign {
  const { budget, skillCap, abilityCap, mindCap, houseRules: house, ...own } = v.parse(SCHEMA, settings);
  const skills = new Catalog([...SKILLS.rows, ...own.skills.flatMap(ownSkill)]);
  const tables = {
    weapons: new Catalog([...WEAPONS.rows, ...own.weapons.flatMap(ownWeapon)]),
    armor: new Catalog([...ARMOR.rows, ...own.armor.flatMap((text) => ownItem(text).armor ?? [])]),
  };
  return {
    budget,
    skillCap,
    abilityCap,
    mindCap,
    limits: new Map(ABILITIES.map((ability) => [ability, limitsOf(ability, { abilityCap, mindCap })])),
    house,
    skills,
    schools: skills.rows
      .filter(({ name }) => schoolLetters(name))
      .map(({ name }) => ({ name, level: house.untrainedSkill })),
    ...tables,
    readSkill: memoized((text) => readSkill(text, skills)),
    readItem: memoized((text) => readItem(text, tables)),
  };
}

function ownSkill(text: string): SkillKind[] {
  const [, written, category] = /^ *(\p{L}[^[\]()\d]*)(?:\[([^[\]]+)\] *)?$/u.exec(plainOf(text)) ?? [];
  if (written === undefined) return [];
  const known = SKILLS.find(written);
  const named = category && (CATEGORIES.find(category)?.name ?? category.trim().toLowerCase());
  return [{ name: written.trim(), ...known, category: named ?? known?.category }];
}

function ownItem(text: string): ItemEntry {
  return readItem(plainOf(text).trim(), { weapons: WEAPONS, armor: ARMOR });
}

function ownWeapon(text: string): Tables['weapons']['rows'] {
  const { weapon, listed } = ownItem(text);
  return weapon
    ? [{ ...weapon, name: listed?.name ?? weapon.name, kind: weapon.kind, aliases: listed?.aliases }]
    : [];
}

function itemFault(text: string, wanted: 'weapon' | 'armor'): string | undefined {
  const item = ownItem(text);
  return definitionFault(item.faults, item[wanted] !== undefined);
}
