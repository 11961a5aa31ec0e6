import { total } from '../../modifier.ts';
import { signed } from '../../report/numbers.ts';
import type { Key } from '../../sheet/keys.ts';
import { partOf } from '../../sheet/phrase.ts';
import type { Annotation, Assessment, Place, Suggestion } from '../../sheet/rules.ts';
import { isSettled } from '../../sheet/sheet.ts';
import { attackWith } from '../attacks.ts';
import { ATTRIBUTES, type Attack } from '../character.ts';
import type { Build, ItemLine } from './build.ts';
import { SKILLS_KEY, STAT_KINDS } from './keys.ts';

function damageText({ sides, lowestRung, extensive }: Attack): string {
  const added = extensive - (lowestRung ? 1 : 0);
  return `d${sides}${added === 0 ? '' : signed(added)}`;
}

function rangeText({ range }: Attack): string {
  return range === undefined ? '–' : `${range} squares (${2 * range} m)`;
}

function attackText(attack: Attack): string {
  const rating = attack.rating.map(({ reason, value }) => `${reason} ${value}`).join(' + ') || 'Nothing';
  const extensive = attack.extensive === 0 ? '' : `, with ${signed(attack.extensive)} Extensive damage`;
  const range = attack.range === undefined ? '' : ` Its range is ${rangeText(attack)}.`;
  return `${rating} is ${total(attack.rating)} on the ladder${extensive}: ${damageText(attack)}.${range} ${attack.refusal ?? ''}`.trim();
}

export function annotationsOf(build: Build): Annotation[] {
  return [
    ...build.stats.flatMap((stat) => {
      const hover = (): string[] => [`${stat.name} ${stat.level}`, STAT_KINDS.find(stat.name)?.about ?? ''];
      return [
        { at: stat.label, hover },
        { at: stat.value, hover },
      ];
    }),
    ...build.skills.flatMap(({ entry, name, kind, level, label, value }): Annotation[] => [
      {
        at: entry,
        hover: () => [
          `${name} ${level}`,
          kind?.about ?? '',
          'A skill costs its level. A check succeeds on a roll of at most the skill plus an attribute.',
        ],
      },
      { at: label, token: 'function' },
      { at: value, token: 'number' },
    ]),
    ...build.items.flatMap((line) => ofItem(line, build)),
  ];
}

function ofItem({ entry, read: { name, weapon, armor } }: ItemLine, { character }: Build): Annotation[] {
  if (!weapon && armor === undefined) return [];
  const attack = weapon && attackWith(character, weapon);
  const { Body } = character.attributes;
  const toughness = `With Body ${Body} and armor ${character.armor} in all, each ${Body + character.armor} of damage that a roll exceeds is a wound.`;
  return [
    {
      at: entry,
      hint: attack && damageText(attack),
      hover: () => [name.text, attack ? attackText(attack) : toughness],
    },
    { at: partOf(entry, name), token: 'variable' },
  ];
}

export function suggest(
  { campaign, character, skills, budget, lineage }: Build,
  list: Key,
  { position, bracket, nameOnly }: Place,
): Suggestion[] {
  if (list === SKILLS_KEY) {
    const owned = skills.filter(({ entry }) => isSettled(lineage[0], entry, position));
    const left = budget && budget.skills - owned.reduce((spent, { level }) => spent + level, 0);
    const detail = left === undefined ? undefined : `1 point a level, ${left} left`;
    const open = bracket
      ? []
      : campaign.skills.rows.filter((kind) => !owned.some((each) => each.kind === kind));
    const level = left === undefined || left > 1 ? 2 : 1;
    return open.map(({ name, about }) => ({
      label: name,
      kind: 'skill',
      insert: nameOnly ? name : `${name} ${level}`,
      detail,
      documentation: about,
    }));
  }
  if (bracket) {
    const figures = [
      'armor 1',
      'melee +2',
      '+1 extensive',
      'strength 5',
      'range 20',
      ...campaign.weapons.rows.map(({ name }) => `as ${name}`),
    ];
    return figures.map((label) => ({ label, kind: 'value' }));
  }
  const attacks = campaign.weapons.rows
    .map((weapon) => attackWith(character, weapon))
    .filter(({ unarmed }) => !unarmed);
  return [
    ...attacks.map(
      (attack): Suggestion => ({
        label: attack.name,
        kind: 'item',
        detail: damageText(attack),
        documentation: attackText(attack),
      }),
    ),
    ...campaign.armor.rows.map(
      ({ name, armor }): Suggestion => ({ label: name, kind: 'item', detail: `armor ${armor}` }),
    ),
    { label: 'Vest (armor 1)', kind: 'item' },
  ];
}

export function statBlockOf({ character, skills, items }: Build): ReturnType<Assessment['statBlock']> {
  const { attributes, health, armor, attacks, lasting } = character;
  const figures = [
    ...ATTRIBUTES.map((name) => [name, attributes[name]] as const),
    ['Health', health],
    ['Armor', armor],
  ] as const;
  return {
    abilities: figures.map(([name, value]) => ({ name, value: String(value) })),
    lists: [
      { title: 'Skills', items: skills.map(({ name, level }) => `${name} ${level}`) },
      { title: 'Gear', items: items.map(({ entry }) => entry.text) },
      {
        title: 'From play',
        items: [...(lasting.dead ? ['dead'] : []), ...(lasting.wounds ? [`wounds ${lasting.wounds}`] : [])],
      },
    ],
    tables: [
      {
        title: 'Attacks',
        header: ['Attack', 'Damage', 'Range'],
        rows: attacks
          .filter(({ refusal }) => !refusal)
          .map((attack) => [attack.name, damageText(attack), rangeText(attack)]),
      },
    ],
    private: [],
  };
}
