import type { Listed } from '../catalog.ts';

/** A word that a sheet's line may start with, before a colon. */
export interface Key extends Listed {
  /** A value on its line; a list of entries; free text; or just a heading over the abilities. */
  readonly holds: 'value' | 'list' | 'prose' | 'stats';
  readonly about: string;
  /** Values to offer, and to show in a message. */
  readonly examples?: readonly string[];
  /** Its entries end in a price, which may follow a comma. */
  readonly priced?: boolean;
  /** The key whose list this is another name for. */
  readonly sameAs?: Key;
  /** The largest number that it takes, if that is more than other figures. */
  readonly most?: number;
  /** The field of `Character.lasting` that it holds. */
  readonly lasting?: string;
}

export const PLAYER: Key = {
  name: 'Player',
  holds: 'value',
  about: 'Who plays this character. All who have a player make up the party.',
};

export const LIKE: Key = {
  name: 'Like',
  holds: 'value',
  about:
    'This is that sheet with changes. Its player, wounds and experience are not taken over. In a list, "no Axe" drops an entry.',
};

export const WOUNDS: Key = {
  name: 'Wounds',
  holds: 'value',
  lasting: 'wounds',
  examples: ['2'],
  about: 'The wounds that this character starts an adventure with.',
};

export const DEAD: Key = {
  name: 'Dead',
  holds: 'value',
  lasting: 'dead',
  examples: ['yes', 'no'],
  about: 'Whether this character has died.',
};

export const PLAYED: Key = {
  name: 'Played',
  holds: 'value',
  about: 'The results that Update Sheets has taken in, so that none counts twice.',
};

export const STATS: Key = {
  name: 'Abilities',
  aliases: ['Attributes', 'Stats'],
  holds: 'stats',
  about: 'A heading that may be left out.',
};

export const NOTES: Key = {
  name: 'Notes',
  holds: 'prose',
  about: 'Any text, up to the next key or character. The players’ edition leaves it out.',
};

export const SECRET: Key = {
  name: 'Secret',
  holds: 'prose',
  about: 'Text for the GM only, up to the next key or character.',
};

/** A game's key for what a character carries, and the other names that it goes by. */
export function gearKeys(name: string, other: string, about: string): [Key, Key] {
  const key: Key = {
    name,
    aliases: ['Equipment', 'Weapons', 'Armor', 'Items', 'Inventory'],
    holds: 'list',
    about,
  };
  return [key, { name: other, holds: 'list', about, sameAs: key }];
}

/** A list as it is written, or nothing if it is empty. */
export function section(key: string, entries: readonly string[]): string[] {
  return entries.length > 0 ? [[`${key}:`, ...entries].join('\n  ')] : [];
}
