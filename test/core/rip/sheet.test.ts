import { describe, expect, it } from 'vitest';
import { fateRerolls, powBonus } from '../../../server/src/core/rip/experience.ts';
import { faultsOf, fixture, rip } from '../sheet/harness.ts';

const skills = (lines: string, top = ''): string => `# A\n${top}\nSkills:\n${lines.replaceAll('; ', '\n')}`;
const special = (lines: string, top = ''): string => `# A\n${top}\nSpecial:\n${lines.replaceAll('; ', '\n')}`;
const gear = (lines: string, top = ''): string => `# A\n${top}\nTrappings:\n${lines.replaceAll('; ', '\n')}`;

describe('the characters of the rulebook', () => {
  it('have the prices and findings that the rules give', () => {
    const found = rip
      .all(fixture('rulebook.rip'))
      .map(({ review }) => [
        review.character?.name,
        review.summary(),
        review.problems.map(
          ({ severity, code, span }) => `${severity} ${code} ${review.sheet.lines[span.line]?.match(/\w+/)}`,
        ),
      ]);
    expect(found).toEqual([
      ['Warrior', '21 of 20 CP', ['error over-budget Warrior', 'warning stat-mismatch Shield']],
      ['Rogue', '20 of 20 CP', ['information str-minimum Crossbow']],
      [
        'Templar',
        '21 of 20 CP, 30 of 30 SLP',
        [
          'error over-budget Templar',
          'warning cost-mismatch Melee',
          'warning stat-mismatch Mace',
          'warning stat-mismatch Shield',
        ],
      ],
      ['Mind Mage', '20 of 20 CP, 60 of 60 SLP', ['information unspent Mind']],
    ]);
  });

  it('come to the same without their written prices', () => {
    const bare = fixture('rulebook.rip').replace(/ {3,}\d+$/gm, (price, at, text) =>
      /\d\s+\d\s+\d\s*$/.test(text.slice(at - 9, at)) ? price : '',
    );
    expect(bare).toContain('Stop(m3)-6\n');
    const points = (text: string): unknown[] => rip.all(text).map(({ review }) => review.points);
    expect(points(bare)).toEqual(points(fixture('rulebook.rip')));
  });

  it('show the arithmetic', () => {
    expect(rip.all(fixture('rulebook.rip'))[0]?.review.problems[0]?.message).toBe(
      '21 of 20 CP: abilities 11, skills 11, specials −1.',
    );
  });

  it('are joined by an arena with no errors or warnings', () => {
    const severities = rip
      .all(fixture('arena.rip'))
      .flatMap(({ review }) => review.problems.map(({ severity }) => severity));
    expect(new Set(severities)).toEqual(new Set(['information']));
  });
});

it.each([
  ['# A', 0],
  ['# A\nSTR 4  END 2  SPD 4', 4],
  ['# A\nINT 5  WIL 4  AWR 2  POW 4+1', 12],
  [skills('Riding-2; Swimming-3; Sailing-4; Cooking-5; Juggling-1'), 14],
  [skills('Riding-8', 'Experience: 15'), 22],
  [skills('Melee(sword)-5; Acrobatics-5'), 13],
  [skills('Climbing-3; Acrobatics-5; Sailing[ag]-3'), 9],
  [skills('Climbing-2; Acrobatics-5'), 8],
  [skills('Firing(bow)-4; Melee(axe)-4'), 8],
  [skills('Melee(sword, shield)-5'), 8],
  [skills('Melee(mace+shield+dodge)-4'), 6],
  [skills('Melee(shield)-3; Melee(sword)-5'), 8],
  [skills('Bow-5; Crossbow-5; Pistol-2'), 9],
  [skills('Karate-2; Dodging-3'), 3],
  [skills('Mana Control-3; Fire Magic-4; Night Magic-3'), 6],
  [skills('Language(elvish)-4; Speak Orcish-4; Dwarvish[language]-3'), 8],
  [skills('Climbing-3 free; Acrobatics-3'), 2],
  [skills('Hunting-4 free', 'Experience: 2'), 2],
  [skills('Hunting-4 free at 2', 'Experience: 3'), 3],
  [skills('Hunting-3 free; Riding-3 free', 'Experience: 1'), 1],
  [special('Overconfident; Lost arm; Light sleeper'), -1],
  [special('Bad sight -2'), -1],
  [special('Bad hearing -2 -1'), -1],
  [special('Afraid of geese -1; Phobia (cats) -1; Phobia (dogs) -2; Keen nose +2'), -2],
  [special('Limp (mild physical); Rages, severe -2'), -3],
  [special('Mana reserve 10 pts.; Spells 16 SLPs'), 6],
  [special('Mana: 9  1; Spells 30 SLPs  5'), 6],
])('prices %j at %i CP', (text, spent) => {
  const review = rip.last(text);
  expect(faultsOf(review)).toEqual([]);
  expect(review.points.cp?.spent).toBe(spent);
});

it.each([
  '# «A|over-budget»\nBudget: 3\nSTR 4',
  '# A\nBudget: 3\nExperience: 1\nSTR 4',
  '# A\nBudget: none\nSTR 9  TGN 6\nSkills: Melee(bite)-9, Stealth-5 free',
  '# A\nSTR «5|ability-range»\nEND «1|ability-range»\nTGN «4|ability-range»\nMOV «3|ability-range»',
  '# A\nBudget: 60\nINT 5  WIL «6|ability-range»\nPOW «5|ability-range»\nAWR «5|ability-range»',
  '# A\nBudget: none\nSTR «-1|ability-range»',
  '# A\nPOW «3+2|stat-mismatch»',
  '# A\nExperience: 10\nPOW 3+2',
  '# A\nSTR «3+1|syntax»',
  '# A\nSTR 4 = «5|cost-mismatch» CPs',
  '# A\nSTR «1000|limit»\nWounds: «1000|limit»\nSkills: Riding-«1000|limit»',
  skills('Riding-«6|skill-cap»'),
  skills('Riding-«6|skill-cap»', 'Budget: 40'),
  skills('Riding-6; Swimming-«6|skill-cap»', 'Experience: 7'),
  skills('Riding-6; Hunting-4 «free|free-skills»', 'Experience: 5'),
  skills(
    'Melee(sword)-2 «free|free-skills»; TeamFighting-2 «free|free-skills»; Fire Magic-2 «free|free-skills»; Bow-2 «free|free-skills»',
  ),
  skills('Riding-3 free; Hunting-3 «free|free-skills»'),
  skills('Riding-3 «free|free-skills»', 'INT 2'),
  skills('Riding-2 free; Hunting-2 free; Cooking-2 free; Sailing-2 «free|free-skills»'),
  skills('Stealth-4  «3|cost-mismatch»'),
  skills('Stealth-4; «stealth 2|duplicate»; Lockpick-2; «Lockpicking-3|duplicate»'),
  skills('Melee(sword)-4; «Broadsword-3|duplicate»'),
  skills('«Stelth|unknown-name»-3; Hiding-2; Reading-2; Stelthy[dex]-2; constructor-2'),
  skills('Melee(«swrod|unknown-name»)-3'),
  skills('Stealth[«ag|stat-mismatch»]-3'),
  special('Greedy «-2|cost-mismatch»; «Ambidextrous|unknown-name»; «Souless being|unknown-name»'),
  special('«Does not blead|unknown-name»; «Mana|unknown-name»', 'Budget: none'),
  special('«Spells 5 SLPs|over-budget»; Stop(m3)-6'),
  '# «A|over-budget»\nSpells: Heal(li1)-2',
  special('Spells 30 SLPs; Blaze(«zz1|unknown-name»)-2; Spells:; «Glow-2|syntax»; Shine-2  3'),
  gear(
    'Sword (S:2); Sword (2h, «S:3|stat-mismatch»); Spear (P:3); Halberd (P:2); Club (spiked, 1/2 damage)',
    'STR 3',
  ).replace('Sword (2h', '«Sword|str-minimum» (2h'),
  gear('Axe; Battle Axe; Bastard Sword; Morning Star'),
  gear('«Axe|str-minimum»; Shield'),
  gear('«Bow|str-minimum»; «Shield|str-minimum»; «Big bat|str-minimum»; Staff', 'STR 2'),
  gear('Bow («r40|stat-mismatch»); Long bow (modern, r60, acc 2)'),
  gear('Chain Mail («4|stat-mismatch», 1/3); Steel Helmet (1, «2/4/3|stat-mismatch»); Chain Suit (5, 1/3)'),
  gear('Frostbite (as Sword, +1 damage); Sword («+1 damage|stat-mismatch»); Sting (as «Dager|unknown-name»)'),
  gear(
    '«Chian Mail|unknown-name»; «Swrod|unknown-name»; 2 «dagers|unknown-name»; «Rusty sword|unknown-name»; «Sword and shield|unknown-name»',
  ),
  gear('«Hauberk|unknown-name»; «Helmet|unknown-name»; «Pistol|unknown-name»; Musket («F:5|syntax»)'),
  gear(
    '50 feet of rope; Ale; Bowl; Fish; Leather gloves; Sword oil; Lock; Sword (worth 50 gold); Potion (+1 to climbing); __proto__',
  ),
  gear('Chain Mail; «Chain Mail|duplicate»; Dagger; Dagger'),
])('checks %j', (marked) => rip.check(marked));

it.each([
  ['Axe; Shield', 2, 'warning', 'Axe needs STR 4 beside a shield, and this is 2: −2 to parry and −1 to hit.'],
  ['Crossbow', 3, 'information', 'Crossbow needs STR 4, and this is 3: it is loaded by foot, in 2 phases.'],
  [
    'Heavy crossbow',
    4,
    'warning',
    'Heavy crossbow needs STR 6, and this is 4: it is loaded by machine, in 5 phases.',
  ],
  ['Bow', 2, 'warning', 'Bow needs STR 3, and this is 2: it cannot be used.'],
])('gives the penalty for %s at STR %i', (items, strength, severity, message) => {
  expect(faultsOf(rip.last(gear(items, `STR ${strength}`)))[0]).toMatchObject({ severity, message });
});

it('reads a creature', () => {
  const ghoul = rip.character(
    special(
      'No END, soulless; Does not bleed; Size +2; Fast 1; Half damage from pierce; Half and -1 damage from Krunch; 1/3 damage; ' +
        'Poison 3 every 2 hours; Bite (P:4); Hide (6, 1/1)',
      'Budget: none\nDefence: dodge\nFate: 2',
    ),
  );
  expect(ghoul.traits).toEqual({
    noEnd: true,
    soulless: true,
    bloodless: true,
    size: 2,
    fast: 1,
    reduction: {
      pierce: { divisor: 2, minus: 0 },
      krunch: { divisor: 2, minus: 1 },
      general: { divisor: 3, minus: 0 },
    },
  });
  expect(ghoul).toMatchObject({
    defense: 'dodge',
    fate: 2,
    weapons: [{ name: 'Bite', unarmed: true, poison: { strength: 3, everyMinutes: 120 } }],
    armor: [{ name: 'Hide', coverage: 6, protection: { krunch: 1, pierce: 1, slash: 1, firearm: 0 } }],
  });
  expect(rip.character('# Skeleton\nBudget: none\nEND -').traits.noEnd).toBe(true);
});

it('gives POW and fate rerolls for experience', () => {
  expect([
    powBonus(20, 0),
    powBonus(20, 9),
    powBonus(20, 10),
    powBonus(19, 0),
    powBonus(0, 0),
    powBonus(undefined, 30),
  ]).toEqual([1, 1, 2, 0, 0, 0]);
  const rerolls = ['Player: Anna', 'Player: Anna\nFate: 1', ''].map((top) =>
    fateRerolls(rip.character(`# A\n${top}`), 3),
  );
  expect(rerolls).toEqual([8, 1, 0]);
});
