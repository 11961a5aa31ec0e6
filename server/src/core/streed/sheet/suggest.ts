import type { Key } from '../../sheet/keys.ts';
import type { Place, Suggestion } from '../../sheet/rules.ts';
import { isSettled } from '../../sheet/sheet.ts';
import { attackWith } from '../attacks.ts';
import type { Build } from './build.ts';
import { attackText, damageText } from './describe.ts';
import { SKILLS_KEY } from './keys.ts';

const FIGURES = ['armor 1', 'melee +2', '+1 extensive', 'strength 5', 'range 20'];

export function suggest(build: Build, list: Key, place: Place): Suggestion[] {
  if (list === SKILLS_KEY) return place.bracket ? [] : openSkills(build, place);
  return place.bracket ? figures(build) : gear(build);
}

function openSkills(
  { campaign, skills, budget, lineage }: Build,
  { position, nameOnly }: Place,
): Suggestion[] {
  const owned = skills.filter(({ entry }) => isSettled(lineage[0], entry, position));
  const left = budget && budget.skills - owned.reduce((spent, { level }) => spent + level, 0);
  return campaign.skills.rows
    .filter((kind) => !owned.some((each) => each.kind === kind))
    .map(({ name, about }) => ({
      label: name,
      kind: 'skill',
      insert: nameOnly ? name : `${name} `,
      leadsOn: !nameOnly,
      detail: left === undefined ? undefined : `1 point a level, ${left} left`,
      documentation: about,
    }));
}

function figures({ campaign }: Build): Suggestion[] {
  const likenesses = campaign.weapons.rows.map(({ name }) => `as ${name}`);
  return [...FIGURES, ...likenesses].map((label) => ({ label, kind: 'value' }));
}

function gear({ campaign, character }: Build): Suggestion[] {
  const weapons = campaign.weapons.rows
    .map((weapon) => attackWith(character, weapon))
    .filter(({ unarmed }) => !unarmed)
    .map((attack) => ({ label: attack.name, detail: damageText(attack), documentation: attackText(attack) }));
  const worn = campaign.armor.rows.map(({ name, armor }) => ({ label: name, detail: `armor ${armor}` }));
  return [...weapons, ...worn, { label: 'Vest (armor 1)' }].map((item) => ({ ...item, kind: 'item' }));
}
