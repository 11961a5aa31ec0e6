import { expect, test } from 'vitest';
import { applyEdits } from '../../../server/src/core/edits.ts';
import { extra, fence } from '../campaign.ts';
import { A, Desk, roll } from './support.ts';

async function offered(text: string, trigger?: string): Promise<string[]> {
  const desk = new Desk({ [A]: text });
  return ((await desk.editing.completion(desk.uri, desk.cursor, trigger)) ?? []).map(({ label }) => label);
}

test.each([
  ['‸', ['Brad', 'party', 'guards', 'enter', 'table', 'odds'], ['attacks']],
  ['Brad ‸', ['attacks', 'casts', 'takes 2 wounds', 'loses 2 STR'], ['recovers', 'enter', 'ask']],
  ['Kim ‸', ['attacks', 'recovers'], ['casts']],
  ['Hit: Orc C‸', ['Orc Chief', 'casts'], ['Brad']],
  ['odds ‸', ['fight', 'Brad'], ['status', 'odds']],
  ['Brad attacks ‸', ['Orc', 'Mira'], ['Kim', 'party']],
  ['Brad attacks Orc with ‸', ['Broadsword', 'Knife', 'Fist'], ['Crossbow']],
  ['Brad attacks Orc, ‸', ['parry', 'dodge', 'ask'], ['ki', 'on d10', '3 samples', 'parry with shield']],
  ['Brad attacks Orc, parry, ‸', ['stationary'], ['parry', 'dodge']],
  ['Mira attacks Orc with crossbow, ‸', ['dodge', 'snap shot'], ['parry']],
  ['Kim tests Senses, ‸', ['on d10'], ['no stress', 'vs']],
  ['Kim tests Senses+‸', ['Chemistry'], ['STR']],
  ['odds 2d6, ‸', ['3 samples'], ['ask', 'Brad']],
  ['2d6 ‸', ['3 times'], ['attacks', 'Brad']],
  ['party ‸', ['is', 'tests', 'rests 10 minutes'], ['enter']],
  ['party tests AWR ‸', ['vs'], ['attacks']],
  ['2d6, ‸', ['ask'], ['odds', '>= 7']],
  ['let x = ‸', ['d6', 'd6o', 'floor()'], []],
  ['4d6‸', [], ['4d6kh3']],
  ['4d6k‸', ['4d6kh3', '4d6kl1'], ['4d6r1']],
  ['10d10 ‸', ['count >= 8', '>= 7'], []],
  ['d20 ‸', ['>= 7'], ['count >= 8']],
  ['Kim tests Senses ‸', ['on d10'], ['3 samples']],
  ['Kim tests Senses on ‸', ['d4', 'd12'], []],
  ['Mira casts Heal ‸', ['on'], ['Brad']],
  ['Mira casts ‸', ['Heal'], ['Stealth']],
  ['d6o + Brad.‸', ['STR', 'Stealth'], ['guards']],
  ['d6 + gu‸', ['guards'], ['Brad']],
  ['fight party ‸', ['vs'], ['attacks']],
  ['fight party vs 3 ‸', ['Orc'], ['party', 'ask']],
  ['enter guards ‸', ['Orc'], ['party']],
  ['balance party vs Orc Chief, N ‸', ['Orc'], ['party']],
  ['table ‸', ['Weather'], ['Weather (d6)']],
  ['table Weather, column ‸', ['Day', 'Night'], ['Weather']],
  ['Brad rests 3 ‸', ['days'], ['Brad']],
  ['Brad attacks Orc, rolled 4 for ‸', ['hit', 'damage'], []],
  ['Brad attacks Orc // ‸', [], ['parry', 'with']],
])('%s', async (line, wanted, unwanted) => {
  const labels = await offered(roll(line, 'let guards = d4'));
  expect(labels).toEqual(expect.arrayContaining(wanted));
  expect(labels.filter((label) => unwanted.includes(label))).toEqual([]);
});

const ODD_NAMES = fence('rip', extra('Man at Arms'));

test.each([
  [roll('Brad attacks Orc C‸'), 'Orc Chief', 'Brad attacks Orc Chief\n'],
  [roll('Brad attacks "Orc C‸"'), 'Orc Chief', 'Brad attacks Orc Chief\n'],
  [roll('Brad attacks M‸') + ODD_NAMES, 'Man at Arms', 'Brad attacks "Man at Arms"\n'],
  [roll('Brad attacks Orc pa‸'), 'parry', 'Brad attacks Orc, parry\n'],
  [roll('Brad tests Ste‸lth -1'), 'Stealth', 'Brad tests Stealth -1\n'],
  ['> ```roll\n> Brad attacks O‸\n> ```\n', 'Orc', '> Brad attacks Orc\n'],
  ['Then `roll: Brad tests ‸` to hide.', 'Stealth', '`roll: Brad tests Stealth` to'],
  ['Unclosed, `dice: table W‸', 'Weather', '`dice: table Weather'],
  [fence('rip', extra('Elf', 'Skills:', '  Stea‸')), 'Stealth', '  Stealth-'],
  [fence('rip', '# Elf', 'Like: ‸'), 'Orc Chief', 'Like: Orc Chief\n'],
])('writes in %j', async (text, label, written) => {
  const desk = new Desk({ [A]: text });
  const all = await desk.editing.completion(desk.uri, desk.cursor);
  const edits = all
    ?.filter((each) => each.label === label)
    .flatMap((each) => [...each.edits, { ...each.range, text: each.insert ?? label }]);
  expect(applyEdits(desk.text(), edits ?? [])).toContain(written);
});

test.each([
  ['Brad attacks Orc with ‸', 'Broadsword', 'to hit +5, damage S:3'],
  ['Brad tests ‸', 'Stealth', '4'],
  ['Orc attacks ‸', 'Brad', 'RIP, Anna'],
])('%s gives the figures', async (line, label, detail) => {
  const desk = new Desk({ [A]: roll(line) });
  expect(await desk.editing.completion(desk.uri, desk.cursor)).toContainEqual(
    expect.objectContaining({ label, detail }),
  );
});

test('knows the copies that are on stage, and their wounds', async () => {
  const desk = new Desk({ [A]: roll('enter 2 Orc', 'Orc 2 takes 1 wound') });
  await desk.play();
  desk.type(A, `${roll('Brad attacks Orc ')}\n${desk.text()}`);
  const all = await desk.editing.completion(desk.uri, { line: 1, character: 17 });
  expect(all).toContainEqual(expect.objectContaining({ label: 'Orc 2', detail: 'RIP, 1 wound' }));
});

test('keeps quiet in prose, and while a sheet is being indented', async () => {
  expect(await offered(`Brad ‸\n\n${roll('d6')}`)).toEqual([]);
  expect(await offered('`roll: d4` then ‸')).toEqual([]);
  expect(await offered(fence('rip', '# Elf', 'Skills:', '  ‸'), ' ')).toEqual([]);
});
