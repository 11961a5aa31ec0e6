import { keyOf, singular } from '../catalog.ts';
import type { Modifier } from '../modifier.ts';
import type { RipCharacter, Skill, Weapon } from './character.ts';
import {
  ACROBATICS,
  FIRING,
  MELEE,
  type NamedSkill,
  nameSkill,
  splitSpecializations,
  THROWN,
} from './skill-table.ts';
import { DODGE, familyKey } from './weapon-table.ts';

export interface SkillLevel {
  readonly name: string;
  readonly level: number;
  readonly category?: string;
  readonly trained: boolean;
}

/** The level of a skill in any spelling: `Lockpick`, `Melee(sword)`, `Bow`. */
export function skillLevel(character: RipCharacter, written: string): SkillLevel {
  const { name, category, specializations } = named(character, written);
  const [wanted] = specializations;
  const covers = wanted === undefined ? undefined : (own: string) => familyKey(own) === familyKey(wanted);
  const found = levelOf(character, name, covers);
  const proper = found.skill?.name ?? name;
  return {
    name: wanted === undefined ? proper : `${proper}(${wanted})`,
    level: found.level,
    category: found.skill?.category ?? category,
    trained: found.skill !== undefined,
  };
}

/** Whether the sheet, the book or the campaign has such a skill. */
export function isKnownSkill(character: RipCharacter, written: string): boolean {
  const { name, kind } = named(character, written);
  return kind !== undefined || best(character, name) !== undefined;
}

/** The character's own skills, then the rest of the campaign's. */
export function knownSkills({ skills, campaignSkills }: RipCharacter): string[] {
  return [...new Set([...skills, ...campaignSkills.rows].map(({ name }) => name))];
}

/** The skill that goes into a roll with a weapon. */
export function weaponSkill(character: RipCharacter, weapon: Weapon, use: Weapon['use']): Modifier[] {
  const name = { melee: MELEE, thrown: THROWN, missile: FIRING }[use];
  return modifiersOf(character, name, (specialization) => coversWeapon(specialization, weapon));
}

export function dodgeBonus(character: RipCharacter): Modifier[] {
  const isDodge = (specialization: string): boolean => familyKey(specialization) === DODGE;
  const acrobatics = best(character, ACROBATICS)?.level ?? 0;
  return acrobatics - 1 > levelOf(character, MELEE, isDodge).level
    ? [
        { value: acrobatics, reason: ACROBATICS },
        { value: -1, reason: 'as a dodge' },
      ]
    : modifiersOf(character, MELEE, isDodge);
}

/** A weapon of the GM's own is also covered by its name, or the last word of it: `pistol` for a Heavy pistol. */
export function coversWeapon(specialization: string, { family, name, kind }: Weapon): boolean {
  const key = familyKey(specialization);
  if (key === keyOf(family) || key === keyOf(singular(name))) return true;
  return kind === undefined && key === familyKey(name.slice(name.lastIndexOf(' ') + 1));
}

type Covers = (specialization: string) => boolean;

function named(character: RipCharacter, written: string): NamedSkill {
  const [name = '', brackets = ''] = written.split(/[()]/);
  const skill = nameSkill(name.trim(), splitSpecializations(brackets), character.campaignSkills);
  const language = skill.kind ? undefined : best(character, `Language(${skill.name})`);
  return language ?? skill;
}

function best({ skills }: RipCharacter, name: string, covers?: Covers): Skill | undefined {
  const key = keyOf(name);
  let found: Skill | undefined;
  for (const skill of skills) {
    if (keyOf(skill.name) !== key || (covers && !skill.specializations.some(covers))) continue;
    if (!found || skill.level > found.level) found = skill;
  }
  return found;
}

/** `skill` is the line that the level comes from; `outside` says that it lacks the specialization. */
function levelOf(
  character: RipCharacter,
  name: string,
  covers?: Covers,
): { level: number; skill?: Skill; outside?: true } {
  const untrained = character.house.untrainedSkill;
  const general = best(character, name);
  const special = name === THROWN ? general : best(character, name, covers);
  if (name === MELEE && general && general.level - 1 > (special?.level ?? untrained - 1)) {
    return { level: general.level - 1, skill: general, outside: true };
  }
  const skill =
    special ??
    (name !== MELEE && name !== FIRING && general?.specializations.length === 0 ? general : undefined);
  return { level: skill?.level ?? untrained, skill };
}

function modifiersOf(character: RipCharacter, name: string, covers: Covers): Modifier[] {
  const { level, skill, outside } = levelOf(character, name, covers);
  if (!skill) return [{ value: level, reason: `${name}, untrained` }];
  if (!outside) return [{ value: level, reason: name }];
  return [
    { value: skill.level, reason: name },
    { value: -1, reason: 'not specialized' },
  ];
}
