import { Catalog } from '../catalog.ts';
import type { Ability } from './character.ts';

export interface AbilityKind {
  readonly name: Ability;
  readonly aliases: readonly string[];
  readonly about: string;
}

export const ABILITY_KINDS = new Catalog<AbilityKind>([
  { name: 'STR', aliases: ['Strength'], about: 'Strength. It adds to damage, and each weapon needs some.' },
  {
    name: 'END',
    aliases: ['Endurance'],
    about: 'Endurance. Each END of wounds is a worse level: three put a character out, and four kill.',
  },
  { name: 'SPD', aliases: ['Speed', 'Agility'], about: 'Speed. The highest acts first in a fight.' },
  { name: 'INT', aliases: ['Intelligence'], about: 'Intelligence. It gives free skills and cheaper spells.' },
  { name: 'AWR', aliases: ['Awareness'], about: 'Awareness. It notices things, and settles ties of SPD.' },
  { name: 'WIL', aliases: ['Willpower', 'Will'], about: 'Willpower. Tested to keep one’s nerve.' },
  {
    name: 'POW',
    aliases: ['Power', 'Presence'],
    about: 'Power. It resists spells and death, and grows by 1 for each 10 points of experience.',
  },
  {
    name: 'TGN',
    aliases: ['Toughness'],
    about: 'Toughness. It comes off all damage. Points cannot change it.',
  },
  {
    name: 'MOV',
    aliases: ['Movement', 'Move'],
    about: 'Movement. It sets running speed. Points cannot change it.',
  },
]);

export const HUMAN: Readonly<Record<Ability, number>> = {
  STR: 3,
  END: 3,
  SPD: 3,
  INT: 3,
  AWR: 3,
  WIL: 3,
  POW: 3,
  TGN: 3,
  MOV: 4,
};

export function findAbility(name: string): Ability | undefined {
  return ABILITY_KINDS.find(name)?.name;
}
