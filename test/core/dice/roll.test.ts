import { describe, expect, test } from 'vitest';
import { rollExpression } from '../../../server/src/core/dice/roll.ts';
import { sampler } from '../../../server/src/core/dice/sample.ts';
import { SeededDice } from '../../../server/src/core/dice/seeded.ts';
import { describeRoll, describeTarget } from '../../../server/src/core/report/expression.ts';
import type { Part } from '../../../server/src/core/report/report.ts';
import { parsed, refusalOf, resolve, rollWith } from './helpers.ts';

type Case = [text: string, faces: number[], total: number];

function check(text: string, faces: number[], total: number): void {
  expect(rollWith(text, faces).total).toBe(total);
}

describe('totals', () => {
  test.each<Case>([
    ['2d6 - 3', [4, 5], 6],
    ['d6−2', [5], 3],
    ['D4+D10', [3, 7], 10],
    ['d6 – 2', [5], 3],
    ['d6\u00a0+\u202f2', [5], 7],
    ['3d6 x 10', [1, 2, 3], 60],
    ['3d6x10', [1, 2, 3], 60],
    ['d6 × 1,000', [2], 2000],
    ['d6 ÷ 2', [3], 1.5],
    ['d6 x guards', [2], 6],
    ['guards x 10', [], 30],
  ])('as typed or pasted: %s with %j is %d', check);

  test.each<Case>([
    ['d%', [100], 100],
    ['4dF', [1, 2, 3, 3], 1],
    ['4dfkh2', [1, 2, 3, 3], 2],
    ['0d6', [], 0],
    ['(d4)d6', [2, 5, 6], 11],
    ['(guards)d(Stealth)', [4, 4, 1], 9],
    ['d66', [3, 5], 35],
    ['2d66', [1, 2, 6, 6], 78],
    ['d(66)', [40], 40],
    ['d666', [400], 400],
    ['d6o', [6, 6, 2], 9],
    ['d6o', [1, 5], 1],
    ['2d6okh1', [6, 5, 4], 8],
  ])('kinds of dice: %s with %j is %d', check);

  test.each<Case>([
    ['4d6kh3', [3, 1, 6, 3], 12],
    ['4d6k3', [3, 3, 3, 3], 9],
    ['2d20KL', [15, 4], 4],
    ['5d6dh1dl1', [1, 2, 3, 4, 6], 9],
    ['12d6kh2', [1, 6, 1, 2, 2, 5, 3, 3, 4, 1, 1, 2], 11],
    ['12d6dl1kl1', [1, 6, 3, 2, 2, 5, 3, 3, 4, 4, 4, 2], 2],
    ['3d6min2max5', [1, 6, 3], 10],
    ['2d6!', [6, 2, 6, 1], 15],
    ['d10!>=9', [9, 10, 8], 27],
    ['d6!-1', [3], 2],
    ['d6!p', [6, 6, 1], 11],
    ['2d6!kh1', [6, 2, 3], 6],
    ['2d6!!kh1', [6, 2, 3], 9],
    ['2d6kl1!', [6, 2], 2],
    ['d6r1', [1, 1, 4], 4],
    ['d6r=1', [1, 4], 4],
    ['d6r<3', [2, 1, 3], 3],
    ['2d6ro≤2', [2, 5, 1], 6],
    ['d6ro<=6', [6, 1], 1],
    ['dFr=-1', [1, 3], 1],
    ['d6r1!', [1, 6, 1], 7],
    ['d6!r1', [6, 1, 6], 12],
    ['4d10 count >= 8', [8, 7, 10, 1], 2],
    ['2d10! count > guards + 1', [10, 3, 4], 3],
    ['3d6kh2count!=6', [6, 1, 2], 1],
  ])('modifiers: %s with %j is %d', check);

  test.each<Case>([
    ['7/2', [], 3.5],
    ['2+3*4-6/2', [], 11],
    ['10-2-3', [], 5],
    ['-(2+3)*2', [], -10],
    ['-0*3', [], 0],
    ['+2', [], 2],
    ['0.1+0.2', [], 0.3],
    ['floor(1/49*49)', [], 1],
    ['floor(-7/2)', [], -4],
    ['ceil(-1/2)', [], 0],
    ['round(5/2)', [], 3],
    ['ROUND (-5/2)', [], -2],
    ['abs(d6-d6)', [1, 5], 4],
    ['max(1,100)', [], 100],
    ['min(d6, 4, d8)', [5, 2], 2],
    ['guards-d4', [1], 2],
    ['Brad.Stealth-1', [], 3],
  ])('arithmetic: %s with %j is %d', check);

  test('a sum may be as long as a line', () => check(Array(100_000).fill('1').join('+'), [], 100_000));
});

test.each([
  ['2d6+1 >= 7', [3, 3], true],
  ['2d6+1 > 7', [3, 3], false],
  ['2d6 ≤ 6', [3, 3], true],
  ['d6 < d8', [3, 3], false],
  ['d6 = 3', [3], true],
  ['d6 != 3', [3], false],
  ['3d6! >= 12', [6, 1, 1, 4], true],
  ['2d10 count ≥ 8 >= 2', [8, 7], false],
])('%s with %j is %s', (text, faces, success) => {
  expect(rollWith(text, faces).success).toBe(success);
});

test('every face is given in the order in which it fell', () => {
  expect(rollWith('(d2)dF + d66 + 2d6r1kh1', [2, 1, 3, 4, 5, 1, 2, 6]).faces).toEqual([
    2, -1, 1, 4, 5, 1, 2, 6,
  ]);
});

test.each([
  ['d6/none', 'impossible', 'divides by zero'],
  ['(7/2)d6', 'impossible', 'floor'],
  ['(none-1)d6', 'impossible', 'max(0'],
  ['d(none)', 'impossible', '0 sides'],
  ['d(guards-2)!', 'impossible', 'never ends'],
  ['(10001)d6', 'limit', '10,000 dice'],
  ['(6000)d6 + (6000)d6', 'limit', '10,000 dice'],
  ['9999d6!', 'limit', '10,000 dice'],
  ['100d1000000r<1000000', 'limit', '10,000 dice'],
  ['d(1000001)', 'limit', '1,000,000 sides'],
  ['99999999*99999999', 'limit', 'too large'],
  ['ghosts', 'unknown-name', 'ghosts'],
])('%s is refused when rolled or sampled', (text, code, words) => {
  const dice = new SeededDice(1);
  const refusal = { code, message: expect.stringContaining(words) };
  expect(refusalOf(() => rollExpression(parsed(text), dice, resolve))).toMatchObject(refusal);
  expect(refusalOf(() => sampler(parsed(text), resolve)(dice))).toMatchObject(refusal);
});

test('the limit on dice holds for each sample by itself', () => {
  const sample = sampler(parsed('10000d1'), resolve);
  const dice = new SeededDice(1);
  expect([sample(dice), sample(dice)]).toEqual([10_000, 10_000]);
});

function shown(part: Part): string {
  if (typeof part === 'string') return part;
  return `[${part.f.map((face, index) => (part.x?.includes(index) ? `~${face}` : face)).join(' ')}]`;
}

test.each([
  ['2d6 - 3', [4, 5], '[4 5] − 3'],
  ['4d6kh3*10', [3, 1, 6, 3], '[3 ~1 6 3] × 10'],
  ['2d6r1', [1, 2, 3], '[~1 2 3]'],
  ['2d6!!kl1', [6, 2, 3], '[~6 2 ~3]'],
  ['d6o + Brad.Stealth >= 7', [6, 2], '[6 2] (counts as 6) + 4 (Brad.Stealth) ≥ 7'],
  ['d66', [6, 2], '[6 2]'],
  ['3d10 count >= 8', [8, 7, 10], '[8 ~7 10] (2 dice ≥ 8)'],
  ['(d4)d6', [2, 5, 6], '( [2] )d6: [5 6]'],
  ['max(1, floor(d6/2))', [5], 'max(1, floor( [5] / 2))'],
  ['d6 > d6+1', [5, 2], '[5] > [2] + 1 = 3'],
  ['2dF', [1, 2], '[-1 0]'],
  ['0d6', [], 'no dice'],
])('%s with %j reads %s', (text, faces, words) => {
  const rolled = rollWith(text, faces);
  expect([...describeRoll(rolled), ...describeTarget(rolled)].map(shown).join(' ')).toBe(words);
});
