import { Catalog, keyOf } from '../catalog.ts';
import type { Attribute, StreedCharacter } from './character.ts';

export interface TraitKind<Name extends string = string> {
  readonly name: Name;
  readonly aliases?: readonly string[];
  readonly about: string;
}

export const ATTRIBUTE_KINDS = new Catalog<TraitKind<Attribute>>([
  { name: 'Strength', aliases: ['STR'], about: 'It raises the die of every blow.' },
  { name: 'Body', about: 'With armor, it is the damage that each wound must exceed.' },
  { name: 'Agility', aliases: ['AGI'], about: 'The highest acts first. With Acrobatics, 4 allows a kick.' },
  { name: 'Charm', about: 'Added to a skill to win someone over.' },
  { name: 'Senses', aliases: ['Sense'], about: 'Added to a skill to notice something.' },
  { name: 'Thought', about: 'Added to a skill to know or work something out.' },
  { name: 'Will', aliases: ['Willpower'], about: 'Added to a skill to hold firm.' },
  { name: 'Ki', about: 'It can be added to the damage of one attack, at the price of exhaustion.' },
]);

export const SKILLS = new Catalog<TraitKind>([
  { name: 'Academics', about: 'What school teaches.' },
  { name: 'Acrobatics', about: 'Leaps and balance. With Agility, 4 allows a kick.' },
  { name: 'Botanics', aliases: ['Botany'], about: 'Plants and their uses.' },
  { name: 'Brawl', aliases: ['Brawling', 'Unarmed'], about: 'It raises the die of a punch or a kick.' },
  { name: 'Chemistry', about: 'Knowing and mixing substances.' },
  { name: 'Crafting', aliases: ['Craft'], about: 'Making and mending things.' },
  { name: 'Demolitions', aliases: ['Demolition'], about: 'Explosives.' },
  { name: 'Domination', about: 'Making people glad to follow.' },
  { name: 'Drive', aliases: ['Driving'], about: 'Cars and motorcycles.' },
  { name: 'Exploration', about: 'Knowing the city, above ground and below.' },
  { name: 'Firearms', aliases: ['Firearm'], about: 'It raises the die of every gun.' },
  { name: 'Focus', about: 'Command of Ki. It has no effect of its own in the core rules.' },
  { name: 'Gridrun', about: 'Computers and networks.' },
  { name: 'Investigation', about: 'Finding clues and reading them.' },
  { name: 'Masquing', aliases: ['Masking'], about: 'Disguise.' },
  { name: 'Media', about: 'Interviews, cameras and gossip.' },
  { name: 'Medicine', about: 'Treating the hurt and the sick.' },
  { name: 'Melee', aliases: ['Mêlée', 'Armed'], about: 'It raises the die of a weapon in the hand.' },
  { name: 'Nobliquette', aliases: ['Etiquette'], about: 'Manners, in any company.' },
  { name: 'Occult', about: 'Hidden lore.' },
  { name: 'Pilot', aliases: ['Piloting'], about: 'Aircraft.' },
  { name: 'Security', about: 'Locks, alarms and guards.' },
  { name: 'Stealth', about: 'Going unseen and unheard.' },
  { name: 'Strategy', about: 'The conduct of war.' },
  { name: 'Subterfuge', about: 'Telling lies.' },
  { name: 'Technology', about: 'Machines and electronics.' },
  { name: 'Tutorial', about: 'Teaching people and training animals.' },
]);

/** What other games call these skills. They are only offered, as the list is closed. */
export const ELSEWHERE = new Catalog([
  { name: 'Brawl', aliases: ['Karate', 'Kung fu', 'Martial arts', 'Boxing', 'Wrestling', 'Fighting'] },
  { name: 'Firearms', aliases: ['Gun', 'Guns', 'Shooting', 'Pistol', 'Rifle', 'Marksmanship'] },
  { name: 'Melee', aliases: ['Sword', 'Swords', 'Knife', 'Fencing'] },
  { name: 'Gridrun', aliases: ['Hacking', 'Computer', 'Computers', 'Programming'] },
  { name: 'Medicine', aliases: ['First aid', 'Healing'] },
  { name: 'Security', aliases: ['Lockpicking', 'Burglary'] },
  { name: 'Stealth', aliases: ['Sneak', 'Sneaking', 'Hiding'] },
  { name: 'Subterfuge', aliases: ['Lying', 'Bluff', 'Deception'] },
  { name: 'Masquing', aliases: ['Disguise'] },
  { name: 'Technology', aliases: ['Electronics', 'Mechanics', 'Engineering'] },
  { name: 'Acrobatics', aliases: ['Athletics', 'Climbing'] },
]);

/** An attribute or a skill, in any spelling. */
export function findTrait(
  character: StreedCharacter,
  written: string,
): { name: string; level: number } | undefined {
  const attribute = ATTRIBUTE_KINDS.find(written)?.name;
  if (attribute) return { name: attribute, level: character.attributes[attribute] };
  const key = keyOf(SKILLS.find(written)?.name ?? written);
  const found = Object.entries(character.skills).find(([name]) => keyOf(name) === key);
  return found && { name: found[0], level: found[1] };
}
