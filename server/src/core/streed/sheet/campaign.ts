import * as v from 'valibot';
import { Catalog } from '../../catalog.ts';
import { memoized } from '../../memo.ts';
import { plainOf } from '../../sheet/line.ts';
import { definitionFault, entryList, group, toggle, wholeNumber } from '../../sheet/schema.ts';
import { WEAPONS, type Weapon } from '../attacks.ts';
import type { StreedHouseRules } from '../character.ts';
import { SKILLS, type TraitKind } from '../skills.ts';
import { type ArmorKind, type ItemEntry, readItem, type Tables } from './item-entry.ts';

export const SCHEMA = group('Settings for Streed.', {
  attributePoints: wholeNumber(20, 8, 1000, 'The points to divide among the attributes.'),
  attributeCap: wholeNumber(5, 1, 100, 'The highest attribute.'),
  skillPoints: wholeNumber(14, 1, 1000, 'The points to divide among the skills.'),
  skillCount: wholeNumber(7, 1, 100, 'How many skills a character chooses.'),
  skillCap: wholeNumber(7, 1, 100, 'The highest skill.'),
  houseRules: group('Where this table differs from the usual reading of the book.', {
    realDice: toggle(
      'The ladder keeps to dice that exist: d12 until the rating reaches d20, and never more.',
    ),
    bleeding: toggle('Those who are knocked out take a wound each minute.'),
  }),
  skills: entryList('The skills of a supplement.', 'Bionics', (text) =>
    /^\p{L}[^\d()[\]]*$/u.test(text) ? undefined : 'Write only a name.',
  ),
  weapons: entryList(
    'The weapons of a supplement, written as on a sheet.',
    'Shotgun (strength 7, range 8)',
    (text) => itemFault(text, 'weapon'),
  ),
  armor: entryList('The armor of a supplement, written as on a sheet.', 'Riot gear (armor 2)', (text) =>
    itemFault(text, 'armor'),
  ),
});

/** The rules of Streed as one campaign has them. */
export interface Campaign extends Tables {
  readonly attributePoints: number;
  readonly attributeCap: number;
  readonly skillPoints: number;
  readonly skillCount: number;
  readonly skillCap: number;
  readonly house: StreedHouseRules;
  readonly skills: Catalog<TraitKind>;
  readonly readItem: (text: string) => ItemEntry;
}

export function campaignOf(settings: unknown): Campaign {
  const { houseRules: house, skills, weapons, armor, ...numbers } = v.parse(SCHEMA, settings);
  const tables = {
    weapons: new Catalog([...WEAPONS.rows, ...weapons.flatMap(ownWeapon)]),
    armor: new Catalog(armor.flatMap(ownArmor)),
  };
  const own = skills
    .filter((name) => !SKILLS.find(name))
    .map((name) => ({ name: name.trim(), about: 'A skill of this campaign.' }));
  return {
    ...numbers,
    ...tables,
    house,
    skills: new Catalog([...SKILLS.rows, ...own]),
    readItem: memoized((text) => readItem(text, tables)),
  };
}

function ownItem(text: string): ItemEntry {
  return readItem(plainOf(text).trim(), { weapons: WEAPONS, armor: new Catalog([]) });
}

function ownWeapon(text: string): Weapon[] {
  const { weapon, name } = ownItem(text);
  return weapon ? [{ ...weapon, name: WEAPONS.find(name.text)?.name ?? weapon.name }] : [];
}

function ownArmor(text: string): ArmorKind[] {
  const { name, armor } = ownItem(text);
  return armor === undefined ? [] : [{ name: name.text, armor }];
}

function itemFault(text: string, wanted: 'weapon' | 'armor'): string | undefined {
  const item = ownItem(text);
  return definitionFault(item.faults, item[wanted] !== undefined);
}
