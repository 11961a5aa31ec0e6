import { expect } from 'vitest';
import type { Faces } from '../../../server/src/core/dice/dice.ts';
import type { Expression, Resolve } from '../../../server/src/core/dice/expression.ts';
import { parseExpression } from '../../../server/src/core/dice/parse.ts';
import { type Rolled, rollExpression } from '../../../server/src/core/dice/roll.ts';
import { Refusal } from '../../../server/src/core/problem.ts';

const VALUES = new Map([
  ['guards', 3],
  ['Stealth', 4],
  ['none', 0],
]);

export const resolve: Resolve = ({ name }) => {
  const value = VALUES.get(name.text);
  if (value === undefined) throw new Refusal('unknown-name', `No ${name.text}.`, name.span);
  return value;
};

/** The tree of a text that is one whole expression. */
export function parsed(text: string): Expression {
  const { expression, end, problems } = parseExpression(text);
  if (!expression) throw new Error(`${text}: ${problems[0]?.message}`);
  expect(text.slice(end).trim()).toBe('');
  return expression;
}

/** Rolls with exactly these faces. */
export function rollWith(text: string, given: readonly number[]): Rolled {
  const left = [...given];
  const faces: Faces = {
    face(sides) {
      const face = left.shift();
      if (face === undefined || face > sides) throw new Error(`No face for a d${sides}.`);
      return face;
    },
  };
  const rolled = rollExpression(parsed(text), faces, resolve);
  expect(left).toEqual([]);
  return rolled;
}

export function refusalOf(act: () => unknown): Refusal {
  try {
    act();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
  throw new Error('Nothing was refused.');
}
