import { expect, test } from 'vitest';
import { applyEdits } from '../../../server/src/core/edits.ts';
import { leanedOn, rolledFromOtherText } from '../../../server/src/core/play/history.ts';
import { extra, uriOf } from '../../service/campaign.ts';
import { checkLines, Evening } from './evening.ts';

const HERO = { 'hero.rip': '# Hero\nPlayer: Anna\nSTR 4\n' };
const count = (evening: Evening) => evening.text.match(/```result/g)?.length ?? 0;

test('wounds carry from cell to cell, and a missed attack is kept too', async () => {
  const evening = new Evening();
  const cell = evening.write('Brad attacks Ogre, no defense, rolled 2 4');
  await evening.run([cell]);
  await evening.run([cell]);
  expect(await evening.wounds()).toEqual({ Brad: 0, Ogre: 4 });
  const miss = evening.write('Brad attacks Ogre, rolled 1 1 2');
  await evening.run([miss]);
  await evening.run([miss]);
  expect(count(evening)).toBe(4);
});

test('plain dice, tests and odds are replaced', async () => {
  const evening = new Evening();
  const cell = evening.write('d20', 'Brad tests STR', 'odds Brad attacks Orc');
  await evening.run([cell]);
  await evening.run([cell]);
  expect(count(evening)).toBe(1);
  expect(await evening.wounds()).toEqual({});
});

test('running all cells twice never wounds twice', async () => {
  const evening = new Evening();
  const cells = [evening.write('Brad takes 2 wounds'), evening.write('d6')];
  await evening.run(cells);
  expect(await evening.run(cells)).toMatchObject([{ skipped: 'played' }, { result: { place: 3 } }]);
  expect(await evening.wounds()).toEqual({ Brad: 2 });
});

test('a cell with an error changes nothing', async () => {
  const evening = new Evening();
  const cell = evening.write('Brad takes 2 wounds', 'kill Orc', 'Orc attacks Brad');
  const before = evening.text;
  expect(await evening.run([cell])).toEqual([{ cell, errors: [{ line: 2, message: 'Orc is dead.' }] }]);
  expect(evening.text).toBe(before);
});

test('the order of play counts, and not the order on the page', async () => {
  const evening = new Evening();
  const [first, second] = [evening.write('let x = 1'), evening.write('let x = 2')];
  await evening.run([second]);
  await evening.run([first]);
  expect((await evening.data('x')).total).toBe(1);
});

test('`failed` is whoever failed in an earlier cell', async () => {
  const evening = new Evening();
  await evening.play('Brad, Mira test AWR, rolled 2 5');
  await evening.play('failed take 1 wound', 'passed take 2 wounds');
  expect(await evening.wounds()).toEqual({ Brad: 1, Mira: 2 });
});

test('taking a result back leaves the later ones right, and tells which leaned on it', async () => {
  const evening = new Evening();
  const results = [
    await evening.play('Brad takes 2 wounds'),
    await evening.play('Mira takes 1 wound'),
    await evening.play('Brad takes 3 wounds'),
  ];
  expect(leanedOn(results, results[0]?.id ?? '').map(({ place }) => place)).toEqual([3]);
  evening.takeBack(results[0]?.id ?? '');
  expect(await evening.wounds()).toEqual({ Mira: 1, Brad: 3 });
});

test('a corrected result has the same dice and place, and the new text', async () => {
  const evening = new Evening();
  const first = await evening.play('Brad takes 1d4 wounds');
  await evening.play('Brad takes 1 wound');
  const before = (await evening.wounds()).Brad ?? 0;
  evening.text = evening.text.replace('1d4 wounds\n```', '1d4+5 wounds\n```');
  expect(rolledFromOtherText(first, 'Brad takes 1d4+5 wounds')).toBe(true);
  expect(rolledFromOtherText(first, '\nbrad  takes 1d4 wounds // ouch')).toBe(false);
  expect(await evening.run([0], first.id)).toMatchObject([
    { result: { id: first.id, place: 1, seed: first.seed } },
  ]);
  expect(await evening.wounds()).toEqual({ Brad: before + 5 });
  expect(count(evening)).toBe(2);
});

test('a corrected count takes no number that a later copy has', async () => {
  const evening = new Evening();
  const first = await evening.play('enter 1 Orc');
  await evening.play('enter 1 Orc', 'Orc 2 takes 1 wound');
  evening.text = evening.text.replace('enter 1 Orc', 'enter 2 Orc');
  await evening.run([0], first.id);
  expect(await evening.wounds()).toEqual({ 'Orc 1': 0, 'Orc 3': 0, 'Orc 2': 1 });
});

test('a result that was copied with its cell counts once', async () => {
  const evening = new Evening();
  await evening.play('Brad takes 2 wounds');
  evening.text += evening.text;
  expect(await evening.wounds()).toEqual({ Brad: 2 });
});

test('results that a merge left in one place both count, with a warning', async () => {
  const [ours, theirs] = [new Evening(), new Evening()];
  await ours.play('Brad takes 2 wounds', 'let x = 1');
  await theirs.play('Brad takes 1 wound', 'let x = 2');
  const [one, other] = [new Evening({}, ours.text + theirs.text), new Evening({}, theirs.text + ours.text)];
  expect(await one.wounds()).toEqual({ Brad: 3 });
  expect(await one.stage()).toEqual(await other.stage());
  expect((await one.stage()).marks).toHaveLength(2);
});

test('of two copies of a result that differ, the same one counts wherever they stand, and they are marked', async () => {
  const evening = new Evening();
  const { id } = await evening.play('Brad takes 2 wounds');
  const copy = evening.text;
  evening.text = copy.replace('takes 2', 'takes 1');
  await evening.run([0], id);
  const [one, other] = [new Evening({}, copy + evening.text), new Evening({}, evening.text + copy)];
  expect(await one.stage()).toEqual(await other.stage());
  expect(await one.wounds()).toEqual({ Brad: 1 });
  expect((await one.stage()).marks).toEqual([
    { id, message: expect.stringContaining('only #1, “Brad takes 1 wound”, counts') },
  ]);
  expect((await new Evening({}, copy + copy).stage()).marks).toEqual([]);
});

test('a result whose subject is gone is skipped whole and marked, and its number stays taken', async () => {
  const evening = new Evening();
  const entrance = await evening.play('enter 2 Orc');
  const blow = await evening.play('Orc 2, Brad take 1 wound');
  evening.takeBack(entrance.id);
  expect(await evening.stage()).toMatchObject({ characters: [], marks: [{ id: blow.id }] });
  expect((await evening.data('enter 1 Orc')).outcome).toBe('Orc 3 enters');
});

test('a result with a field that does not fit is not half applied', async () => {
  const evening = new Evening();
  await evening.play('Brad takes 1 wound', 'kill Orc');
  evening.text = evening.text.replace('"dead":true', '"dead":"very"');
  expect(await evening.stage()).toMatchObject({
    characters: [],
    marks: [{ message: expect.stringContaining('dead') }],
  });
});

test('a fight is as it was after each cell is read back', async () => {
  const lines = [
    'party is Brad, Mira',
    'initiative party, 2 Orc, rolled 5 2',
    'Mira attacks Orc 2 with crossbow, rolled 3 5 1 4',
    'Orc 1 is "held", -2, for 2 phases',
    'next',
    'next',
    'Orc 1 attacks Mira, rolled 4 6 4',
    'next',
    'next',
    'Mira loads',
    'status',
  ];
  const saved = new Evening();
  for (const line of lines.slice(0, -1)) await saved.play(line);
  expect(await saved.shown('status')).toBe(await new Evening().shown(lines.join('\n')));
  expect(await saved.shown('status')).toContain('held −2 (1 phase left)');
});

test('foes leave with their wounds, and a plain name is the sheet again', async () => {
  const evening = new Evening(HERO);
  await evening.play('initiative party, 1 Orc', 'Orc 1 takes 2 wounds', 'end fight');
  expect(await evening.wounds()).toEqual({ Hero: 0 });
  await evening.play('Orc takes 1 wound', 'enter Orc 1');
  expect(await evening.wounds()).toEqual({ Hero: 0, Orc: 1, 'Orc 1': 2 });
});

test('foes who come back stand in one order, whether cells run together or one at a time', async () => {
  const lines = [
    'enter 3 Orc',
    'Orc 1 takes 2 wounds',
    'remove Orc 1',
    'remove Orc 2',
    'enter Orc 2',
    'enter Orc 1',
    'Orc tests AWR',
  ];
  const [apart, together] = [new Evening(), new Evening()];
  for (const line of lines) await apart.play(line);
  await together.run(lines.map((line) => together.write(line)));
  expect(together.text).toBe(apart.text);
  expect(Object.entries(await apart.wounds())).toEqual([
    ['Orc 3', 0],
    ['Orc 2', 0],
    ['Orc 1', 2],
  ]);
});

test('a copy never takes the name of a sheet', async () => {
  expect((await new Evening({ 'b.rip': extra('Orc 1') }).data('enter 1 Orc')).outcome).toBe('Orc 2 enters');
});

test('nothing counts twice after Update Sheets, whichever file is reverted', async () => {
  const evening = new Evening(HERO);
  const { id } = await evening.play(
    'Hero takes 2 wounds',
    'Hero gains 3 experience',
    'Hero loses 1 STR',
    'fate saves Hero',
    'Orc takes 1 wound',
  );
  const before = await evening.stage();
  const update = () =>
    evening.campaign.service.updateSheets({ uri: uriOf('evening.adventure.md'), text: evening.text });
  const [file, ...others] = (await update()).files;
  expect(others).toEqual([]);
  const sheet = applyEdits(HERO['hero.rip'], file?.edits ?? []);
  await evening.campaign.change({ 'hero.rip': sheet });
  expect(await evening.stage()).toEqual({ ...before, takenIn: [{ id, sheets: ['Hero'] }] });
  expect(await update()).toEqual({ files: [], leftOut: [] });

  const nextEvening = await new Evening({ 'hero.rip': sheet }).stage();
  expect(nextEvening.characters).toMatchObject([{ wounds: 2, notes: ['−1 STR', '5 fate'] }]);
});

test('`ask` prompts for the dice of players, and for no others', async () => {
  const prompts: string[] = [];
  const ask = async (prompt: string) => (prompts.push(prompt) === 1 ? 2 : 5);
  const rolled = await new Evening(HERO).attempt(
    'Orc attacks Hero, dodge, rolled 3 for hit, rolled 4 for damage, ask',
    [],
    'seed',
    { ask },
  );
  expect(prompts).toEqual([
    "Anna, roll Hero's d6 for defense",
    "Anna, roll Hero's d6 for death",
    "Anna, roll Hero's d6 for knock-out",
  ]);
  expect(rolled).toMatchObject({ lines: [{ data: { dice: [3, 2, 4, 5, 5], total: 4 } }] });
});

test('odds and figures of a plain name go on working once its copies have entered', () =>
  checkLines(`
    enter 2 Orc
    Orc 1 takes 5 wounds
    odds Brad attacks Orc                     // → 64.5% to wound Orc, 36.7% to put out or kill
    Brad tests STR vs Orc.STR, rolled 6 4     // → Success, 7
    Brad attacks Orc                          // ✗ Say which one
    enter 2 orks                              // ✗ Did you mean Orcs?
    Brad rests 1 night                        // → Brad has no wounds to heal`));

test('the odds against one who is out already are those of killing', async () => {
  expect((await new Evening().data('knock out Orc\nodds Brad attacks Orc')).outcome).toMatch(
    /^86\.3% to wound Orc, 3\d\.\d% to kill$/,
  );
});
