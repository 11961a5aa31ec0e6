import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { withOutcomes } from '../../server/src/core/adventure/outcomes.ts';
import { applyEdits } from '../../server/src/core/edits.ts';
import { LIMITS } from '../../server/src/core/limits.ts';
import { GivenUp } from '../../server/src/service/drive.ts';
import { extra, fence, NOBODY, TestCampaign, uriOf } from './campaign.ts';

const uri = uriOf('a.adventure.md');
const BRAD = extra('Brad', 'Player: Anna');

async function played({ service }: TestCampaign, text: string): Promise<string> {
  return (await service.runUnrolled({ uri, text }, 'seed', NOBODY)).text;
}

async function woundsOf({ service }: TestCampaign, text: string): Promise<Record<string, number>> {
  const { characters } = await service.stage({ uri, text });
  return Object.fromEntries(characters.map(({ name, wounds }) => [name, wounds]));
}

test('the notebook and the command line give the same result for one seed', async () => {
  const campaign = new TestCampaign({ 'arena.rip': readFileSync('test/fixtures/arena.rip') });
  const text = `\`roll: d4\`\n\n${fence('roll', 'let x = 3d6')}${fence('roll', 'Brad attacks Orc', 'x + d100')}`;
  const outcomes = await campaign.service.run({ uri, text, cells: [0, 1], seed: 'seed' }, NOBODY);
  expect(outcomes.filter((outcome) => 'result' in outcome)).toHaveLength(2);
  expect(withOutcomes(text, outcomes)).toBe(await played(campaign, text));
});

test('a fight is as it was after a reload', async () => {
  const files = { 'a.rip': extra('Guard') };
  const text = await played(
    new TestCampaign(files),
    fence('roll', 'enter 2 Guard', 'Guard 2 takes 2 wounds', 'initiative Guard, rolled 5 2') +
      fence('roll', 'next'),
  );
  const reloaded = new TestCampaign(files);
  expect((await reloaded.service.stage({ uri, text })).characters).toMatchObject([
    { name: 'Guard 1', wounds: 0, hasTurn: false },
    { name: 'Guard 2', wounds: 2, hasTurn: true },
  ]);
  expect(await played(reloaded, text)).toBe(text);
});

test('a cell whose result is damaged is reported, not applied and not rolled again', async () => {
  const campaign = new TestCampaign({ 'a.rip': BRAD });
  const text = (await played(campaign, fence('roll', 'Brad takes 2 wounds'))).replace('"seed"', '"sed"');
  expect(await campaign.service.runUnrolled({ uri, text }, undefined, NOBODY)).toMatchObject({
    text,
    findings: [{ code: 'unreadable-result' }],
  });
  expect(await woundsOf(campaign, text)).toEqual({ Brad: 0 });
});

test.each<[string, string | RegExp, string]>([
  ['has lost its closing line', /```\n$/, ''],
  ['has lost its opening line', '```result\n', ''],
  ['is cut short', /\{"v"[\s\S]*/, ''],
  ['has a damaged JSON line', '"seed"', '"sed"'],
  ['stands under prose', '```result', 'Ouch.\n\n```result'],
  ['stands under a heading', '```result', '## Ouch\n\n```result'],
  ['stands under a conflict marker', '```result', '<<<<<<< HEAD\n```result'],
])('a cell whose result %s is skipped by a run of all, and reported', async (_, from, to) => {
  const campaign = new TestCampaign({ 'a.rip': BRAD });
  const wounding = await played(campaign, fence('roll', 'Brad takes 2 wounds'));
  const text = fence('roll', 'd6') + wounding.replace(from, to);
  expect(await campaign.service.run({ uri, text, cells: [0, 1] }, NOBODY)).toMatchObject([
    { result: {} },
    { skipped: 'damaged' },
  ]);
  const { rolled, findings } = await campaign.service.runUnrolled({ uri, text }, undefined, NOBODY);
  expect(rolled).toBe(1);
  expect(findings.map(({ message }) => message).join()).toMatch(/damaged/);
  expect(await campaign.service.run({ uri, text, cells: [1] }, NOBODY)).toMatchObject([{ result: {} }]);
});

test('a result that has lost its opening line is reported', async () => {
  const wounding = await played(new TestCampaign({ 'a.rip': BRAD }), fence('roll', 'Brad takes 2 wounds'));
  const campaign = new TestCampaign({ 'a.rip': BRAD, 'a.adventure.md': wounding.replace('```result\n', '') });
  expect(await campaign.diagnostics('a.adventure.md')).toMatchObject([
    { code: 'unreadable-result', message: expect.stringContaining('opens it') },
  ]);
});

test('a result that would take its file past the limit is refused', async () => {
  const text = `${fence('roll', '1000d6')}\n${'x'.repeat(LIMITS.fileBytes - 1000)}`;
  const outcomes = await new TestCampaign({}).service.run({ uri, text, cells: [0] }, NOBODY);
  expect(outcomes).toEqual([
    { cell: 0, errors: [{ line: 0, message: expect.stringContaining('past 10 MB') }] },
  ]);
});

test('plain dice read no file', async () => {
  const campaign = new TestCampaign({ 'a.rip': BRAD, 'rollbook.json': '{}' });
  expect(await campaign.service.roll({ lines: '2d6 - 3', faces: [4, 5] }, NOBODY)).toMatchObject({
    lines: [{ value: '6' }],
  });
  expect(campaign.reads).toEqual([]);
});

test("a chip is rolled on the adventure's state, unless it would change it", async () => {
  const campaign = new TestCampaign({ 'a.rip': BRAD });
  const text = await played(campaign, fence('roll', 'let guards = 7'));
  const chip = (line: string) => campaign.service.quickRoll({ uri, text, line }, NOBODY);
  expect(await chip('guards + Brad.STR')).toMatchObject({ value: '10' });
  expect(await chip('Brad takes 1 wound')).toEqual({ act: true });
  expect(await chip('2d')).toHaveProperty('errors');
});

test.each([
  ['party tests AWR, ask', fence('roll', 'failed takes 1 wound'), true],
  ['Brad, Orc 1 test AWR', 'Then `roll: Orc 1 attacks passed`.', true],
  ['Orc tests AWR', fence('roll', 'Failed take 1 wound'), true],
  ['table Gas', `${fence('roll', 'failed takes 1 wound')}# Gas\n- \`roll: Orc tests END\``, true],
  ['party tests AWR', fence('roll', 'party takes 1 wound // failed'), false],
  ['odds party tests AWR', fence('roll', 'failed takes 1 wound'), false],
  ['Brad tests AWR', fence('roll', 'failed takes 1 wound'), true],
  ['table Gas', `${fence('roll', 'passed takes 1 wound')}# Gas\n- \`roll: Brad tests END\``, true],
  ['Brad tests AWR', '`roll: table Traps`', true],
  ['Brad tests AWR', fence('roll', 'Brad takes 1 wound'), false],
])('the chip %j beside %j needs a cell: %s', async (line, rest, needsCell) => {
  const traps = '# Traps\n- `roll: failed takes 1 wound`';
  const campaign = new TestCampaign({ 'a.rip': BRAD + extra('Orc'), 'traps.md': traps });
  const text = `${await played(campaign, fence('roll', 'enter 2 Orc'))}\n${rest}`;
  expect(await campaign.service.quickRoll({ uri, text, line }, NOBODY)).toHaveProperty(
    needsCell ? 'act' : 'value',
  );
});

test("a player's die is asked for, and giving up ends the run", async () => {
  const { service } = new TestCampaign({ 'a.rip': BRAD });
  const lines = 'Brad tests STR, ask';
  expect(await service.roll({ lines }, { ask: async () => 4 })).toMatchObject({
    lines: [{ data: { dice: [4] } }],
  });
  await expect(service.roll({ lines }, NOBODY)).rejects.toThrow(GivenUp);
});

test('Update Sheets writes wounds once, into the file or the cell that has the sheet', async () => {
  const campaign = new TestCampaign({ 'a.rip': extra('Orc') + BRAD });
  const mira = extra('Mira', 'Player: Bo');
  const text = await played(
    campaign,
    fence('rip', mira) + fence('roll', 'Brad takes 2 wounds', 'Mira takes 1 wound'),
  );
  campaign.service.setNotebook(uri, [{ uri: 'cell:0', language: 'rip', text: mira }]);
  const edits = new Map(
    (await campaign.service.updateSheets({ uri, text })).files.map((each) => [each.uri, each.edits]),
  );
  expect(applyEdits(mira, edits.get('cell:0') ?? [])).toContain('Wounds: 1');

  campaign.type('a.rip', applyEdits(extra('Orc') + BRAD, edits.get(uriOf('a.rip')) ?? []));
  expect(await woundsOf(campaign, '')).toEqual({ Brad: 2 });
  expect(await woundsOf(campaign, text)).toEqual({ Brad: 2, Mira: 1 });
});

test('Update Sheets keeps a sheet in its quote', async () => {
  const campaign = new TestCampaign({});
  const text = await played(
    campaign,
    `> ${fence('rip', BRAD).trim().replaceAll('\n', '\n> ')}\n\n${fence('roll', 'Brad takes 2 wounds')}`,
  );
  const [file] = (await campaign.service.updateSheets({ uri, text })).files;
  expect(applyEdits(text, file?.edits ?? [])).toMatch(/^> Wounds: 2\n> /m);
});

test('a file saved in format 1 still opens with its state of play', async () => {
  const text = readFileSync('test/fixtures/saved-v1.adventure.md', 'utf8');
  const campaign = new TestCampaign({ 'a.adventure.md': text });
  expect(await campaign.codes('a.adventure.md')).toEqual([]);
  expect(await campaign.service.stage({ uri, text })).toMatchObject({
    phase: 1,
    values: [{ name: 'gold', value: 100 }],
    characters: [
      { name: 'Brad', inParty: true },
      { name: 'Guard 1', hasTurn: true, notes: [expect.stringContaining('held')] },
      { name: 'Guard 2', wounds: 2 },
    ],
  });
});
