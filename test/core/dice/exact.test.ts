import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Distribution } from '../../../server/src/core/dice/distribution.ts';
import { exactDistribution } from '../../../server/src/core/dice/exact.ts';
import { sampler } from '../../../server/src/core/dice/sample.ts';
import { parsed, refusalOf, resolve } from './helpers.ts';

function exact(text: string): Distribution {
  const distribution = exactDistribution(parsed(text), resolve);
  if (!distribution) throw new Error(`${text} is out of reach.`);
  return distribution;
}

test.each([
  ['4d6kh3', 12.244599, 12, 0.616512],
  ['20d10kh5', 45.190597, 45, 0.639829],
  ['100d6kh50', 248.009553, 248, 0.547445],
  ['2d6ro<=2', 8.333333, 8, 0.666667],
  ['(1d4)d6', 8.75, 9, 0.491127],
  ['floor(3d6/2)', 5, 5, 0.625],
  ['d6!', 4.2, 13, 1 / 36],
  ['d6!p', 4, 7, 5 / 36],
  ['d6r<3', 4.5, 6, 1 / 4],
  ['d66', 38.5, 61, 1 / 6],
  ['4dF', 0, 4, 1 / 81],
  ['10d10 count >= 8', 3, 1, 1 - 0.7 ** 10],
  ['d10! count >= 8', 1 / 3, 2, 0.03],
  ['2d6!kh1', 161 / 36, 6, 11 / 36],
  ['2d6 >= 7', 7 / 12, 1, 7 / 12],
  ['0d6', 0, 0, 1],
])('%s has the mean %d, and reaches %d with the chance %d', (text, mean, least, chance) => {
  expect(exact(text).mean).toBeCloseTo(mean, 6);
  expect(exact(text).atLeast(least)).toBeCloseTo(chance, 6);
});

test('the open-ended die gives the chances of a RIP test', () => {
  const chances = [1 / 18, 1 / 12, 1 / 6, 1 / 3, 1 / 2, 2 / 3, 5 / 6, 11 / 12, 17 / 18, 35 / 36];
  chances.forEach((chance, index) => {
    expect(exact(`d6o + ${index - 1} >= 7`).mean).toBeCloseTo(chance, 12);
  });
});

test.each([
  ['1000d6', 3500, Math.sqrt(35_000 / 12)],
  ['10000d6', 35_000, Math.sqrt(350_000 / 12)],
  ['100d1000', 50_050, Math.sqrt(99_999_900 / 12)],
  ['1000d6 - 1000d6', 0, Math.sqrt(70_000 / 12)],
  ['10000d10 count >= 8', 3000, Math.sqrt(2100)],
  ['10000d6kh3', 18, 0],
])('%s has the mean %d and the deviation %d', (text, mean, sd) => {
  expect(exact(text).mean).toBeCloseTo(mean, 6);
  expect(exact(text).sd).toBeCloseTo(sd, 6);
  expect(exact(text).atLeast(-Infinity)).toBeCloseTo(1, 9);
});

test.each([
  ['300d6', 1800, 6 ** -300],
  ['300d6', 1799, 301 * 6 ** -300],
  ['100d6ro1', 600, (7 / 36) ** 100],
  ['100d6kl50', 300, 6 ** -100],
  ['-100d6kh50', -50, 6 ** -100],
])('the far tail of %s, from %d, keeps its digits', (text, least, chance) => {
  expect(exact(text).atLeast(least) / chance).toBeCloseTo(1, 10);
});

test('a sum too wide for floating point still rises and falls evenly', () => {
  const chances = exact('1000d6')
    .entries()
    .map(([, chance]) => chance);
  const rising = chances.slice(0, chances.length / 2);
  expect(rising).toEqual(rising.toSorted((a, b) => a - b));
  expect(chances).toEqual(chances.toReversed());
});

test('only endless dice leave a chance unresolved', () => {
  expect(exact('4d6r1kh3 + d66').unresolved).toBe(0);
  for (const text of ['10d10!', '4d6!kh3', '4d6!!kh3', 'd6o * 2']) {
    expect(exact(text).unresolved).toBeGreaterThan(0);
    expect(exact(text).unresolved).toBeLessThan(1e-12);
  }
});

test('equal fractions are one value', () => {
  expect(exact('d6/3 + d6/3').entries()).toHaveLength(11);
  expect(exact('d6/17 + 2/17 = 5/17').mean).toBeCloseTo(1 / 6, 12);
});

test.each([
  '10000d1000000',
  '5000d1000kh2500',
  'd1000000!',
  'd1000!>1',
  'd10000*d10000',
  '(d10000)d(d1000)',
  `d6${'!>5'.repeat(50)}`,
  '4d6kh3r1kh2',
])('%s is out of reach', (text) => {
  expect(exactDistribution(parsed(text), resolve)).toBeUndefined();
});

test.each(['d6/(d6-1)', '(d4-2)d6', '(d3/2)d6', 'd(d4)!'])(
  '%s is refused, as some rolls would be',
  (text) => {
    expect(refusalOf(() => exact(text)).code).toBe('impossible');
  },
);

/** Rolls in every way that the faces can fall. */
function enumerated(text: string): Distribution {
  const sample = sampler(parsed(text), resolve);
  const entries: [number, number][] = [];
  const path: { face: number; sides: number }[] = [];
  do {
    let next = 0;
    const total = sample({
      face(sides) {
        const step = path[next] ?? { face: 1, sides };
        path[next++] = step;
        return step.face;
      },
    });
    entries.push([total, path.reduce((chance, { sides }) => chance / sides, 1)]);
    while (path.length > 0 && path.at(-1)?.face === path.at(-1)?.sides) path.pop();
    const last = path.at(-1);
    if (last) last.face++;
  } while (path.length > 0);
  return Distribution.of(entries);
}

test('finite dice match a count of every way that they can fall', () => {
  const each = fc.constantFrom('', '', 'min2', 'max2', 'ro1');
  const selection = fc.constantFrom('', 'kh1', 'kh2', 'kl2', 'dh1', 'dl1', 'dh1dl1', 'kh3kl2', 'kh0');
  const pool = fc.tuple(
    fc.constantFrom('0', '1', '2', '3', '4', '(d3)'),
    fc.constantFrom('d3', 'd4', 'dF'),
    each,
    selection,
    fc.constantFrom('', '', 'min1', 'ro>=1'),
    fc.constantFrom('', '', ' count >= 2', ' count != 1'),
    fc.constantFrom('', ' - d2', ' / d3', ' * 100 + d2', ' > d2'),
  );
  fc.assert(
    fc.property(pool, (parts) => {
      const text = parts.join('');
      const expected = enumerated(text).entries();
      expect(exact(text).entries()).toEqual(
        expected.map(([value, chance]) => [value, expect.closeTo(chance, 11)]),
      );
    }),
    { seed: 1, numRuns: 150 },
  );
});
