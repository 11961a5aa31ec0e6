import { describe, expect, test } from 'vitest';
import { applyEdits } from '../../../server/src/core/edits.ts';
import { extra, fence, NOBODY, uriOf } from '../campaign.ts';
import { A, Desk, roll } from './support.ts';

describe('hover', () => {
  test.each([
    [roll('Br‸ad attacks Orc'), '**Skills:** Melee(sword) 5, Stealth 4'],
    [roll('Brad attacks Or‸c 2'), '**Trappings:** Club'],
    [roll('Brad att‸acks Orc'), '% to wound Orc'],
    [roll('Brad attacks Orc, pa‸rry'), 'The target parries'],
    [roll('Brad attacks Orc with sw‸ord'), 'Brad’s Broadsword'],
    [roll('party tests AW‸R'), 'Mira: **AWR 3**'],
    [roll('par‸ty tests AWR'), '- Mira (RIP, Ben)'],
    [roll('table Wea‸ther'), '66.7%'],
    [roll('let guards = d4', 'gua‸rds + 1'), 'has not been rolled yet'],
    ['Roll `roll: 2d‸6`.', '7 on average'],
    ['# Loot\n\n| 2d‸6 | Find |\n|-|-|\n| 2-11 | Dust |\n| 12 | Gold |\n', '2.8%'],
    [fence('rip', '# E‸lf', 'STR 5'), 'STR **5**'],
    [fence('rip', '# Elf', 'Like: Orc Ch‸ief'), 'STR **5**'],
    [fence('rip', '# Elf', 'Skills:', '  Stea‸lth-3'), 'Stealth'],
    [fence('rip', '# <img src=x> [a](‸b)'), '\\<img src=x\\> \\[a\\](b)'],
  ])('%j', async (text, told) => {
    const desk = new Desk({ [A]: text });
    expect((await desk.editing.hover(desk.uri, desk.cursor))?.markdown).toContain(told);
  });

  test('keeps a secret', async () => {
    const desk = new Desk({ [A]: fence('rip', '# E‸lf', 'Secret: a spy') });
    expect((await desk.editing.hover(desk.uri, desk.cursor))?.markdown).not.toContain('spy');
  });
});

describe('inlay hints', () => {
  const labels = async (desk: Desk): Promise<string[] | undefined> =>
    (await desk.editing.inlayHints(desk.uri))?.map(({ label }) => label);

  test.each([
    ['2d6 >= 7, rolled 1 1', ['· 58.3%']],
    ['party tests AWR', ['Brad 50.0%; Mira 50.0%']],
    ['2d6', []],
    ['odds 2d6 >= 7', []],
    ['fight Brad vs Orc', []],
    ['table Weather', []],
    ['Nobody tests AWR', []],
    ['9000d1000000 > 5000', []],
    ['d900*d900*d900 > 5000', []],
  ])('%s', async (line, hints) => {
    expect(await labels(new Desk({ [A]: roll(line) }))).toEqual(hints);
  });

  test.each([
    ['Brad tests AWR ', 15],
    ['Brad tests AWR  // quietly', 14],
  ])('on %j stand at column %i, out of the way of typing', async (line, character) => {
    const desk = new Desk({ [A]: roll(line) });
    expect(await desk.editing.inlayHints(desk.uri)).toMatchObject([{ position: { line: 1, character } }]);
  });

  test('agree with `odds`, and follow the state of play and the sheets', async () => {
    const desk = new Desk({ [A]: 'He swings: `roll: Brad attacks Orc`\n' });
    const seen = new Set<string>();
    const agree = async (): Promise<void> => {
      const asked = { uri: desk.uri, text: desk.text(), line: 'odds Brad attacks Orc' };
      const [label = ''] = (await labels(desk)) ?? [];
      expect(await desk.service.quickRoll(asked, NOBODY)).toMatchObject({ value: label });
      seen.add(label);
    };
    await agree();
    await desk.change({ [A]: `${desk.text()}\n${roll('Orc takes 4 wounds')}` });
    await desk.play();
    await agree();
    await desk.change({ 'foes.rip': extra('Orc', 'TGN 6') });
    await agree();
    expect(seen.size).toBe(3);
  });

  test('are left out where the line cannot be rolled now', async () => {
    const desk = new Desk({ [A]: roll('kill Orc') });
    await desk.play();
    const lines = roll(
      'Brad attacks Orc',
      'Orc attacks Brad',
      'Orc tests STR',
      'd6 / (d6 - 1) > 2',
      'Brad tests AWR',
    );
    desk.type(A, `${lines}\n${desk.text()}`);
    expect(await labels(desk)).toEqual(['50.0%']);
    expect((await desk.editing.hover(desk.uri, { line: 1, character: 7 }))?.markdown).toContain('attacks');
  });

  test('give a copy that is yet to enter the odds of its sheet', async () => {
    const [copy, own] = (await labels(new Desk({ [A]: roll('Orc 1 tests STR', 'Orc tests STR') }))) ?? [];
    expect([copy, own]).toEqual(['50.0%', '50.0%']);
  });

  test('price a sheet, within the lines that are asked for', async () => {
    const desk = new Desk({ [A]: `${fence('rip', '# Elf', 'Skills:', '  Stealth-3')}\n${roll('d6 > 3')}` });
    const range = { start: { line: 1, character: 0 }, end: { line: 1, character: 5 } };
    expect(await desk.editing.inlayHints(desk.uri, range)).toEqual([
      { position: { line: 1, character: 5 }, label: expect.stringMatching(/^\d+ of 20 CP/) },
    ]);
  });
});

describe('quick fixes', () => {
  test.each([
    [roll('Brad attacks Tro‸ll'), 'Write a sheet for Troll in this file'],
    [roll('Brad attacks Tro‸ll'), 'Write a sheet for Troll in troll.rip'],
    [roll('Kim attacks Th‸ug 2'), 'Write a sheet for Thug in thug.streed'],
    [fence('rip', extra('Elf', 'Like: Tro‸ll')), 'Write a sheet for Troll in this file'],
    [roll('Brad attacks O‸cr'), 'Change to Orc'],
    [roll('Brad attacks Orc, parry a‸sk'), 'Add a comma'],
    [roll('Brad attacks Orc, ask, a‸sk'), 'Remove this option'],
    [roll('Brad attacks Man at A‸rms') + fence('rip', extra('Man at Arms')), 'Change to "Man at Arms"'],
    [roll('d6 >‸= 1'), 'Allow foregone on this line'],
    [roll('Brad tests Jugg‸ling // for coins'), 'Allow unknown-name on this line'],
    [fence('rip', extra('Elf'), extra('El‸f')), 'Change to Elf B'],
    ['# Loot\n\n| d‸6 | Find |\n|-|-|\n| 1-3 | Dust |\n| 5-6 | Gold |\n', 'Change the row 1–3 to 1–4'],
  ])('%j: %s', async (text, title) => {
    const desk = new Desk({ [A]: text });
    const actions =
      (await desk.editing.codeActions(desk.uri, { start: desk.cursor, end: desk.cursor })) ?? [];
    expect(actions.map((action) => action.title)).toContain(title);
    await desk.apply(
      actions.filter((action) => action.title === title).map(({ uri = desk.uri, edits }) => ({ uri, edits })),
    );
    expect(await desk.codes(A)).toEqual([]);
  });
});

describe('the shape of a text', () => {
  const text = [
    '# Loot\n\n| d6 | Find |\n|-|-|\n| 1-6 | Dust |\n',
    '# Shopping\n\n- rope\n- oil\n',
    fence('rip', '# Elf', 'Skills:', '  Stealth-3', '', 'Notes: Tall,', 'and thin.'),
    roll('let guards = d4', 'Brad attacks Elf with sword'),
  ].join('\n');
  const desk = new Desk({ [A]: text });

  test('outline', async () => {
    const things = await desk.editing.outline(desk.uri);
    expect(
      things?.map(({ kind, name, children }) => [kind, name, ...children().map((each) => each.name)]),
    ).toEqual([
      ['table', 'Loot'],
      ['character', 'Elf', 'Skills', 'Notes'],
      ['value', 'guards'],
    ]);
  });

  test('workspace symbols', async () => {
    expect((await desk.editing.workspaceSymbols('orch')).map(({ name }) => name)).toEqual(['Orc Chief']);
  });

  test('folding', async () => {
    expect((await desk.editing.folding(desk.uri))?.map(({ start, end }) => [start.line, end.line])).toEqual([
      [12, 17],
      [13, 14],
      [16, 17],
    ]);
  });

  test('semantic tokens', async () => {
    const tokens = (await desk.editing.semanticTokens(desk.uri))?.map(
      ({ range, type }) => `${desk.wordsAt(desk.uri, range)} ${type}`,
    );
    expect(tokens?.[0]).toBe('Elf class');
    expect(tokens?.slice(-7)).toEqual([
      'guards variable',
      '= keyword',
      'Brad class',
      'attacks keyword',
      'Elf class',
      'with keyword',
      'sword variable',
    ]);
  });

  test('formatting aligns each sheet where it stands, once', async () => {
    const sheets = ['#Elf', 'STR 4 END 4', '', '', '#Imp', 'Skills:', 'Stealth-3'];
    const quoted = (lines: string[]): string =>
      `Odd   prose\n\n${fence('rip', ...lines)
        .trimEnd()
        .replace(/^/gm, '> ')
        .replace(/ $/gm, '')}\n`;
    const messy = new Desk({ [A]: quoted(sheets) });
    await messy.apply([{ uri: messy.uri, edits: (await messy.editing.format(messy.uri)) ?? [] }]);
    expect(messy.text()).toBe(quoted(['# Elf', 'STR 4  END 4', '', '# Imp', 'Skills:', '  Stealth-3']));
    expect(await messy.editing.format(messy.uri)).toEqual([]);
  });
});

test('ordinary Markdown is left alone', async () => {
  const notes = '# Brad\n\nBrad  attacks `Orc`.\n\n- rope\n- oil\n\n| Item | Price |\n|-|-|\n| rope | 2 |\n';
  const { editing } = new Desk({ 'notes.md': notes });
  const uri = uriOf('notes.md');
  const answers: unknown[] = await Promise.all([
    editing.outline(uri),
    editing.folding(uri),
    editing.semanticTokens(uri),
    editing.inlayHints(uri),
  ]);
  for (const line of [0, 2, 4, 7]) {
    const cursor = { line, character: 3 };
    answers.push(
      await editing.hover(uri, cursor),
      await editing.completion(uri, cursor),
      await editing.renamable(uri, cursor),
      await editing.definition(uri, cursor),
    );
  }
  expect(answers.flat().filter(Boolean)).toEqual([]);
  expect(applyEdits(notes, (await editing.format(uri)) ?? [])).toBe(notes);
});

test.each([
  ['4d6k‸h3', '- `kh3` Keeps so many of the highest dice.'],
  ['d6‸o + 2 >= 7', '- `d6o` The open-ended d6'],
  ['fl‸oor(10d10!>=9 count >= 8 / 2)', '- `floor` Rounds down.\n- `!>=9` Explodes'],
  ['Brad takes 2d4d‸l1 wounds', '- `dl1` Drops'],
  ['enter d4m‸in2 Orc', '- `min2` Counts'],
])('a hover explains the notation of %s', async (line, explained) => {
  const desk = new Desk({ [A]: roll(line) });
  expect((await desk.editing.hover(desk.uri, desk.cursor))?.markdown).toContain(explained);
});
