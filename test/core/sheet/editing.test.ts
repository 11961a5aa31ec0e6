import { describe, expect, it } from 'vitest';
import { hintsOf, hoverAt, tokensOf } from '../../../server/src/core/sheet/annotations.ts';
import { type Completion, completeAt } from '../../../server/src/core/sheet/complete.ts';
import { formatSheet } from '../../../server/src/core/sheet/format.ts';
import { familyOf } from '../../../server/src/core/sheet/lineage.ts';
import { updateSheet } from '../../../server/src/core/sheet/update.ts';
import { replacing } from '../../../server/src/core/text.ts';
import { applied, cursorIn, faultsOf, fixture, type Reader, rip, streed } from './harness.ts';

describe('fixes', () => {
  it.each([
    ['# A\nSkills: Stealth-4 3', 'Change the price to 4', '# A\nSkills: Stealth-4 4'],
    ['# A\nSkills: Stelth-4', 'Change to Stealth', '# A\nSkills: Stealth-4'],
    ['# A\nSkills: Riding-6', 'Set Experience to 4', '# A\nExperience: 4\nSkills: Riding-6'],
    ['# A\nSkills: Melee(sword-5', 'Change to (sword)-5', '# A\nSkills: Melee(sword)-5'],
    [
      '# A\nBudget: 4\nSkills:\n  Stealth-4 4\n  Thrown-3 1',
      'Drop Thrown (saves 1 CP)',
      '# A\nBudget: 4\nSkills:\n  Stealth-4 4',
    ],
    [
      '# A\nBudget: 0\nSkills: Riding-2',
      'Take Riding as a free skill (saves 1 CP)',
      '# A\nBudget: 0\nSkills: Riding-2 free',
    ],
    ['# A\nBudget: 0\nPOW 4+0', 'Lower POW to 3 (saves 3 CP)', '# A\nBudget: 0\nPOW 3+0'],
    ['# A\nGear: Chian Mail', 'Change to Chain Mail', '# A\nGear: Chain Mail'],
    ['# A\nGear: Sword (2h)', 'Take a weapon that STR 3 can use: Bastard Sword', '# A\nGear: Bastard Sword'],
    ['# A\nGear: Sword (2h)', 'Raise STR to 4', '# A\nSTR 4\nGear: Sword (2h)'],
    [
      '# A\nGear: Sword (2h) // heirloom',
      'Allow str-minimum on this line',
      '# A\nGear: Sword (2h) // heirloom  // allow str-minimum',
    ],
    [
      '# A // allow unspent\nTGN 4',
      'Allow ability-range on this sheet',
      '# A // allow ability-range, unspent\nTGN 4',
    ],
    ['# A\nPlayer Anna', 'Add the colon', '# A\nPlayer: Anna'],
    ['# A\nSpells: Heal(li1)-2', 'Buy 3 SLPs', '# A\nSpells: Heal(li1)-2\n\nSpecial:\n  Spells 3 SLPs'],
    ['# A\nClimbing-3', 'Put it under Skills:', '# A\nSkills:\nClimbing-3'],
    ['# A\nDefense: doge', 'Change to Defense: dodge', '# A\nDefense: dodge'],
    ['# A\nBudget: twenty', 'Change to Budget: 20', '# A\nBudget: 20'],
    ['# A\nPlayer:\nSTR 4', 'Remove this line', '# A\nSTR 4'],
    ['# A\nSTR 4  END  SPD 2', 'Make END 3', '# A\nSTR 4  END 3  SPD 2'],
    ['# A\nSTR END\n4 3 2', 'Remove "2"', '# A\nSTR END\n4 3'],
    ['# A\nSkills: Stealth-3.5 ', 'Change to 4', '# A\nSkills: Stealth-4 '],
    ['# A\nNotes: Big\nSTR 4  END 4', 'Move it above Notes:', '# A\nSTR 4  END 4\nNotes: Big'],
    ['# A\nNotes: Big\n  Gear: Axe', 'Indent it like Notes:', '# A\nNotes: Big\nGear: Axe'],
    ['STR 4\nGear: Axe\n# B\nSTR 4', 'Add a name', '# Name\nSTR 4\nGear: Axe\n# B\nSTR 4'],
    ['# A\nGear: Pistol (F:4)', 'Change to F:4, r10', '# A\nGear: Pistol (F:4, r10)'],
    [
      '# A\nSpecial: Spells 30 SLPs\nSpells: Stop-2',
      'Change to Stop(m3)',
      '# A\nSpecial: Spells 30 SLPs\nSpells: Stop(m3)-2',
    ],
  ])('mend %j: %s', (text, title, mended) => {
    const fixes = faultsOf(rip.last(text)).flatMap((problem) => problem.fixes?.() ?? []);
    expect(fixes.map((fix) => fix.title)).toContain(title);
    expect(applied(text, fixes.find((fix) => fix.title === title)?.edits ?? [])).toBe(mended);
    expect(faultsOf(rip.last(mended))).toEqual([]);
  });

  it.each([
    [rip, '# A\nSTR 3'],
    [rip, '# A\nSkills: Melee(sword)-2, Light Magic-2\nSpecial: Spells 15 SLPs\nSpells: Heal(li1)-2'],
    [streed, '# A\nStrength 2'],
    [streed, '# A\nSkills: Brawl 1, Melee 1, Drive 1, Media 1, Stealth 1, Security 1, Occult 1, Gridrun 1'],
  ])('lead from a bare start to a sheet with nothing left to do: %#', (reader, start) => {
    let text = start;
    for (let step = 0; step < 30; step++) {
      const fixes = reader.last(text).problems.flatMap((problem) => problem.fixes?.() ?? []);
      const fix = fixes.find(({ title }) => !/^(?:Allow|Lift)/.test(title));
      if (fix) text = applied(text, fix.edits);
    }
    expect(reader.last(text).problems).toEqual([]);
  });

  it.each<[Reader<unknown>, string]>([
    [rip, fixture('rulebook.rip')],
    [
      rip,
      fixture('arena.rip')
        .replaceAll('\nSkills:', 'Budget: 9\nSkills:')
        .replaceAll('Budget: none\nSTR', 'Budget: none\n// STR')
        .replace(/(\d)Budget/g, '$1\nBudget'),
    ],
    [
      streed,
      fixture('arena.streed')
        .replace('Ki 2', 'Ki 5')
        .replace('Strength 2', 'Strength 5')
        .replace('Drive 1', 'Drive 3'),
    ],
  ])('all bring a sheet back within its budget', (reader, text) => {
    const over = (sheet: string): number =>
      reader
        .last(sheet)
        .problems.filter(({ code }) => code === 'over-budget')
        .flatMap(({ message }) => message.match(/ of /g)).length;
    const tried = reader.all(text).flatMap(({ review }) => {
      const sheet = review.sheet.lines.join('\n');
      const fixes = review.problems.find(({ code }) => code === 'over-budget')?.fixes?.() ?? [];
      return fixes.map(({ edits }) => over(applied(sheet, edits)) < over(sheet));
    });
    expect(tried.length).toBeGreaterThan(3);
    expect(tried).not.toContain(false);
  });

  it('are safe only where no name, level or figure changes', () => {
    const fixes = rip
      .all(fixture('rulebook.rip'))
      .flatMap(({ review }) => review.problems.flatMap((problem) => problem.fixes?.() ?? []));
    expect(fixes.filter(({ safe }) => safe).map(({ title }) => title)).toEqual(['Change the price to 5']);
  });
});

describe('completion', () => {
  function complete(marked: string, reader: Reader<unknown> = rip): Completion[] {
    const [text, position] = cursorIn(marked);
    const family = familyOf(rip.all('# Orc\n# A').map(({ review }) => review.sheet));
    return completeAt(reader.last(text), position, family);
  }

  it.each([
    ['Brad‸', '# Brad', '# Brad'],
    ['# A\nSkills:\n  First-‸', 'First-aid', '# A\nSkills:\n  First-aid-'],
    ['# A\nSk‸', 'Skills:', '# A\nSkills:'],
    ['# A\nSTR 4  E‸', 'END', '# A\nSTR 4  END '],
    ['# A\nLike:‸', 'Orc', '# A\nLike: Orc'],
    ['# A\nDefense: do‸', 'dodge', '# A\nDefense: dodge'],
    ['# A\nSkills:\n  Ste‸', 'Stealth', '# A\nSkills:\n  Stealth-'],
    ['# A\nSkills:\n  swo‸', 'Melee(sword)', '# A\nSkills:\n  Melee(sword)-'],
    ['# A\nSkills:\n  Ste‸lth-4', 'Stealth', '# A\nSkills:\n  Stealth-4'],
    ['# A\nSkills:\n  ‸', 'Riding (free)', '# A\nSkills:\n  Riding-3 free'],
    ['# A\nSkills: Riding-2, Me‸\nGear: Axe', 'Melee', '# A\nSkills: Riding-2, Melee(axe)-\nGear: Axe'],
    ['# A\nSkills:\n  Melee(sword, sh‸)-5', 'shield', '# A\nSkills:\n  Melee(sword, shield)-5'],
    ['# A\nSkills:\n  Sailing[‸]-2', 'ag', '# A\nSkills:\n  Sailing[ag]-2'],
    ['# A\nSkills:\n  Riding-2\nTr‸', 'Trappings:', '# A\nSkills:\n  Riding-2\nTrappings:'],
    ['# A\nGear:\n  - Chain M‸', 'Chain Mail', '# A\nGear:\n  - Chain Mail'],
    ['# A\nGear:\n  Sting (as D‸', 'as Dagger', '# A\nGear:\n  Sting (as Dagger'],
    ['# A\nSpecial:\n  ‸', 'Greedy', '# A\nSpecial:\n  Greedy -1'],
  ])('in %j offers %s', (marked, label, after) => {
    const chosen = complete(marked).filter((completion) => completion.label === label);
    expect(
      applied(
        cursorIn(marked)[0],
        chosen.map(({ span, insert }) => replacing(span, insert)),
      ),
    ).toBe(after);
  });

  it.each([
    '# A‸',
    '# A\nNotes: tall ‸',
    '# A\nSkills:\n  Riding-2 // ‸',
    '# A\nSkills:\n  Riding-2‸',
    '# A\nSTR ‸4',
    '# A\nNotes: great STR ‸',
  ])('in %j offers nothing', (marked) => {
    expect(complete(marked)).toEqual([]);
  });

  it.each([
    [rip, '# A\nSTR ‸', '2: −4 CP, 3: 0 CP, 4: 4 CP'],
    [rip, '# A\nSTR 4  INT ‸', '2: −3 CP, 3: 0 CP, 4: 3 CP, 5: 9 CP'],
    [rip, '# A\nSkills: Melee(axe)-5, Climbing-‸', '2: 1 CP, 3: 1 CP, 4: 3 CP, 5: 6 CP'],
    [rip, '# A\nSkills:\n  Melee(sword, shield)-‸', '2: 2 CP, 3: 3 CP, 4: 5 CP, 5: 8 CP'],
    [
      streed,
      '# A\nSkills:\n  Drive 5\n  Brawl ‸',
      [1, 2, 3, 4, 5, 6, 7].map((n) => `${n}: leaves ${9 - n} of 14`).join(', '),
    ],
  ])('prices each level in the place for one: %#', (reader, marked, levels) => {
    expect(
      complete(marked, reader)
        .map(({ label, detail }) => `${label}: ${detail}`)
        .join(', '),
    ).toBe(levels);
  });

  it('counts the other entries of the same line as owned', () => {
    const details = new Map(
      complete('# A\nSkills: Acrobatics-4, ‸').map(({ label, detail }) => [label, detail]),
    );
    expect([details.has('Acrobatics'), details.get('Climbing')]).toEqual([false, '1 CP at level 3, agility']);
  });

  it('gives figures for this character', () => {
    const details = (marked: string, reader?: Reader<unknown>): object =>
      Object.fromEntries(complete(marked, reader).map(({ label, detail }) => [label, detail]));
    expect(details('# A\nSkills:\n  Melee(axe)-4\n  ‸')).toMatchObject({
      Climbing: '1 CP at level 3, agility',
      Stealth: '2 CP at level 3, dexterity',
    });
    expect(details('# A\nSkills:\n  Riding-4\n  ‸')).not.toHaveProperty('Riding');
    expect(details('# A\nGear:\n  Shield\n  ‸')).toMatchObject({ Axe: 'S:2. Needs STR 4: −1 to parry.' });
    expect(details('# A\nStrength 4\nGear:\n  ‸', streed)).toMatchObject({ Sword: 'd8', Club: 'd4+1' });
  });
});

it('hints at prices, figures and the total', () => {
  const text =
    '# A\nSTR 4  END 3\nSkills:\n  Melee(sword)-5\n  Climbing-3  1\n  Riding-2 free\nSpecial: Greedy\nGear: Sword, Chain Mail';
  const edits = hintsOf(rip.last(text)).map(({ position, label }) => ({
    start: position,
    end: position,
    text: `‹${label}›`,
  }));
  expect(applied(text, edits)).toBe(
    '# A‹11 of 20 CP›\nSTR 4‹4 CP›  END 3\nSkills:\n  Melee(sword)-5‹7 CP›\n  Climbing-3  1\n  Riding-2 free\nSpecial: Greedy‹−1 CP›\nGear: Sword‹S:3›, Chain Mail‹3, 1/3/1›',
  );
});

it.each([
  ['# A\nSkills: Melee(axe)-4, Clim‸bing-3', '1 CP. Level 3 costs 2, −1 as Melee is also ag.'],
  ['# A\nSkills: Axe-4\nGear: A‸xe', 'Strike at +4 (Melee +4) for S:2, heavy.'],
  ['# A\nGear: Steel Helmet, Cha‸in Mail', 'A coverage roll of 2–4 strikes it.'],
  [
    '# A\nSkills: Light Magic-4\nSpells: He‸al(li1)-6',
    '4 SLP. Circle 1 × (level 6 − Light Magic 4 + circle 1 + 1)',
  ],
  ['# A\nIN‸T 4', 'In CP: 2 costs −3, 3 costs 0, 4 costs 3, 5 costs 9.'],
  ['# A\nBud‸get: none', 'lifts the creation rules'],
  ['# A\nSkills: <img src=x>‸`-2', '\\<img src=x\\>\\`'],
])('explains %j', (marked, words) => {
  const [text, position] = cursorIn(marked);
  expect(hoverAt(rip.last(text), position)?.markdown).toContain(words);
});

it('colors by meaning', () => {
  const review = rip.last('# A\nSTR 4\nSkills: Melee(axe)-4\nGear: Axe, Rope');
  const tokens = tokensOf(review).map(
    ({ span, type }) => `${review.sheet.lines[span.line]?.slice(span.start, span.end)}:${type}`,
  );
  expect(tokens.join(' ')).toBe(
    'A:class STR:property 4:number Skills:keyword Melee:function axe:parameter 4:number Gear:keyword Axe:variable',
  );
});

it('formats a sheet', () => {
  const text =
    '#Brad\n  Player:Anna\nSTR 4 END   4\nSPD INT\n3 4\n\n\nSkills:\nMelee(sword)-5 7 // best\n\tRiding-2 free\nStealth 2\nNotes:  As\n   typed.  \n';
  expect(applied(text, formatSheet(rip.last(text).sheet))).toBe(
    '# Brad\nPlayer: Anna\nSTR 4  END 4\nSPD INT\n 3   4\n\nSkills:\n  Melee(sword)-5  7  // best\n  Riding-2        free\n  Stealth 2\nNotes:  As\n   typed.  \n',
  );
});

it.each<[string, Record<string, number>, string[], string]>([
  [
    '# A\nPlayer: Bo\nSTR 4',
    { wounds: 2, dead: 0, experience: 3 },
    ['k1'],
    '# A\nPlayer: Bo\nExperience: 3\nWounds: 2\nPlayed: k1\nSTR 4',
  ],
  [
    '# A\nWounds: 2 (arm) // ouch\nPlayed: k1',
    { wounds: 5, dead: 1 },
    ['k1', 'k2'],
    '# A\nWounds: 5 (arm) // ouch\nPlayed: k1 k2\nDead: yes',
  ],
  ['# A\nWounds:\nXP: 1', { wounds: 1, experience: 2, lostSTR: 1 }, [], '# A\nWounds: 1\nXP: 2\nLost STR: 1'],
  [
    'A\n---\nSTR END\n4 4',
    { fateSpent: 1, manaSpent: 4 },
    [],
    'A\n---\nSTR END\n4 4\nFate spent: 1\nMana spent: 4',
  ],
  ['# A\nWounds: 2, left arm broken by troll', { wounds: 3 }, [], '# A\nWounds: 3, left arm broken by troll'],
  ['# A\nWounds: left arm', { wounds: 1 }, [], '# A\nWounds: 1, left arm'],
  ['# A\nWounds: none so far\nXP: 2 CP', { wounds: 1, experience: 4 }, [], '# A\nWounds: 1 so far\nXP: 4 CP'],
  ['# A\nDead: no, but cursed', { dead: 1 }, [], '# A\nDead: yes, but cursed'],
  ['# A\nPlayed: a\nPlayed: b', {}, ['a', 'b', 'c'], '# A\nPlayed: a b c'],
])('updates %j with %j', (text, lasting, played, after) => {
  expect(applied(text, updateSheet(rip.last(text).sheet, lasting, played))).toBe(after);
  expect(rip.character(after)).toMatchObject({ lasting, played });
  expect(updateSheet(rip.last(after).sheet, lasting, played)).toEqual([]);
});

it('works out a stat block, with what is private set apart', () => {
  const [brad = ''] = fixture('arena.rip').split('# Mira');
  const { private: hidden, ...open } = rip
    .last(`${brad}Player: Anna\nNotes: Tall.\nSecret: A spy. // hush`)
    .statBlock();
  expect(open.tables.map(({ rows }) => rows)).toEqual([
    [
      ['Sword', '+5', 'S:3', '+5', ''],
      ['Shield', '+5', 'K:2', '+6', '1/3 damage'],
    ],
    [
      ['1', 'Steel Helmet', '2', '4', '2'],
      ['2–4', 'Chain Mail', '1', '3', '1'],
      ['5+', 'No armor', '0', '0', '0'],
    ],
  ]);
  expect(hidden.map(({ text }) => text)).toEqual(['5', 'Tall.', 'A spy.']);
  expect(JSON.stringify(open)).not.toMatch(/Tall|spy|hush|fate/i);
});
