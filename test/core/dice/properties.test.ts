import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boundsOf } from '../../../server/src/core/dice/bounds.ts';
import { checkExpression } from '../../../server/src/core/dice/check.ts';
import { exactDistribution } from '../../../server/src/core/dice/exact.ts';
import { parseExpression } from '../../../server/src/core/dice/parse.ts';
import { rollExpression } from '../../../server/src/core/dice/roll.ts';
import { sampler } from '../../../server/src/core/dice/sample.ts';
import { SeededDice } from '../../../server/src/core/dice/seeded.ts';
import { Refusal } from '../../../server/src/core/problem.ts';
import { describeRoll } from '../../../server/src/core/report/expression.ts';
import { parsed, resolve } from './helpers.ts';

const oneOf = (words: string): fc.Arbitrary<string> => fc.constantFrom(...words.split('|'));
const joined = (...parts: fc.Arbitrary<string>[]): fc.Arbitrary<string> =>
  fc.tuple(...parts).map((words) => words.join(''));

const modifier = oneOf('||||kh2|kl1|dh1|dl1|min2|max3|!|!>=4|!1|!!|!p|r1|r<3|ro<=2');
const pool = joined(
  oneOf('|2|3|5|11|(d3)|(guards)'),
  oneOf('d4|d6|d10|dF|d66|d6o|d(d2+4)'),
  modifier,
  modifier,
  modifier,
  oneOf('|||| count >= 3| count = 1'),
).filter((text) => parseExpression(text.replace('(d2+4)', '5')).problems.length === 0);
const operand = fc.oneof(pool, oneOf('2|0.5|guards|d4'));
const term = fc.oneof(
  pool,
  joined(pool, oneOf(' + | - | * '), operand),
  joined(oneOf('floor(|ceil(|round(|abs(|-('), pool, oneOf('/2)|/d3)| - 5)')),
  joined(oneOf('min(|max('), pool, oneOf(', '), operand, oneOf(')')),
);
const expression = fc.oneof(term, term, joined(term, oneOf(' >= | < | = '), operand));

test('exact odds agree with the roller', () => {
  const samples = 5000;
  fc.assert(
    fc.property(expression, (text) => {
      const exact = exactDistribution(parsed(text), resolve);
      fc.pre(exact !== undefined);
      const sample = sampler(parsed(text), resolve);
      const dice = new SeededDice(text);
      const rolled = Float64Array.from({ length: samples }, () => sample(dice)).sort();
      let chance = 0;
      let seen = 0;
      let gap = 0;
      for (const [value, share] of exact.entries()) {
        chance += share;
        while (rolled[seen] === value) seen++;
        gap = Math.max(gap, Math.abs(chance - seen / samples));
      }
      expect(seen).toBe(samples);
      expect(chance).toBeCloseTo(1, 9);
      // Fair samples stray further than this once in 100,000 tries (Kolmogorov–Smirnov).
      expect(gap).toBeLessThan(2.5 / Math.sqrt(samples));
    }),
    { seed: 1, numRuns: 120 },
  );
}, 30_000);

test('a roll equals a sample from the same seed, stays in bounds and shows every die', () => {
  fc.assert(
    fc.property(term, fc.integer(), (text, seed) => {
      const tree = parsed(text);
      const rolled = rollExpression(tree, new SeededDice(seed), resolve);
      expect(sampler(tree, resolve)(new SeededDice(seed))).toBe(rolled.total);
      expect(describeRoll(rolled).flatMap((part) => (typeof part === 'string' ? [] : part.f))).toEqual(
        rolled.faces,
      );
      if (tree.kind === 'comparison') throw new Error('A term compares nothing.');
      expect(rolled.total).toBeGreaterThanOrEqual(boundsOf(tree).low);
      expect(rolled.total).toBeLessThanOrEqual(boundsOf(tree).high);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('any text gives a tree or a problem within it, and a tree gives a total or a refusal', () => {
  const piece = fc.oneof(
    { weight: 4, arbitrary: oneOf('d6|2d4|3|0|1|(d2)|+|-|*|/| ') },
    {
      weight: 4,
      arbitrary: oneOf('d|F|o|%|!|p|r|k|h|min|max(|abs(|count|x|(|)|,|.|"|<|>=|=|−|99999|guards|to'),
    },
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 10 }), (pieces) => {
      const text = pieces.join('');
      const { expression: tree, end, problems } = parseExpression(text);
      expect(problems).toHaveLength(tree ? 0 : 1);
      for (const { span, message } of tree ? checkExpression(tree) : problems) {
        expect(0 <= span.start && span.start <= span.end && span.end <= text.length).toBe(true);
        expect(message).not.toMatch(/NaN|Infinity|undefined/);
      }
      expect(end).toBeLessThanOrEqual(text.length);
      if (!tree) return;
      try {
        expect(rollExpression(tree, new SeededDice(1), resolve).total).toSatisfy(Number.isFinite);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    }),
    { seed: 1, numRuns: 5000 },
  );
});
