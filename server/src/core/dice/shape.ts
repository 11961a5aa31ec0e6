import { LIMITS } from '../limits.ts';
import { Refusal } from '../problem.ts';
import { figure } from '../report/numbers.ts';
import type { Die } from './dice.ts';
import { type Pool, spanOf } from './expression.ts';
import { openEnded } from './open-ended.ts';
import { ANY, type Range } from './range.ts';

/** A kind of die, and the range of what it shows. */
export interface Shape extends Range {
  /** The sides of the plain dice that are thrown for it. */
  readonly sides: number;
  /** How those are read. Without it, one is thrown and read as it lies. */
  readonly read?: Die;
}

export function fudgeFace(face: number): number {
  return face - 2;
}

export const NAMED_SHAPES = {
  F: { low: -1, high: 1, sides: 3, read: (faces) => fudgeFace(faces.face(3, -1)) },
  '66': { low: 11, high: 66, sides: 6, read: (faces) => 10 * faces.face(6) + faces.face(6) },
  '6o': { low: ANY.low, high: ANY.high, sides: 6, read: openEnded },
} as const satisfies Record<string, Shape>;

export function plainShape(sides: number, pool: Pool): Shape {
  if (sides > LIMITS.sides) {
    const message = `A die has at most ${LIMITS.sides.toLocaleString('en')} sides. Write a smaller die.`;
    throw new Refusal('limit', message, spanOf(pool));
  }
  if (sides < 1 || !Number.isInteger(sides)) {
    const message = `No die has ${figure(sides)} sides. Write a whole number from 1 up, as in \`d6\`.`;
    throw new Refusal('impossible', message, spanOf(pool));
  }
  return { low: 1, high: sides, sides, read: undefined };
}

/** The pool's kind of die, if that is known before anything is rolled or looked up. */
export function writtenShape(pool: Pool): Shape | undefined {
  if (typeof pool.sides === 'string') return NAMED_SHAPES[pool.sides];
  return pool.sides.kind === 'number' ? plainShape(pool.sides.value, pool) : undefined;
}
