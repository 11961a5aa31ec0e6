import { expect, test } from 'vitest';
import { readResults } from '../../../server/src/core/adventure/saved-result.ts';
import { splitCells } from '../../../server/src/core/adventure/split.ts';
import { rolledFromOtherText } from '../../../server/src/core/play/history.ts';
import type { RemovedCell } from '../../../server/src/protocol.ts';
import { extra, fence, ROOT, uriOf } from '../campaign.ts';
import { A, Desk, roll } from './support.ts';

async function renamed(desk: Desk, name: string): Promise<Desk> {
  await desk.apply((await desk.editing.rename(desk.uri, desk.cursor, name)) ?? []);
  return desk;
}

async function places(
  files: Record<string, string>,
  feature: 'definition' | 'references',
): Promise<string[]> {
  const desk = new Desk(files);
  const found = (await desk.editing[feature](desk.uri, desk.cursor)) ?? [];
  return found
    .map(({ uri, range }) => `${uri.slice(ROOT.length + 1)}:${range.start.line} ${desk.wordsAt(uri, range)}`)
    .sort();
}

test.each([
  [roll('Brad attacks or‸c 2'), ['foes.rip:0 Orc']],
  [roll('enter 3 Or‸cs'), ['foes.rip:0 Orc']],
  ['`roll: d6 + Mi‸ra.AWR`', ['party.rip:11 Mira']],
  [roll('table Wea‸ther'), ['tables.md:0 Weather']],
  [roll('let guards = d4', 'enter gua‸rds Orc'), [`${A}:1 guards`]],
  [roll('kill O‸rc') + fence('rip', '# Orc', 'Like: Orc'), [`${A}:4 Orc`]],
  [fence('rip', '# Orc', 'Like: O‸rc'), ['foes.rip:0 Orc']],
  [roll('par‸ty tests AWR'), []],
])('definition in %j', async (text, found) => {
  expect(await places({ [A]: text }, 'definition')).toEqual(found);
});

test("references pass over an adventure's own character of the same name", async () => {
  const files = {
    [A]: roll('kill O‸rc 1, Orc Chief'),
    'b.adventure.md': roll('kill Orc') + fence('rip', '# Orc', 'Like: Orc'),
  };
  expect(await places(files, 'references')).toEqual([
    `${A}:1 Orc`,
    'b.adventure.md:5 Orc',
    'foes.rip:0 Orc',
    'foes.rip:7 Orc',
  ]);
});

test.each([
  ['kill O‸rc, orc 2, Orc Chief', 'Goblin', 'kill Goblin, Goblin 2, Orc Chief'],
  ['kill O‸rc, Orc 2', 'Man at Arms', 'kill "Man at Arms", "Man at Arms 2"'],
  ['balance Brad vs N O‸rc', 'Imp', 'balance Brad vs N Imp'],
  ['balance Brad vs N O‸rc', 'Man at Arms', 'balance Brad vs (N) "Man at Arms"'],
  ['let ‸n = 2\nbalance Brad vs N Orc', 'm', 'let m = 2\nbalance Brad vs N Orc'],
  ['enter d4 Or‸cs', 'Imp', 'enter d4 Imp'],
  ['d6 + O‸rc.STR + Orc 1.STR', 'Road to Ruin', 'd6 + "Road to Ruin".STR + "Road to Ruin 1".STR'],
  ['party tests AWR, rolled 4 for Mi‸ra', 'Myra', 'party tests AWR, rolled 4 for Myra'],
  ['let n = 2\nenter n O‸rc', 'Man at Arms', 'let n = 2\nenter (n) "Man at Arms"'],
  ['let ‸n = 2\nenter n Orc\nd6 + N', 'guards', 'let guards = 2\nenter guards Orc\nd6 + guards'],
  ['let ‸n = 2\nenter n Orc\nd6 + n', 'd4', 'let "d4" = 2\nenter ("d4") Orc\nd6 + "d4"'],
  [
    'table Wea‸ther, column Day\ntable Weather (d6)',
    'Sun, rain',
    'table "Sun, rain", column Day\ntable "Sun, rain"',
  ],
])('%j as %s', async (before, name, after) => {
  const desk = await renamed(new Desk({ [A]: roll(before) }), name);
  expect(desk.text()).toBe(roll(after));
  expect(await desk.codes(A)).toEqual([]);
});

test('reaches `Like:`, headings, and the inline rolls in tables of other files', async () => {
  const more = '# Foes\n\n- `roll: enter 2 Orc` at `roll: table Weather → Sun`\n- An Orc\n';
  const desk = await renamed(new Desk({ [A]: roll('kill O‸rc'), 'more.md': more }), 'Imp');
  expect(desk.text('foes.rip')).toMatch(/^# Imp\n.*# Orc Chief\n.*Like: Imp\n/s);
  expect(desk.text('more.md')).toBe(more.replace('2 Orc', '2 Imp'));

  const sky = await renamed(new Desk({ 'more.md': more.replace('Wea', 'Wea‸') }), 'Sky');
  expect(sky.text('tables.md')).toMatch(/^## Sky \(d6\)\n/);
  expect(sky.text('more.md')).toContain('table Sky → Sun');
});

const EVENING = [
  roll('party is Brad, Mira', 'let band = 2', 'enter band Orc, Orc Chief'),
  roll('initiative party, Orc, Orc Chief'),
  roll('Orc 1 takes 1 wound', 'Brad takes 2 wounds', 'Orc 2 is "held", -2'),
  roll('Orc 1 attacks Mira, rolled 1 for hit'),
  roll('party tests AWR vs Orc 1.AWR', 'status', 'table Weather'),
];

test.each([
  ['enter band O‸rc,', 'Man at Arms', /\bOrc\b(?! Chief)/],
  ['party is Br‸ad', 'Bradley', /\bBrad\b/],
  ['let ‸band', 'guards', /band/],
  ['table Wea‸ther', 'Sky', /Weather/],
])('saved results follow %s', async (at, name, old) => {
  const desk = new Desk({ [A]: EVENING.join('\n') });
  await desk.play();
  const stage = async (of: Desk): Promise<string> =>
    JSON.stringify(await of.service.stage({ uri: of.uri, text: of.text() }));
  const before = await stage(desk);
  const played = new Desk({ [A]: desk.text().replace(at.replace('‸', ''), at) });
  await renamed(played, name);

  expect(played.text()).not.toMatch(old);
  expect(await played.codes(A)).toEqual([]);
  const spelled = (await stage(played)).replaceAll('\\"', '');
  expect(spelled).toBe(before.replaceAll('\\"', '').replace(new RegExp(old, 'g'), name));
  const cells = splitCells(played.text()).cells;
  const stale = cells.flatMap(({ text, results }) =>
    readResults(results).map((result) => rolledFromOtherText(result, text)),
  );
  expect(stale).toEqual(EVENING.map(() => false));
});

test.each(['kill O‸rc', 'Br‸ad', 'let ‸band', 'table Wea‸ther'])(
  'removed results follow %s once restored, unless it was undone',
  async (at) => {
    const desk = new Desk({ [A]: [...EVENING, roll('kill Orc 1')].join('\n') });
    await desk.play();
    const cellsOf = (text: string): RemovedCell[] =>
      splitCells(text).cells.map(({ text, results }) => ({ text, fences: [...results] }));
    const cells = cellsOf(desk.text());
    const played = new Desk({ [A]: desk.text().replace(at.replace('‸', ''), at) });
    const { change } = (await played.editing.renaming(played.uri, played.cursor, 'Old Tom')) ?? expect.fail();
    const restored = (of: Desk): Promise<unknown> =>
      of.service.renameRemoved({ uri: of.uri, text: of.text(), change, cells });

    expect(await restored(desk)).toEqual(cells);
    await renamed(played, 'Old Tom');
    expect(played.text()).not.toBe(desk.text());
    expect(await restored(played)).toEqual(cellsOf(played.text()));
  },
);

test('keeps what the GM wrote in a result, and its place in a quote', async () => {
  const desk = new Desk({ [A]: '> ```roll\n> Brad takes 2 wounds\n> ```\n' });
  await desk.play();
  const text = desk.text().replace('> {"v"', '> Brad swore.\n> {"v"');
  const noted = await renamed(new Desk({ [A]: text.replace('Brad', 'B‸rad') }), 'Bo');
  expect(noted.text()).toBe(text.replaceAll('Brad', 'Bo'));
});

test("a notebook's results come back as outputs, never as edits", async () => {
  const desk = new Desk({ [A]: roll('party takes 1 wound') });
  await desk.play();
  const [{ text = '', results = [] } = {}] = splitCells(desk.text()).cells;
  desk.service.setNotebook(desk.uri, [{ uri: 'cell:1', language: 'roll', text, results }]);
  const changes = await desk.editing.rename(uriOf('party.rip'), { line: 0, character: 3 }, 'Bo');
  expect(changes?.map(({ uri }) => uri)).toEqual([uriOf('party.rip'), 'cell:1']);
  expect(changes?.[1]).toEqual({
    uri: 'cell:1',
    edits: [],
    results: results.map((each) => each.replaceAll('Brad', 'Bo')),
  });
});

test('mends a clash by renaming one of the two sheets alone', async () => {
  const desk = await renamed(new Desk({ [A]: roll('kill Orc'), 'more.rip': extra('O‸rc') }), 'Imp');
  expect([desk.text('more.rip'), desk.text()]).toEqual([extra('Imp'), roll('kill Orc')]);
});

test.each([
  ['mira', 'already a character named Mira, in party.rip'],
  ['Elf', `already a character named Elf, in ${A}`],
  ['Brad 2', 'would be a copy of Brad'],
  ['a`b', 'cannot hold `'],
  ['a // b', 'cannot hold //'],
  [' ', 'Write a name'],
  ['party', 'as a group'],
  ['Failed', 'as a group'],
  ['d6', 'as dice'],
  ['12', 'or a number'],
])('refuses the name %j', async (name, reason) => {
  const desk = new Desk({ [A]: roll('kill O‸rc') + fence('rip', extra('Elf')) });
  await expect(renamed(desk, name)).rejects.toThrow(reason);
});
