import { expect, it } from 'vitest';
import { formatSheet } from '../../../server/src/core/sheet/format.ts';
import { blankSheet, generateSheets, type Order } from '../../../server/src/core/sheet/generate.ts';
import { type Reader, rip, streed } from './harness.ts';

function generated(reader: Reader<unknown>, order: Partial<Order>): string {
  return generateSheets(reader.rules, reader.settings, { seed: 1, ...order });
}

it.each<[string, Reader<unknown>, number | undefined]>([
  ...[undefined, 0, 1, 2, 3, 5, 10, 19, 33, 100, 1000].map(
    (budget): [string, Reader<unknown>, number | undefined] => ['RIP', rip, budget],
  ),
  ...[undefined, 8, 25, 40].map((budget): [string, Reader<unknown>, number | undefined] => [
    'Streed',
    streed,
    budget,
  ]),
  [
    'RIP with low caps',
    rip.with({ budget: 30, skillCap: 3, abilityCap: 3, mindCap: 3, weapons: ['Sword (STR 5)'] }),
    undefined,
  ],
  ['Streed with few skills', streed.with({ skillCount: 3, skillPoints: 9, skillCap: 3 }), undefined],
])('makes tidy %s characters with nothing wrong or unspent (%#)', (_, reader, budget) => {
  const reviews = reader.all(generated(reader, { budget, count: 60 })).map(({ review }) => review);
  expect(reviews).toHaveLength(60);
  expect(reviews.flatMap(({ problems }) => problems.map(({ message }) => message))).toEqual([]);
  expect(reviews.flatMap(({ sheet }) => formatSheet(sheet))).toEqual([]);
});

it('gives an archer a bow and the skill for it', () => {
  for (const seed of [1, 2, 3, 4, 5]) {
    const { weapons, skills } = rip.character(generated(rip, { seed, role: 'Archer' }));
    expect(weapons[0]?.family).toBe('bow');
    expect(
      skills.find(({ specializations }) => specializations.includes('bow'))?.level,
    ).toBeGreaterThanOrEqual(4);
  }
});

it('goes by the seed', () => {
  expect(generated(rip, { seed: 'a' })).toBe(generated(rip, { seed: 'a' }));
  expect(generated(rip, { seed: 'a' })).not.toBe(generated(rip, { seed: 'b' }));
});

it('never repeats a name, or takes one in use', () => {
  const names = generated(streed, { count: 1000, name: 'Kim', taken: ['ADA'] }).match(/^# .*/gm);
  expect(new Set(names).size).toBe(1000);
  expect(names?.[0]).toBe('# Kim');
  expect(names).not.toContain('# Ada');
});

it.each<[Reader<unknown>, Partial<Order>, string]>([
  [rip, { role: 'archr' }, 'Did you mean archer?'],
  [rip, { budget: -1 }, 'whole number from 0'],
  [rip, { count: 1e9 }, 'The count can be at most 100000.'],
  [rip, { count: 0 }, 'whole number from 1'],
  [streed, { budget: 7 }, '8 or more'],
])('refuses what cannot be made (%#)', (reader, order, words) =>
  expect(() => generated(reader, order)).toThrow(words),
);

it.each([rip, streed])('makes a blank sheet with nothing wrong (%#)', (reader) => {
  expect(reader.last(blankSheet(reader.rules, 'Old Tom'))).toMatchObject({
    character: { name: 'Old Tom' },
    problems: [],
  });
});
