import type { Faces } from '../../dice/dice.ts';
import { Refusal } from '../../problem.ts';
import { pick, shuffled } from '../../sheet/chance.ts';
import { section } from '../../sheet/keys.ts';
import { ATTRIBUTES } from '../character.ts';
import type { Campaign } from './campaign.ts';

interface Role {
  readonly attributes: readonly string[];
  /** The first is the one that makes the role. */
  readonly skills: readonly string[];
  /** One of each is carried. */
  readonly gear: readonly (readonly string[])[];
}

function role(attributes: string, skills: string, gear: string): Role {
  return {
    attributes: attributes.split(' '),
    skills: skills.split(' '),
    gear: gear.split(', ').map((choice) => choice.split('|')),
  };
}

export const ROLES: ReadonlyMap<string, Role> = new Map([
  [
    'soldier',
    role(
      'Body Agility Senses',
      'Firearms Brawl Strategy Demolitions Stealth',
      'Karbine, Knife, Vest (armor 1)',
    ),
  ],
  [
    'brawler',
    role('Strength Body Ki', 'Melee Brawl Acrobatics Domination Exploration', 'Steel pipe|Club|Sword'),
  ],
  [
    'detective',
    role('Senses Thought Will', 'Investigation Firearms Subterfuge Exploration Drive', 'Pistol, Notebook'),
  ],
  ['hacker', role('Thought Senses Will', 'Gridrun Technology Security Firearms Academics', 'Pistol, Laptop')],
  ['thief', role('Agility Senses Charm', 'Stealth Security Acrobatics Melee Masquing', 'Knife, Lockpicks')],
  ['medic', role('Thought Will Senses', 'Medicine Chemistry Academics Melee Botanics', 'Knife, Medical kit')],
  [
    'reporter',
    role('Charm Senses Thought', 'Media Investigation Subterfuge Nobliquette Brawl', 'Camera, Press card'),
  ],
]);

export const NAMES = {
  given:
    'Ada Bo Cass Dev Eli Faye Gus Hana Ivo Jun Kai Lena Milo Nia Omar Pia Quinn Rosa Sam Tess Uma Vic Wes Yara Zed'.split(
      ' ',
    ),
  family:
    'Abara Berg Costa Dunn Endo Farah Grant Holm Ito Jansen Kovac Lund Mora Novak Okafor Patel Reyes Sato Toth Varga'.split(
      ' ',
    ),
};

/** The lines under the name of a legal character. `budget` is the points for attributes. */
export function generate(roleName: string, budget: number, campaign: Campaign, faces: Faces): string {
  const { attributeCap, skillCount, skillPoints, skillCap } = campaign;
  const chosen = ROLES.get(roleName);
  if (!chosen) throw new RangeError(`There is no role ${roleName}.`);
  if (budget < ATTRIBUTES.length)
    throw new Refusal(
      'impossible',
      `Each of the 8 attributes is at least 1, so the budget must be 8 or more, not ${budget}.`,
    );
  if (skillCount > Math.min(skillPoints, campaign.skills.rows.length)) {
    throw new Refusal(
      'impossible',
      `No character can have ${skillCount} skills with ${skillPoints} points and ${campaign.skills.rows.length} skills to choose from.`,
    );
  }
  const others = shuffled(
    campaign.skills.rows.map(({ name }) => name),
    faces,
  );
  const skills = [...new Set([...chosen.skills, ...others])].slice(0, skillCount);
  const attributes = divide(budget, ATTRIBUTES, chosen.attributes, attributeCap, faces);
  return [
    [
      ...(budget === campaign.attributePoints ? [] : [`Budget: ${budget}`]),
      attributes.slice(0, 4).join('  '),
      attributes.slice(4).join('  '),
    ].join('\n'),
    ...section('Skills', divide(skillPoints, skills, chosen.skills.slice(0, 3), skillCap, faces)),
    ...section(
      'Gear',
      chosen.gear.map((choice) => pick(choice, faces)),
    ),
    `Notes: A ${roleName}.`,
  ].join('\n\n');
}

/** 1 for each, and the rest by lot. The first favorite starts ahead, and all the favorites have two lots. */
function divide(
  points: number,
  names: readonly string[],
  favorites: readonly string[],
  cap: number,
  faces: Faces,
): string[] {
  const levels = new Map(names.map((name) => [name, 1]));
  const headStart = [...favorites.slice(0, 1), ...favorites];
  for (let left = points - names.length; left > 0; left--) {
    const isOpen = (name: string): boolean => (levels.get(name) ?? cap) < cap;
    const lots = [...names, ...favorites].filter(isOpen);
    if (lots.length === 0) break;
    const name = headStart.splice(0, 1).find(isOpen) ?? pick(lots, faces);
    levels.set(name, (levels.get(name) ?? 0) + 1);
  }
  return [...levels].map(([name, level]) => `${name} ${level}`);
}
