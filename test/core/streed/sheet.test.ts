import { expect, it } from 'vitest';
import { answersTo, ladder } from '../../../server/src/core/streed/attacks.ts';
import { findTrait, SKILLS } from '../../../server/src/core/streed/skills.ts';
import { fixture, streed } from '../sheet/harness.ts';

const [KIM = ''] = fixture('arena.streed').split('\n# Thug');

it('finds nothing wrong in the arena', () => {
  const reviews = streed.all(fixture('arena.streed')).map(({ review }) => review);
  expect(reviews.flatMap(({ problems }) => problems)).toEqual([]);
  expect(reviews[0]?.points).toEqual({
    attributes: { spent: 20, budget: 20 },
    skills: { spent: 14, budget: 14 },
  });
  expect(reviews[0]?.character).toMatchObject({ health: 2, armor: 1, skills: { Firearms: 3, Occult: 0 } });
  expect(SKILLS.rows).toHaveLength(27);
});

it.each([
  ['Ki 2', 'Ki 3', ['over-budget']],
  ['Ki 2', 'Ki 1', ['unspent']],
  ['  Ki 2', '', ['ability-range', 'unspent']],
  ['Agility 4  Charm 2', 'Agility 6  Charm 0', ['ability-range']],
  ['Drive 1', 'Drive 2', ['over-budget']],
  ['  Stealth 2\n  Drive 1', '  Stealth 3', ['skill-count']],
  ['Firearms 3', 'Firearms 8', ['over-budget', 'skill-cap']],
  ['Drive 1', 'Cooking 1', ['unknown-name']],
  ['Drive 1', 'Drive 1\n  Driving 1', ['duplicate']],
  ['Drive 1', 'Drive(car): 1', []],
  ['Ki 2', 'Ki 2\nHealth: 3', []],
  ['Ki 2', 'Ki 6\nBudget: none', []],
  ['Ki 2', 'Ki 4\nBudget: 22/14', []],
  ['Body 3', 'Body 0\nBudget: none\n', ['ability-range']],
  ['Pistol', 'Carbine', []],
  ['Pistol', 'Pistl', ['unknown-name']],
  ['Pistol', 'Pistol (range 20)', ['stat-mismatch']],
  ['Pistol', 'Shotgun (strength 7)', ['syntax']],
  ['Vest (armor 1)', 'Vest', ['unknown-name']],
  ['Vest (armor 1)', 'Vest (armor )', ['syntax']],
  ['Vest (armor 1)', 'Body armour (armour 2)', []],
])('Kim with %j as %j gets %j', (before, after, codes) => {
  expect(KIM).toContain(before);
  expect(streed.last(KIM.replace(before, after)).problems.map(({ code }) => code)).toEqual(codes);
});

it.each([
  ['Rope', 'Punch', 4, 0],
  ['Knife', 'Knife', 6, 0],
  ['Sword', 'Sword', 8, 0],
  ['Club', 'Club', 6, 1],
  ['Steel pipe', 'Steel pipe', 6, 1],
  ['Pistol', 'Pistol', 6, 0],
  ['Karbine', 'Karbine', 8, 0],
  ['Katana (as Sword, +1)', 'Katana', 10, 0],
  ['Axe (melee +2, +2 extensive)', 'Axe', 8, 2],
  ['Cannon (strength 12, range 50)', 'Cannon', 14, 0],
])('%s attacks as %s with a d%i + %i', (item, name, sides, extensive) => {
  const { attacks } = streed.character(
    `# A\nBudget: none\nStrength 3\nSkills: Melee 2, Firearms 1\nGear: ${item}`,
  );
  expect(attacks[0]).toMatchObject({ name, sides, extensive });
});

it('climbs the ladder', () => {
  const dice = (realDice: boolean): string[] =>
    [0, 2, 3, 4, 5, 12, 13, 18, 19, 30]
      .map((rating) => ladder(rating, { realDice, bleeding: false }))
      .map(({ sides, lowestRung }) => `${sides}${lowestRung ? '-1' : ''}`);
  expect(dice(false).join(' ')).toBe('4-1 4-1 4 4 6 12 14 18 20 30');
  expect(dice(true).join(' ')).toBe('4-1 4-1 4 4 6 12 12 12 20 20');
});

it('lets only the agile kick', () => {
  const kicks = streed
    .all(fixture('arena.streed'))
    .map(({ review }) =>
      streed.character(review.sheet.lines.join('\n')).attacks.find((attack) => answersTo(attack, 'kick')),
    );
  expect(kicks[0]).toMatchObject({ sides: 6, refusal: undefined });
  expect(kicks[1]?.refusal).toBe('A kick needs Agility + Acrobatics of 4, and Thug has 2.');
});

it('finds attributes and skills in any spelling', () => {
  const kim = streed.character(KIM);
  expect(['SENSES', 'driving', 'Occult', 'constructor'].map((name) => findTrait(kim, name)?.level)).toEqual([
    3,
    1,
    0,
    undefined,
  ]);
});
