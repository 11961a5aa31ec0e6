import { total } from '../../modifier.ts';
import { figure, signed } from '../../report/numbers.ts';
import type { Assessment } from '../../sheet/rules.ts';
import type { StatBlock } from '../../sheet/stat-block.ts';
import { armorLineup } from '../armor.ts';
import { ABILITIES, type Ability, type RipCharacter } from '../character.ts';
import { fateRerolls, powBonus } from '../experience.ts';
import { dodgeBonus } from '../skills.ts';
import { attacksOf, parryWith } from '../wielding.ts';
import type { Build } from './build.ts';
import { skillTitle } from './skills.ts';
import { attackDamage, attackName, attackNotes, facesBetween } from './wording.ts';

type Table = StatBlock['tables'][number];

export function statBlockOf({
  character,
  specials,
  trappings,
  context,
}: Build): ReturnType<Assessment['statBlock']> {
  const { lasting, skills, spells, defense } = character;
  const fate = fateRerolls(character, context.experience) - (lasting.fateSpent ?? 0);
  const carried = trappings.lines.filter(({ entry }) => !specials.body.includes(entry));
  return {
    abilities: ABILITIES.map((name) => ({ name, value: abilityText(character, name, context.experience) })),
    lists: [
      { title: 'Skills', items: skills.map((skill) => `${skillTitle(skill)} ${skill.level}`) },
      { title: 'Spells', items: spells.map(({ name, level }) => `${name} ${level}`) },
      {
        title: 'Special',
        items: specials.lines
          .filter(({ read }) => read.special.is !== 'slps')
          .map(({ read }) => read.name.text),
      },
      {
        title: 'Defense',
        items: [`dodge ${signed(total(dodgeBonus(character)))}`, ...(defense ? [`usually: ${defense}`] : [])],
      },
      {
        title: 'Trappings',
        items: carried.map(({ entry, read }) =>
          read.weapon || read.armor ? entry.text.slice(0, read.name.end) : entry.text,
        ),
      },
      { title: 'From play', items: condition(character) },
    ],
    tables: [attackTable(character), armorTable(character)],
    private: [{ title: 'Fate rerolls', text: fate > 0 || character.player ? String(Math.max(0, fate)) : '' }],
  };
}

function abilityText({ abilities, budget, traits }: RipCharacter, name: Ability, experience: number): string {
  if (name === 'END' && traits.noEnd) return '–';
  const bonus = name === 'POW' ? powBonus(budget, experience) : 0;
  return bonus > 0 ? `${abilities.POW}+${bonus}` : figure(abilities[name]);
}

function condition({ lasting }: RipCharacter): string[] {
  const labels = {
    wounds: 'wounds',
    manaSpent: 'mana spent',
    lostSTR: 'lost STR',
    lostSPD: 'lost SPD',
    lostEND: 'lost END',
    experience: 'experience',
  };
  const counts = Object.entries(labels).flatMap(([field, label]) =>
    lasting[field] ? `${label} ${lasting[field]}` : [],
  );
  return lasting.dead ? ['dead', ...counts] : counts;
}

/** The fist shows only for those who have no other way to strike. */
function attackTable(character: RipCharacter): Table {
  const strength = character.abilities.STR;
  const armed = character.weapons.some(({ use }) => use === 'melee');
  const attacks = attacksOf(character, strength);
  const rows = attacks
    .filter(({ weapon }) => !armed || character.weapons.includes(weapon))
    .map((attack) => {
      const parry = attack.use === 'melee' ? parryWith(character, attack.weapon, strength) : undefined;
      return [
        attackName(attack),
        signed(total(attack.toHit)),
        attackDamage(attack),
        parry ? signed(total(parry.bonus)) : '–',
        attackNotes(attack).join(', '),
      ];
    });
  return { title: 'Attacks', header: ['Attack', 'To hit', 'Damage', 'Parry', 'Notes'], rows };
}

function armorTable(character: RipCharacter): Table {
  const lineup = armorLineup(character);
  const rows = lineup.map(({ armor: { name, coverage, protection }, upTo }) => [
    facesBetween(upTo - coverage, upTo),
    name,
    ...[protection.krunch, protection.slash, protection.firearm].map(figure),
  ]);
  const covered = lineup.at(-1)?.upTo;
  if (covered !== undefined) rows.push([`${Math.floor(covered) + 1}+`, 'No armor', '0', '0', '0']);
  return { title: 'Armor', header: ['Roll', 'Armor', 'Krunch', 'Pierce, slash', 'Firearm'], rows };
}
