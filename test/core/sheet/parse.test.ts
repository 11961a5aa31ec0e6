import { describe, expect, it } from 'vitest';
import { splitSheets } from '../../../server/src/core/sheet/blocks.ts';
import { faultsOf, fixture, meaning, rip, streed } from './harness.ts';

describe('a file as people type it', () => {
  const habits: [string, (text: string) => string][] = [
    ['CRLF and a byte-order mark', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
    ['old Mac line ends', (text) => text.replaceAll('\n', '\r')],
    ['tabs', (text) => text.replace(/ {2,}/g, '\t')],
    ['non-breaking spaces', (text) => text.replaceAll(' ', '\u00a0')],
    ['en dashes', (text) => text.replaceAll('-', '–')],
    ['minus signs', (text) => text.replaceAll('-', '−')],
    ['dashes as bullets', (text) => text.replace(/^ {2}(?=\S)/gm, '- ')],
    ['round bullets', (text) => text.replace(/^ {2}(?=\S)/gm, '  • ')],
    ['numbered lists', (text) => text.replace(/^ {2}(?=\S)/gm, '1. ')],
    ['no indentation', (text) => text.replace(/^ +/gm, '')],
    ['everything indented', (text) => text.replace(/^/gm, '    ')],
    ['blank lines everywhere', (text) => text.replaceAll('\n', '\n\n')],
    ['no blank lines', (text) => text.replace(/\n+/g, '\n').trim()],
    ['spaces at the ends of lines', (text) => text.replaceAll('\n', '  \n')],
    ['a title', (text) => `Our party, 2nd evening\n\n${text}`],
    ['a ruled title', (text) => `The party\n=========\n\n${text}`],
    ['a title over deeper headings', (text) => `# The party\n\n${text.replace(/^# /gm, '## ')}`],
    ['keys as headings', (text) => text.replace(/^(\w+):$/gm, '### $1')],
    ['bold keys', (text) => text.replace(/^(\w+:)/gm, '**$1**')],
    ['keys in capitals', (text) => text.replace(/^\w+:/gm, (key) => key.toUpperCase())],
    ['names in quotes', (text) => text.replace(/^# (.*)/gm, '# “$1”')],
    ['comments', (text) => text.replaceAll('\n', ' // yes: 3, or so\n')],
  ];
  it.each(habits)('means the same with %s', (_, typed) => {
    expect(meaning(rip, typed(fixture('rulebook.rip')))).toEqual(meaning(rip, fixture('rulebook.rip')));
    expect(meaning(streed, typed(fixture('arena.streed')))).toEqual(meaning(streed, fixture('arena.streed')));
  });

  it.each([(text: string) => text.toLowerCase(), (text: string) => text.toUpperCase()])(
    'has the same findings in any letter case',
    (typed) => {
      const findings = (text: string): unknown[] =>
        rip
          .all(text)
          .map(({ review }) => [review.points, review.problems.map(({ code, span }) => [code, span])]);
      expect(findings(typed(fixture('rulebook.rip')))).toEqual(findings(fixture('rulebook.rip')));
    },
  );

  it('means the same in the layout of the book', () => {
    const book = `Sample characters
=================

Warrior
-------
STR END SPD INT AWR WIL POW
 4   4   3   3   3   3  4+1   = 11 CPs

Skills:
  Melee (sword, shield)-5   8 (addit. spec.)
  Climbing-3                1 (ag skill as is melee)
Special:
  Overconfident            -1 (mild psychological)
                          ------
Trappings:                  20
  Chain Shirt (3, 1/3) (firearms part omitted)

. . . . . . . . . .

Templar
-------
STR END SPD INT AWR WIL POW   CPs
 3   3   3   3   3   4  3+1    3

Skills:
  Light Magic-4             4
Special:
  Spells 30 SLPs            2
    Heal(li1)-6      4`;
    const clean = `# Warrior\nSTR 4  END 4  POW 4\nSkills: Melee(sword, shield)-5, Climbing-3\nSpecial: Overconfident\nGear: Chain Shirt
# Templar\nWIL 4\nSkills: Light Magic 4\nSpecial: Spells 30 SLPs\nSpells: Heal(li1)-6`;
    expect(meaning(rip, book)).toEqual(meaning(rip, clean));
  });

  it.each([
    'STR: 4\nEND: 2',
    'STR 4\nEND 2',
    'str=4, end=2',
    'STR-4 END-2',
    'Strength 4; Endurance 2',
    'Abilities: STR 4 END 2',
    'Abilities:\n- STR 4 (strong)\n- END 2',
    '| STR | END |\n|---|---|\n| 4 | 2 |',
    'Skills:\nSTR 4\nEND 2',
  ])('gives abilities as %j', (abilities) => {
    expect(meaning(rip, `# A\n${abilities}`)).toEqual(meaning(rip, '# A\nSTR 4  END 2'));
  });

  it.each([
    'Stealth 4',
    'Stealth: 4',
    'stealth - 4',
    'Stealth4',
    'Stealth(dex)-4',
    'Stealth-4 [dex]',
    'Stealth-4 = 4 CP',
    'Stealth-4, 4',
    '"Stealth" 4',
  ])('gives a skill as %j', (skill) =>
    expect(meaning(rip, `# A\nSkills:\n${skill}`)).toEqual(meaning(rip, '# A\nSkills: Stealth-4')),
  );

  it.each(['Åsa Öberg', '武士', 'Гром', 'D’Arcy', 'Orc 2', '__proto__'])('is named %s', (name) => {
    expect(rip.last(`#  ${name} // new`).sheet.name).toEqual({
      text: name,
      span: { line: 0, start: 3, end: 3 + name.length },
    });
  });
});

it('splits a text into blocks that add up to it', () => {
  expect(splitSheets('// ours\r\n# A\r\nNotes: #1 fan\r\n#2 too\r\n\r\n#B\r\n## Skills')).toMatchObject([
    { line: 0, text: '// ours\r\n# A\r\nNotes: #1 fan\r\n#2 too\r\n\r\n' },
    { line: 5, text: '#B\r\n## Skills' },
  ]);
  expect(splitSheets(' \n')).toEqual([]);
});

it('keeps prose as it was typed', () => {
  const text =
    '# A\nNotes: Motto: never yield # ever\n\n- Fear: “spiders” // really\nhttps://example.org\nSecret: A spy.\nWeapons: two\nWounds: 2';
  expect(faultsOf(rip.last(text))).toEqual([]);
  expect(rip.character(text)).toMatchObject({
    notes: 'Motto: never yield # ever\n\n- Fear: “spiders”\nhttps://example.org',
    secret: 'A spy.\nWeapons: two',
    lasting: { wounds: 2 },
  });
  expect(rip.character('# A\nGear:\n  Rope\nSecrets: A spy.').secret).toBe('A spy.');
});

it.each([
  '«#|syntax»\nSTR 4',
  '«STR 4|syntax»\nSkills: Riding-2',
  '«Skills:|syntax»\n# A',
  '# A\n«STR|syntax»',
  '# A\nSTR 4  «END|syntax»',
  '# A\n«STR|syntax» 3.5',
  '# A\nSTR 4  «SRT|unknown-name» 4',
  '# A\nSTR 4  «STR|duplicate» 3',
  '# A\nSTR «END|syntax»\n4',
  '# A\nSTR END\n4 4 «4|syntax»',
  '# A\n«Stealth|unknown-name» 4',
  '# A\n«Sta\u0308rke|unknown-name» 4\n«Gro\u0308sse|unknown-name»: tall',
  '# A\n«Stre|unknown-name»/ngth 4  END 4',
  '# A\n«Sword|syntax»',
  '# A\n«Player Anna|syntax»',
  '# A\n«Player|syntax»:',
  '# A\nBudget: «lots|syntax»',
  '# A\nBudget: 20\n«Budget|duplicate»: 25',
  '# A\nWounds: «-1|syntax»\nDead: «perhaps|syntax»\nDefense: «run|syntax»',
  '# A\n«Race|unknown-name»: Elf',
  '# A\n«Skils|unknown-name»:\n  Riding-2\nNotes: Tall.\n«Secrets|unknown-name»: Short.',
  '# A\nNotes: Tall.\n«STR 4|syntax»',
  '# A\nSkills:\n  «Stealth|syntax»\n  «Riding-|syntax»\n  Melee«(swo|syntax»\n  Climbing-3 «or so|syntax»\n  Hunting-«2.5|syntax»\n  «-3|syntax»',
  '# A\nGear:\n  Sword («S:|syntax»)\n  Axe «(S:2|syntax»\n  Blade («as|syntax»)',
  '# A\nSTR 2\nGear:\n  Bow // allow str-minimum\n  «Long bow|str-minimum» // allow unspent',
  '# A // allow ability-range, str-minimum: he is small\nSTR 1\nGear: Bow',
  '# A\nSTR «5|ability-range» // allow «abilty-range|unknown-name»',
  '# A\nSTR «1|ability-range»  END 5',
])('reports %j', (marked) => rip.check(marked));

describe('what is for the GM', () => {
  it.each([
    '«Secret (GM only)|unknown-name»: a vampire\n  who bites',
    '«Notes (GM)|unknown-name»: x',
    '«Secret 2|unknown-name»: x',
    '«Secret -|unknown-name» werewolf',
    '«Secrets|unknown-name»\n  x',
    '«GM notes|unknown-name»: is the heir,\n  of the king',
    'Ring, «Secret|unknown-name»: cursed, drains life',
    '«Secret|unknown-name» he is a spy',
    'Ring\n«Secret|unknown-name» works for the duke',
  ])('gets a warning in %j', (marked) => rip.check(`# A\nTrappings:\n  ${marked}`));

  it('is not in an item that only starts with such a word', () => {
    const items = [
      'Secret door key',
      'Notebook',
      'Note',
      'Notes on alchemy',
      'Love note - sealed',
      'Secret-door map',
    ];
    const review = rip.last(`# A\nGear:\n${items.join('\n')}`);
    expect(faultsOf(review)).toEqual([]);
    expect(review.statBlock().lists.find(({ title }) => title === 'Trappings')?.items).toEqual(items);
  });

  it('needs no colon where it stands out from a list as a key does', () => {
    const text = '# A\nGear:\n  Axe\n  Secret door key\nSecret works for the duke\nNotes: Tall.';
    expect(rip.character(text)).toMatchObject({ weapons: [{ name: 'Axe' }], secret: 'works for the duke' });
  });

  it('leaves the rest of its line in play, and is kept for the GM', () => {
    const text = '# A\nPlayer: Anna   Secret: traitor\nGear: Sword (Secret: cursed), Axe';
    expect(rip.character(text)).toMatchObject({
      player: 'Anna',
      weapons: [{ name: 'Sword' }, { name: 'Axe' }],
      secret: expect.stringMatching(/traitor.*cursed/s),
    });
  });

  it('takes in a deeper key, unless the keys above are as deep', () => {
    expect(rip.character('# A\nSecret: x\n  Weapons:\n    Axe\nGear: Sword')).toMatchObject({
      secret: 'x\nWeapons:\nAxe',
      weapons: [{ name: 'Sword' }],
    });
    expect(rip.character('# A\n  Player: Bo\nSecret: x\n  Weapons:\n    Axe').weapons).toHaveLength(1);
  });

  it.each([
    ['# A\nSecret: x\n## Her real father\ny\n### Z\n# B', ['A', 'B']],
    ['# A\nSTR 4\n## Secrets\ny', ['A']],
    ['## A\nSecret: x\n### Father\n## B\nSTR 4\n### C', ['A', 'B', 'C']],
    ['# A\nSecret: x\nGear: Axe\n## B', ['A', 'B']],
  ])('takes in deeper headings: %j', (text, names) =>
    expect(rip.all(text).map(({ review }) => review.character?.name)).toEqual(names),
  );
});

it('reads a number before a remark, and armor by its name with "armour" after it', () => {
  const text = '# A\nWounds: 2, left arm broken\nGear: chain mail armour';
  expect(faultsOf(rip.last(text))).toEqual([]);
  expect(rip.character(text)).toMatchObject({ lasting: { wounds: 2 }, armor: [{ coverage: 3 }] });
  rip.check('# A\nWounds: «2.5|syntax»\nXP: «2 + 1|syntax»\nFate: «2  Dead: yes|syntax»');
});

it('says so where a title is read as a character', () => {
  expect(rip.all('# The party\n\n# A\nSTR 4')[0]?.review.problems[0]?.message).toContain('If it is a title');
});

it('refuses an entry of great length, and reads on', () => {
  rip.check(`# A\nGear:\n«x${' '.repeat(5000)}x|limit»\n«Swrod|unknown-name»`);
});

it('keeps the new specialization of a line that repeats another', () => {
  expect(rip.character('# A\nSkills: Melee(sword)-4, Melee(sword, axe)-4').skills).toHaveLength(2);
});

it('never lets a bad line hide the rest', () => {
  const character = rip.character(
    '# A\n???\nSTR 4  END\nSkills:\n  Melee((\n  Riding-2\nGear:\n  )(\n  Sword',
  );
  expect(character).toMatchObject({
    abilities: { STR: 4 },
    skills: [{ name: 'Riding' }],
    weapons: [{ name: 'Sword' }],
  });
});

describe('Like:', () => {
  const orc =
    '# Orc\nPlayer: Bo\nBudget: none\nWounds: 2\nExperience: 4\nSTR 4  SPD 2\nSkills: Axe-4, Stealth-2\nGear: Axe, Leather Vest, Steel Helmet\n';

  it('inherits all but the player and what play has left', () => {
    const text = `${orc}# Chief\nLike: orc\nSTR 5\nSkills: Stealth-3\nSpecial: No END\nGear: Sword, Chain Mail, no Axe`;
    expect(rip.last(text).problems).toEqual([]);
    expect(rip.character(text)).toMatchObject({
      player: undefined,
      budget: undefined,
      lasting: { wounds: 0, experience: 0 },
      abilities: { STR: 5, SPD: 2 },
      traits: { noEnd: true },
      skills: [
        { name: 'Stealth', level: 3 },
        { name: 'Melee', level: 4 },
      ],
      weapons: [{ name: 'Sword' }],
      armor: [{ name: 'Chain Mail' }, { name: 'Steel Helmet' }],
    });
  });

  it.each([
    `${orc}# Runt\nLike: «Orc|str-minimum»\nSTR 1`,
    `${orc}# Runt\nLike: Orc\nGear: no «Bow|unknown-name»`,
    `${orc}# Runt\nLike: «Ork|unknown-name»`,
    '# A\nSTR «9|ability-range»\nBudget: 99\n# B\nLike: A',
    '# A\nLike: «A|syntax»',
    '# A\nLike: «B|syntax»\n# B\nLike: «A|syntax»\n# C\nLike: A',
  ])('reports %j', (marked) => rip.check(marked));

  it('stops at 100 deep', () => {
    const chain = (length: number): string =>
      `# N0\nSTR 4\n${Array.from({ length }, (_, n) => `# N${n + 1}\nLike: N${n}\n`).join('')}`;
    expect(rip.character(chain(100)).abilities.STR).toBe(4);
    expect(faultsOf(rip.last(chain(101)))).toMatchObject([{ code: 'limit' }]);
  });
});
