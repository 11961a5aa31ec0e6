import { Catalog, keyOf, type Listed, singular } from '../catalog.ts';
import { modifier, total } from '../modifier.ts';
import { fold } from '../names.ts';
import type { Attack, StreedCharacter, StreedHouseRules } from './character.ts';

export interface Weapon extends Listed {
  readonly kind?: string;
  readonly skill: 'Brawl' | 'Melee' | 'Firearms';
  /** What it adds on the ladder. For a gun this is its own strength. */
  readonly bonus: number;
  readonly extensive: number;
  readonly range?: number;
}

function row(names: string, skill: Weapon['skill'], bonus: number, extensive = 0, range?: number): Weapon {
  const [name = '', ...aliases] = names.split(', ');
  return { name, kind: name, aliases, skill, bonus, extensive, range };
}

export const PUNCH = row('Punch, Fist, Unarmed', 'Brawl', 0);
export const KICK = row('Kick', 'Brawl', 1);

export const WEAPONS = new Catalog([
  PUNCH,
  KICK,
  row('Knife, Dagger', 'Melee', 1),
  row('Sword', 'Melee', 3),
  row('Club', 'Melee', 0, 1),
  row('Steel pipe', 'Melee', 1, 1),
  row('Pistol, Handgun', 'Firearms', 4, 0, 15),
  row('Karbine, Carbine', 'Firearms', 6, 0, 30),
]);

const AGILITY_TO_KICK = 4;

/** The die for a rating: d4−1 up to 2, then d4, d6, d8 and so on for each 2 more. */
export function ladder(rating: number, { realDice }: StreedHouseRules): Pick<Attack, 'sides' | 'lowestRung'> {
  const sides = Math.max(4, 2 * Math.ceil(rating / 2));
  return { sides: realDice && sides > 12 ? (sides < 20 ? 12 : 20) : sides, lowestRung: rating <= 2 };
}

export type Fighter = Pick<StreedCharacter, 'name' | 'attributes' | 'skills' | 'house'>;

export function attackWith(fighter: Fighter, weapon: Weapon): Attack {
  const { name, kind, skill, bonus, extensive, range } = weapon;
  const rating = [
    ...modifier(skill === 'Firearms' ? 0 : fighter.attributes.Strength, 'Strength'),
    ...modifier(fighter.skills[skill] ?? 0, skill),
    ...modifier(bonus, name),
  ];
  const { sides, lowestRung } = ladder(total(rating), fighter.house);
  const refusal = kind === KICK.kind ? whyNoKick(fighter) : undefined;
  return { name, kind, rating, sides, lowestRung, extensive, range, unarmed: skill === 'Brawl', refusal };
}

/** "Strength 2 + Melee 3". */
export function ratingWords({ rating }: Attack): string {
  return rating.map(({ value, reason }) => `${reason} ${value}`).join(' + ');
}

function whyNoKick({ name, attributes, skills }: Fighter): string | undefined {
  const agility = attributes.Agility + (skills.Acrobatics ?? 0);
  if (agility >= AGILITY_TO_KICK) return undefined;
  return `A kick needs Agility + Acrobatics of ${AGILITY_TO_KICK}, and ${name} has ${agility}.`;
}

/** Whether a roll line may mean this attack: by its name, a word of it, or its kind. */
export function answersTo({ name, kind }: Attack, words: string): boolean {
  const key = keyOf(singular(words));
  if ([name, kind ?? name, ...fold(name).split(' ')].some((own) => keyOf(singular(own)) === key)) return true;
  return kind !== undefined && WEAPONS.findAny(words)?.name === kind;
}
