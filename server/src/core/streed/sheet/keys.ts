import { Catalog } from '../../catalog.ts';
import {
  DEAD,
  gearKeys,
  type Key,
  LIKE,
  NOTES,
  PLAYED,
  PLAYER,
  SECRET,
  STATS,
  WOUNDS,
} from '../../sheet/keys.ts';
import { vocabulary } from '../../sheet/line.ts';
import { ATTRIBUTE_KINDS, type TraitKind } from '../skills.ts';

export const BUDGET: Key = {
  name: 'Budget',
  holds: 'value',
  examples: ['none', '24/16'],
  about:
    'The points for attributes and, after a slash, for skills. "none" lifts the creation rules, for extras.',
};

export const SKILLS_KEY: Key = {
  name: 'Skills',
  holds: 'list',
  about: 'Seven skills, one to a line, as in "Stealth 2". They share 14 points.',
};

export const [GEAR, TRAPPINGS] = gearKeys(
  'Gear',
  'Trappings',
  'Weapons, armor and whatever else is carried. The first weapon is the usual attack.',
);

export const STAT_KINDS = new Catalog<TraitKind>([
  ...ATTRIBUTE_KINDS.rows,
  {
    name: 'Health',
    about:
      'This many wounds knock a character out, and 5 more kill. It is 2 unless the sheet says otherwise.',
  },
  { name: 'Armor', about: 'Armor of the body itself. It adds to that of the gear.' },
]);

export const VOCABULARY = vocabulary(
  [SKILLS_KEY, GEAR, TRAPPINGS, PLAYER, BUDGET, LIKE, NOTES, SECRET, STATS, WOUNDS, DEAD, PLAYED],
  STAT_KINDS,
);
