import { describe, expect, test } from 'vitest';
import { applyEdits } from '../../../server/src/core/edits.ts';
import { extra, uriOf } from '../../service/campaign.ts';
import { Evening } from './evening.ts';

const ANN = extra('Ann', 'Player: Anna');
const FILES = { 'ann.rip': ANN, 'rat.rip': extra('Rat') };

const updates = ({ campaign, text }: Evening) =>
  campaign.service.updateSheets({ uri: uriOf('evening.adventure.md'), text });

async function updateAnn(evening: Evening, sheet = ANN): Promise<string> {
  const updated = applyEdits(sheet, (await updates(evening)).files[0]?.edits ?? []);
  await evening.campaign.change({ 'ann.rip': updated });
  return updated;
}

test('the stage says which results a sheet has taken in', async () => {
  const evening = new Evening(FILES);
  const { id } = await evening.play('Ann, Rat take 3 wounds');
  expect((await evening.stage()).takenIn).toEqual([]);
  await updateAnn(evening);
  await evening.play('Ann takes 1 wound');
  expect((await evening.stage()).takenIn).toEqual([{ id, sheets: ['Ann'] }]);
});

describe('Correct after Update Sheets', () => {
  const refusal = (words: string) => ({ errors: [{ message: expect.stringContaining(words) }] });
  const LATER = refusal("Ann's sheet has taken in later results");

  test.each([
    ['Ann tests STR', 'Ann tests STR +1', LATER],
    ['d6 + Ann.STR', 'd6 + Ann.STR + 1', LATER],
    ['Rat tests STR', 'Ann tests STR', LATER],
    ['Ann takes 1 wound', 'Rat takes 1 wound', refusal("Ann's sheet has taken this result in")],
    ['Rat tests STR', 'Rat tests STR +1', { result: { place: 1 } }],
  ])('%s, as %s', async (line, edited, outcome) => {
    const evening = new Evening(FILES);
    const { id } = await evening.play(line);
    await evening.play('Ann takes 8 wounds');
    await updateAnn(evening);
    evening.text = evening.text.replace(line, edited);
    expect(await evening.run([0], id)).toMatchObject([outcome]);
  });

  test('is allowed where the sheet took in only earlier results', async () => {
    const evening = new Evening(FILES);
    await evening.play('Ann takes 1 wound');
    const { id } = await evening.play('Ann tests STR');
    await updateAnn(evening);
    expect(await evening.run([1], id)).toMatchObject([{ result: { id } }]);
  });
});

test('each play of an adventure counts, even with the same seed', async () => {
  let sheet = ANN;
  const seeds = new Set<string>();
  for (const wounds of [1, 2, 3]) {
    const evening = new Evening({ 'ann.rip': sheet });
    seeds.add((await evening.play('Ann takes 1 wound')).seed);
    sheet = await updateAnn(evening, sheet);
    expect(sheet).toContain(`Wounds: ${wounds}`);
  }
  expect(seeds.size).toBe(1);
});

describe('Update Sheets says why it left out a result', () => {
  test.each<[string, Record<string, string | undefined>, [string, string]?]>([
    ['Rat is no longer in this adventure', { 'rat.rip': undefined }],
    ['Rat is defined in rat.rip and twin.rip', { 'twin.rip': extra('Rat') }],
    ['Ann is defined in ann.rip and twin.rip', { 'twin.rip': ANN }],
    ['has a damaged JSON line', {}, ['"seed"', '"sed"']],
    ['is under no roll cell', {}, ['```result', 'Ouch.\n\n```result']],
  ])('%s', async (reason, files, [from, to] = ['', '']) => {
    const evening = new Evening(FILES);
    await evening.play('Ann, Rat take 1 wound');
    await evening.campaign.change(files);
    evening.text = evening.text.replace(from, to);
    expect(await updates(evening)).toEqual({ files: [], leftOut: [expect.stringContaining(reason)] });
  });
});

test("the mark on a copy's result names the files that both define its sheet", async () => {
  const evening = new Evening(FILES);
  await evening.play('enter 1 Rat');
  await evening.campaign.change({ 'twin.rip': extra('Rat') });
  expect((await evening.stage()).marks[0]?.message).toMatch(/^Rat is defined in rat.rip and twin.rip, so/);
});

test('two plays with one seed both count if they went differently, though no sheet was updated between', async () => {
  const evenings = [new Evening(FILES), new Evening(FILES)];
  for (const [at, evening] of evenings.entries()) {
    await evening.play(`let blow = ${at + 1}`);
    await evening.play('Ann takes blow wounds');
  }
  let sheet = ANN;
  for (const evening of evenings) {
    await evening.campaign.change({ 'ann.rip': sheet });
    sheet = await updateAnn(evening, sheet);
  }
  expect(sheet).toContain('Wounds: 3');
});
