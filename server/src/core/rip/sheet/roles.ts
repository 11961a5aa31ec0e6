import type { Ability } from '../character.ts';

/** What a kind of character tends to have. */
export interface Role {
  /** Each is a choice of a skill and the things that go with it. The first skill is the one that makes the role. */
  readonly kits: readonly { readonly skills: readonly string[]; readonly items: readonly string[] }[];
  readonly abilities: readonly Ability[];
  readonly skills: readonly string[];
  /** For the free skills. */
  readonly past: readonly string[];
  readonly armor: readonly (readonly string[])[];
  /** The letters of its school of magic. */
  readonly school?: string;
}

function kit(skills: string, items: string): Role['kits'][number] {
  return { skills: skills.split('; '), items: items.split(', ') };
}

const LIGHT = [['Leather Vest'], ['Leather Vest'], ['Ring Mail']];
const HEAVY = [
  ['Chain Mail', 'Steel Helmet'],
  ['Chain Mail'],
  ['Ring Mail', 'Steel Helmet'],
  ['Plate Mail', 'Chain Coif'],
];

export const ROLES: ReadonlyMap<string, Role> = new Map<string, Role>([
  [
    'warrior',
    {
      kits: [
        kit('Melee(sword)', 'Sword, Shield'),
        kit('Melee(axe)', 'Battle Axe, Dagger'),
        kit('Melee(spear)', 'Spear, Dagger'),
        kit('Melee(halberd)', 'Halberd, Dagger'),
      ],
      abilities: ['STR', 'END', 'SPD'],
      skills: ['TeamFighting', 'Climbing', 'First-aid', 'Thrown'],
      past: ['Riding', 'Swimming', 'Hunting', 'Bestiary', 'Survival(mountains)', 'Smithing'],
      armor: HEAVY,
    },
  ],
  [
    'archer',
    {
      kits: [
        kit('Firing(bow); Melee(dagger)', 'Long bow, Dagger, 20 arrows'),
        kit('Firing(bow); Melee(sword)', 'Bow, Sword, 20 arrows'),
      ],
      abilities: ['AWR', 'SPD'],
      skills: ['Stealth', 'Tracking', 'Climbing', 'Acrobatics'],
      past: ['Hunting', 'Survival(forests)', 'Fletching', 'Swimming', 'Bestiary', 'Riding'],
      armor: LIGHT,
    },
  ],
  [
    'rogue',
    {
      kits: [
        kit('Stealth; Melee(dagger); Thrown', '3 daggers, Lockpicks'),
        kit('Stealth; Melee(sword); Lockpicking', 'Sword, Lockpicks, 50 feet of rope'),
      ],
      abilities: ['SPD', 'AWR'],
      skills: ['Lockpicking', 'Pickpocket', 'Acrobatics', 'Climbing'],
      past: ['Gambling', 'Haggling', 'Swimming', 'Disguise', 'Riding', 'Mythology'],
      armor: [['Leather Vest']],
    },
  ],
  [
    'scout',
    {
      kits: [
        kit('Tracking; Melee(spear); Thrown', 'Spear, 3 javelins'),
        kit('Tracking; Firing(bow); Melee(axe)', 'Bow, Axe, 20 arrows'),
      ],
      abilities: ['AWR', 'END', 'SPD'],
      skills: ['Stealth', 'Survival(forests)', 'Climbing', 'First-aid'],
      past: ['Hunting', 'Riding', 'Swimming', 'Bestiary', 'Cooking', 'Fishing'],
      armor: LIGHT,
    },
  ],
  [
    'healer',
    {
      kits: [kit('Healing; First-aid; Melee(staff)', 'Staff, Herbs, Bandages')],
      abilities: ['INT', 'WIL', 'AWR'],
      skills: ['Bestiary', 'Survival(forests)', 'Mythology'],
      past: ['Herb lore', 'Read/Write(common)', 'Religions', 'Riding', 'Cooking', 'Swimming'],
      armor: [[], ['Leather Vest']],
    },
  ],
  [
    'priest',
    {
      kits: [kit('Light Magic; Melee(mace); Mana Control', 'Mace, Shield, Holy symbol')],
      abilities: ['WIL', 'POW'],
      skills: ['Healing', 'First-aid', 'Demonology'],
      past: ['Religions', 'Preaching', 'Read/Write(common)', 'Riding', 'Mythology', 'Singing'],
      armor: [['Chain Mail'], ['Ring Mail']],
      school: 'li',
    },
  ],
  [
    'mage',
    {
      kits: [kit('Mind Magic; Mana Control; Melee(staff)', 'Staff, Robes')],
      abilities: ['INT', 'POW', 'WIL'],
      skills: ['Demonology', 'Language(old tongue)', 'Stealth'],
      past: ['Read/Write(common)', 'Mythology', 'Bestiary', 'Astronomy', 'Riding', 'Alchemy'],
      armor: [[]],
      school: 'm',
    },
  ],
]);

/** For points and free skills that a role has no use for. */
export const PASTIMES = (
  'Riding, Swimming, Climbing, First-aid, Healing, Tracking, Stealth, Acrobatics, Bestiary, Mythology, Religions, Demonology, ' +
  'Hunting, Fishing, Cooking, Sailing, Smithing, Carpentry, Haggling, Gambling, Singing, Brewing, Farming, Heraldry, Navigation'
).split(', ');

export const HANDICAPS = ['Overconfident', 'Greedy', 'Mild paranoia', 'Claustrophobia', 'Color-blind'];

const STARTS = 'Al Bran Cor Dag Ed Fen Gar Hal Is Jor Kel Lor Mar Nor Os Per Ran Sig Tor Ul Val Wen Yr'.split(
  ' ',
);
const ENDS = 'da ric wyn mund ra win ka mar lin na'.split(' ');
const PLACES = 'Ash Black Cold Elder Fair Grey High Iron Marsh Oak Raven Stone Thorn White'.split(' ');
const FEATURES = 'brook dale field ford hill mere ridge well wood'.split(' ');

export const NAMES = {
  given: STARTS.flatMap((start) => ENDS.map((end) => start + end)),
  family: PLACES.flatMap((place) => FEATURES.map((feature) => place + feature)),
};
