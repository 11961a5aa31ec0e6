import { expect, test } from 'vitest';
import { SeededDice } from '../../../server/src/core/dice/seeded.ts';

/** Pearson's test: draws from 0 to `kinds` − 1 stray from even shares by less than five deviations. */
function checkEven(kinds: number, draws: number, draw: (index: number) => number): void {
  const counts = new Map<number, number>();
  for (let index = 0; index < draws; index++) {
    const kind = draw(index);
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
  }
  expect([...counts.keys()].sort((a, b) => a - b)).toEqual(Array.from({ length: kinds }, (_, kind) => kind));
  const share = draws / kinds;
  const stray = [...counts.values()].reduce((sum, count) => sum + (count - share) ** 2 / share, 0);
  expect(Math.abs(stray - (kinds - 1))).toBeLessThan(5 * Math.sqrt(2 * (kinds - 1)));
}

test.each([2, 3, 4, 6, 8, 10, 12, 20, 100, 1000])('each face of a d%d is as likely', (sides) => {
  const dice = new SeededDice('fair');
  checkEven(sides, 200_000, () => dice.face(sides) - 1);
});

test('the largest die is even in its high digits and its low ones', () => {
  const dice = new SeededDice('fair');
  checkEven(100, 200_000, () => Math.floor((dice.face(1_000_000) - 1) / 10_000));
  checkEven(100, 200_000, () => dice.face(1_000_000) % 100);
});

test('a die does not depend on the two before it', () => {
  const dice = new SeededDice('fair');
  checkEven(216, 200_000, () => 36 * (dice.face(6) - 1) + 6 * (dice.face(6) - 1) + dice.face(6) - 1);
});

test.each([
  ['numbers', (index: number) => index],
  ['words', (index: number) => `seed ${index}`],
])('neighboring seeds that are %s start unrelated', (_, seed) => {
  const first = (index: number): number => new SeededDice(seed(index)).face(6) - 1;
  checkEven(36, 20_000, (index) => 6 * first(2 * index) + first(2 * index + 1));
});

test('the same seed falls the same way', () => {
  const faces = (dice: SeededDice): number[] => Array.from({ length: 20 }, () => dice.face(20));
  expect(faces(new SeededDice('a'))).toEqual(faces(new SeededDice('a')));
  expect(faces(new SeededDice('a'))).not.toEqual(faces(new SeededDice('b')));
});
