import { Ajv } from 'ajv';
import { expect, it } from 'vitest';
import { ripSheets } from '../../server/src/core/rip/sheet/rules.ts';
import { skillLevel } from '../../server/src/core/rip/skills.ts';
import { attacksOf } from '../../server/src/core/rip/wielding.ts';
import { parseSettings, settingsJsonSchema } from '../../server/src/core/settings.ts';
import { readSheets } from '../../server/src/core/sheet/read.ts';
import { faultsOf, rip, streed } from './sheet/harness.ts';

it('sets budgets, caps and house rules', () => {
  const campaign = rip.with({
    budget: 30,
    skillCap: 6,
    abilityCap: 5,
    houseRules: { untrainedSkill: 0, opposedBothRoll: true },
  });
  const text = '# A\nSTR 5  POW 3+2\nSkills: Riding-6';
  expect(faultsOf(campaign.last(text))).toEqual([]);
  expect(campaign.last(text).points.cp).toEqual({ spent: 23, budget: 30 });
  expect(campaign.character(text).house).toEqual({
    untrainedSkill: 0,
    opposedBothRoll: true,
    bleedingMinutes: 10,
  });
  expect(skillLevel(campaign.character(text), 'Stealth').level).toBe(0);
});

it('adds a campaign’s own skills, weapons and armor, and changes the book’s', () => {
  const campaign = rip.with({
    skills: ['Sailing[ag]', 'Riding[ag]'],
    weapons: ['Pistol (F:4, r10, acc 1)', 'Rapier (P:STR-1, +1 parry, skill sword)', 'Sword (S:STR)'],
    armor: ['Flak Jacket (3, 1/2/4)'],
  });
  const text = '# A\nSkills: Sword-4, Sailing-3, Riding-3\nGear: Pistol, Rapier, Broadsword, Flak jacket';
  const character = campaign.character(text);
  expect(faultsOf(campaign.last(text))).toEqual([]);
  expect(campaign.last(text).points.cp?.spent).toBe(6);
  expect(attacksOf(character, 3).map(({ strength, toHit }) => [strength, toHit[0]?.value])).toEqual([
    [4, 1],
    [2, 4],
    [3, 4],
    [0, 4],
  ]);
  expect(character.armor[0]?.protection.firearm).toBe(4);
  campaign.check('# A\nSkills: «Saling|unknown-name»-2\nGear: Pistol («F:5|stat-mismatch»)');
});

it('adds a supplement to Streed', () => {
  const campaign = streed.with({
    skills: ['Bionics'],
    weapons: ['Laser (strength 14, range 40)'],
    armor: ['Riot gear (armor 2)'],
    houseRules: { realDice: true },
  });
  const text = '# A\nBudget: none\nSkills: Bionics 3\nGear: Laser, Riot gear';
  expect(campaign.character(text)).toMatchObject({ armor: 2, skills: { Bionics: 3 } });
  expect(campaign.character(text).attacks[0]).toMatchObject({ name: 'Laser', sides: 12, range: 40 });
});

it.each([
  ['', []],
  ['\uFEFF{ "$schema": "x", // ours\r\n "rip": {}, }', []],
  ['{ "rip": { "budjet": 25 } }', [['"budjet"', 'Did you mean "budget"?']]],
  ['{ "budget": 25 }', [['"budget"', '"rip" and "streed"']]],
  [
    '{ "rip": {\n "budget": "25", "skillCap": 2.5 } }',
    [
      ['"25"', 'whole number'],
      ['2.5', 'whole number'],
    ],
  ],
  [
    '{ "rip": { "weapons": ["Gun (F:3)", 7] } }',
    [
      ['"Gun (F:3)"', 'range step'],
      ['7', 'in quotes'],
    ],
  ],
  ['{ "streed": { "houseRules": { "bleeding": "yes" } } }', [['"yes"', 'true or false']]],
  ['{ "rip": 3 }', [['3', 'between { and }']]],
  ['{ "rip": [] }', [['[]', 'between { and }']]],
  ['[]', [['[]', 'between { and }']]],
  ['null', [['null', 'between { and }']]],
  ['{ "rip": {} "streed": {} }', [['"streed"', 'comma expected']]],
  ['['.repeat(101), [['[', 'too deeply']]],
])('reports the faults of %j', (text, faults) => {
  const found = parseSettings(text).problems.map(({ span, message }) => [
    text.split('\n')[span.line]?.slice(span.start, span.end),
    message,
  ]);
  expect(found).toEqual(faults.map(([words, message = '']) => [words, expect.stringContaining(message)]));
});

it('keeps the good settings beside a bad one', () => {
  const { settings } = parseSettings(
    '{ "rip": { "colour": 1, "skillCap": "x", "budget": 25, "armor": ["?", "Cape (2, 1/1)"] } }',
  );
  const review = readSheets('# A\nGear: Cape', ripSheets, settings)[0]?.review;
  expect(review).toMatchObject({ points: { cp: { budget: 25 } }, character: { armor: [{ coverage: 2 }] } });
});

it('has a JSON schema that agrees', () => {
  const isValid = new Ajv({ strict: false }).compile(settingsJsonSchema());
  const files = [
    {},
    { rip: { budget: 25, houseRules: { untrainedSkill: 0 } } },
    { rip: { budjet: 25 } },
    { streed: { skillCap: '7' } },
  ];
  expect(files.map((file) => isValid(file))).toEqual([true, true, false, false]);
});
