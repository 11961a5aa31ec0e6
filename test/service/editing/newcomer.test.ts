import { expect, test } from 'vitest';
import { applyEdits } from '../../../server/src/core/edits.ts';
import type { CodeAction } from '../../../server/src/service/features/code-actions.ts';
import { Desk } from './support.ts';

async function actionsAt(file: string, marked: string): Promise<CodeAction[]> {
  const { editing, uri, cursor } = new Desk({ [file]: marked });
  return (await editing.codeActions(uri, { start: cursor, end: cursor })) ?? [];
}

const SKILLS = '# A\nBudget: none\nSkills:\n  ';
const GEAR = '# A\nBudget: none\nGear:\n  ';

test.each([
  ['a.rip', '', 'Name: Tom', '# Tom'],
  ['a.rip', SKILLS, 'Riding (3)', 'Riding-3'],
  ['a.rip', SKILLS, 'Archery 4', 'Firing(bow) 4'],
  ['a.rip', SKILLS, 'Swordsmanship-3', 'Melee(sword)-3'],
  ['a.rip', GEAR, 'Katana', 'Katana (as Sword (1h))'],
  ['a.rip', GEAR, 'Sword (1h)Shield', 'Sword (1h), Shield'],
  ['a.rip', GEAR, 'Long bowChainmail', 'Long bow, Chainmail'],
  ['a.streed', SKILLS, 'Karate 2', 'Brawl 2'],
  ['a.streed', SKILLS, 'Hacking 2', 'Gridrun 2'],
  ['a.streed', GEAR, 'Old katana', 'Old katana (as Sword)'],
])('in %s, the first fix after %j turns %s into %s', async (file, above, typed, meant) => {
  const [first] = await actionsAt(file, `${above}‸${typed}`);
  expect(applyEdits(above + typed, first?.edits ?? [])).toBe(above + meant);
  expect(above === '' ? [] : await actionsAt(file, `${above}‸${meant}`)).toEqual([]);
});

test('repairs come before the ways of setting a rule aside, and none comes twice', async () => {
  const titles = async (text: string): Promise<string[]> =>
    (await actionsAt('a.streed', text)).map(({ title }) => title);
  const fresh = await titles('# ‸Lee');
  expect(fresh.map((title) => title.startsWith('Add '))).toEqual([
    true,
    true,
    ...fresh.slice(2).map(() => false),
  ]);
  const overspent = await titles('# ‸Lee\nSkills:\n  Brawl 7\n  Melee 7\n  Drive 7');
  expect(overspent.filter((title) => title === 'Lift the creation rules')).toHaveLength(1);
});

test('a skill that Streed lacks is told which there are', async () => {
  const desk = new Desk({ 'a.streed': `${SKILLS}Juggling 2` });
  const found = await desk.diagnostics('a.streed');
  expect(found.map(({ message }) => message).join()).toMatch(/Academics, Acrobatics, .* and Tutorial/);
});
