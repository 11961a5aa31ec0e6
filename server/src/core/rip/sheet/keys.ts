import { LIMITS } from '../../limits.ts';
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
import { ABILITY_KINDS } from '../abilities.ts';

export const BUDGET: Key = {
  name: 'Budget',
  holds: 'value',
  examples: ['20', 'none'],
  most: LIMITS.points,
  about: 'The character points (CP) to build with. "none" lifts the creation rules, for monsters and extras.',
};

export const EXPERIENCE: Key = {
  name: 'Experience',
  aliases: ['XP', 'Exp'],
  holds: 'value',
  lasting: 'experience',
  examples: ['3'],
  most: LIMITS.points,
  about:
    'Points earned in play. They add to the budget, pay for levels above the cap, and bring POW and fate rerolls.',
};

export const FATE: Key = {
  name: 'Fate',
  aliases: ['Fate rerolls', 'Rerolls'],
  holds: 'value',
  examples: ['5'],
  about:
    'Rerolls against death, kept from the players. Without this line a player has 5 + Experience, and others none.',
};

export const DEFENSE: Key = {
  name: 'Defense',
  aliases: ['Defence', 'Usual defense', 'Usual defence'],
  holds: 'value',
  examples: ['parry', 'parry with shield', 'dodge', 'no defense'],
  about:
    'How this character meets a blow unless a roll line says otherwise. Without this line, the best way.',
};

export const SKILLS_KEY: Key = {
  name: 'Skills',
  holds: 'list',
  about:
    'One to a line, as in "Melee(sword)-5". Levels 2 to 5 cost 1, 2, 4 and 7 CP. "free" marks a skill from the character’s past.',
};

export const SPECIAL: Key = {
  name: 'Special',
  aliases: ['Specials', 'Traits'],
  holds: 'list',
  priced: true,
  about: 'Handicaps, which give points; superior senses and magic, which cost them; and a creature’s traits.',
};

export const SPELLS: Key = {
  name: 'Spells',
  holds: 'list',
  about:
    'One to a line, with school and circle, as in "Heal(li1)-6". They are paid for in spell learning points (SLPs).',
};

export const [TRAPPINGS, GEAR] = gearKeys(
  'Trappings',
  'Gear',
  'Weapons, armor and whatever else is carried. The first melee weapon is the one in hand.',
);

function tally(name: string, lasting: string, about: string, ...aliases: string[]): Key {
  return { name, aliases, holds: 'value', lasting, examples: ['1'], about };
}

export const VOCABULARY = vocabulary(
  [
    SKILLS_KEY,
    TRAPPINGS,
    GEAR,
    SPECIAL,
    PLAYER,
    BUDGET,
    EXPERIENCE,
    LIKE,
    SPELLS,
    NOTES,
    SECRET,
    STATS,
    DEFENSE,
    FATE,
    WOUNDS,
    DEAD,
    tally('Fate spent', 'fateSpent', 'The fate rerolls that have been used up.', 'Rerolls spent'),
    {
      ...tally('Mana spent', 'manaSpent', 'The mana that has been used and not regained.'),
      most: LIMITS.points,
    },
    tally(
      'Lost STR',
      'lostSTR',
      'It lowers damage, and may leave the character too weak for a weapon.',
      'STR lost',
    ),
    tally('Lost SPD', 'lostSPD', 'Each point is −1 to Melee and to all ag and dex skills.', 'SPD lost'),
    tally(
      'Lost END',
      'lostEND',
      'It counts in the tests for death and knock-out, but not in the wound levels.',
      'END lost',
    ),
    PLAYED,
  ],
  ABILITY_KINDS,
);
