import { total } from '../../modifier.ts';
import { signed } from '../../report/numbers.ts';
import { partOf } from '../../sheet/phrase.ts';
import type { Annotation, Assessment } from '../../sheet/rules.ts';
import { METERS_IN_A_SQUARE } from '../../units.ts';
import { attackWith, ratingWords } from '../attacks.ts';
import { ATTRIBUTES, type Attack } from '../character.ts';
import type { Build, ItemLine } from './build.ts';
import { STAT_KINDS } from './keys.ts';

export function damageText({ sides, lowestRung, extensive }: Attack): string {
  const added = extensive - (lowestRung ? 1 : 0);
  return `d${sides}${added === 0 ? '' : signed(added)}`;
}

function rangeText({ range }: Attack): string {
  return range === undefined ? '–' : `${range} squares (${range * METERS_IN_A_SQUARE} m)`;
}

export function attackText(attack: Attack): string {
  const rating = ratingWords(attack) || 'Nothing';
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
