import { Catalog, keyOf } from '../catalog.ts';
import { memoized } from '../memo.ts';
import type { SkillKind } from './character.ts';
import { isStyle, WEAPONS } from './weapon-table.ts';

export const MELEE = 'Melee';
export const FIRING = 'Firing';
export const THROWN = 'Thrown';
export const ACROBATICS = 'Acrobatics';
export const MAGIC = 'magic';
const LANGUAGE = 'language';

const SCHOOL = /(?:^| )magic$/i;

export const COMBAT_SKILLS: readonly string[] = [MELEE, FIRING, THROWN, 'TeamFighting'];

export const CATEGORIES = new Catalog([
  { name: 'ag', aliases: ['agility', 'agi'], about: 'agility' },
  { name: 'dex', aliases: ['dexterity'], about: 'dexterity' },
  { name: 'seek' },
  { name: 'heal', aliases: ['healing'], about: 'healing' },
  { name: 'ks', aliases: ['knowledge'], about: 'knowledge' },
  { name: MAGIC },
  { name: LANGUAGE, aliases: ['lang', 'languages'] },
]);

function skill(names: string, category: string | undefined, about: string): SkillKind {
  const [name = '', ...aliases] = names.split(', ');
  return { name, aliases, category, about };
}

export const SKILLS = new Catalog([
  skill('Melee, Mêlée', 'ag', 'Striking, parrying and dodging. Outside its specializations it is 1 lower.'),
  skill('Acrobatics, Acrobatic', 'ag', 'Tumbling and balance. At 1 lower, it also dodges.'),
  skill('Climbing, Climb', 'ag', 'Getting up walls, trees and cliffs.'),
  skill('Firing, Shooting', 'dex', 'Bows, crossbows and guns. Outside its specializations it is untrained.'),
  skill('Thrown, Throwing, Throw', 'dex', 'Hitting with anything thrown. It needs no specialization.'),
  skill('Stealth, Sneaking, Sneak', 'dex', 'Going unseen and unheard.'),
  skill('Pickpocket, Pickpocketing, Pick pockets', 'dex', 'Light fingers and tricks of the hand.'),
  skill('Lockpicking, Lockpick, Pick locks', 'dex', 'Getting past locks and traps.'),
  skill('TeamFighting', 'seek', 'Working together in a fight. The GM says what a success gives.'),
  skill('Tracking, Track', 'seek', 'Finding and reading a trail.'),
  skill('First-aid', 'heal', 'A success binds a wound and heals 1, once for each wound.'),
  skill('Healing', 'heal', 'Care with herbs: a success heals END in a day, or cures a poison.'),
  skill('Survival', 'ks', 'Living off one kind of land, named in brackets.'),
  skill('Demonology', 'ks', 'The lore of demons.'),
  skill('Religions, Religion', 'ks', 'The lore of gods and their worship.'),
  skill('Bestiary', 'ks', 'The lore of monsters.'),
  skill('Mythology, Myths', 'ks', 'The lore of old peoples and their tales.'),
  skill(
    'Language, Languages, Speak',
    LANGUAGE,
    'Speaking the language in brackets. Each is a skill of its own.',
  ),
  skill(
    'Read/Write, Read and write, Reading/Writing, Literacy',
    undefined,
    'Letters, in the language in brackets.',
  ),
  skill('Riding, Ride', undefined, 'Riding a horse, or the animal in brackets.'),
  skill('Swimming, Swim', undefined, 'Keeping afloat and getting across.'),
  skill('Mana Control', MAGIC, 'Handling mana.'),
  skill('Light Magic', MAGIC, 'The school of spells marked li. Each level makes them cheaper.'),
  skill('Mind Magic', MAGIC, 'The school of spells marked m. Each level makes them cheaper.'),
]);

/** A skill as someone named it, in the book's terms. */
export interface NamedSkill {
  readonly name: string;
  readonly category?: string;
  readonly specializations: readonly string[];
  /** Absent for a skill of the GM's own. */
  readonly kind?: SkillKind;
}

export const GUNS: readonly string[] = ['pistol', 'revolver', 'rifle', 'shotgun', 'musket', 'carbine'];

/** Skills whose specialization may follow without brackets: `Read/write common`. */
const OPEN_ENDED = /^(read ?\/ ?write|read and write|language|speak|survival|melee|firing|thrown)\s+(\S.*)$/i;

export function nameSkill(
  written: string,
  brackets: readonly string[],
  skills: Catalog<SkillKind>,
): NamedSkill {
  const kind = skills.find(written);
  if (kind) return ofKind(kind, brackets);
  const [, first = '', rest = ''] = OPEN_ENDED.exec(written) ?? [];
  const open = skills.find(first);
  if (open) return ofKind(open, [rest, ...brackets]);
  const short = skills.find(shortFor(written) ?? '');
  if (short) return ofKind(short, [written.toLowerCase(), ...brackets]);
  return {
    name: written,
    category: SCHOOL.test(written) ? MAGIC : undefined,
    specializations: brackets,
  };
}

function ofKind(kind: SkillKind, specializations: readonly string[]): NamedSkill {
  const { name, category } = kind;
  const [language, ...others] = specializations;
  return name === 'Language' && language !== undefined
    ? { name: `${name}(${language})`, category, specializations: others, kind }
    : { name, category, specializations, kind };
}

/** `Bow-5` is short for Firing, and `Karate-2` for Melee. */
function shortFor(written: string): string | undefined {
  if (isStyle(written)) return MELEE;
  if (GUNS.includes(keyOf(written))) return FIRING;
  const use = WEAPONS.findAny(written)?.use;
  return use && { melee: MELEE, thrown: THROWN, missile: FIRING }[use];
}

/** The specializations between a skill's brackets. */
export function splitSpecializations(text: string): string[] {
  return text
    .split(/[,+&;]| and /)
    .map((word) => word.trim())
    .filter(Boolean);
}

/** How a spell marks this skill as its school, if it is one. */
export const schoolLetters: (name: string) => string = memoized((name) => {
  if (!SCHOOL.test(name)) return '';
  return name === 'Mind Magic' ? 'm' : name.slice(0, 2).toLowerCase();
});
