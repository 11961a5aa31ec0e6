import { expect, test } from 'vitest';
import { Evening } from './evening.ts';

test.each([
  ['the target is dead', 'Kim attacks Clerk, 3 times, rolled 8'],
  ['the attacker has lost the turn', 'initiative Kim, Thug\nKim attacks Thug, 3 times, rolled 1'],
  ['there is nothing left to try for', 'Kim attacks Thug, ki\nKim recovers, 3 times, rolled 1'],
  ['all of a group are dead', 'Kim, Clerk suffer strength 100, 3 times, rolled 90 90'],
  ['the first side is beaten', 'fight Clerk vs 20 Thug, 3 times'],
  ['the second side is beaten', 'fight 20 Thug vs Clerk, 3 times'],
])('a repeated line stops, and keeps what it rolled, when %s', async (_, lines) => {
  expect((await new Evening().data(lines)).results).toHaveLength(1);
});

test('a repeated trap goes on for those who are alive', async () => {
  const line = 'Clerk, Kim suffer strength 8, 3 times, rolled 8 2 2 2';
  const { dice, results } = await new Evening().data(line);
  expect(dice).toEqual([8, 2, 2, 2]);
  expect(results.at(-1).characters).toEqual([{ name: 'Kim', wounds: 0, state: 'unhurt' }]);
});

test('a repeated fight goes on against new copies', async () => {
  expect((await new Evening().data('fight 9 Thug vs 1 Clerk, 3 times')).results).toHaveLength(3);
});

test('a line that could never be repeated says why', async () => {
  expect(await new Evening().refusal('Kim attacks Thug, ki, 2 times, rolled 2')).toContain('exhausted');
});
