import { compares } from './arithmetic.ts';
import { compile, type Setting } from './compile.ts';
import type { Faces } from './dice.ts';
import type { Expression, Pool, Reference, Resolve } from './expression.ts';
import type { Hand } from './hand.ts';
import { fudgeFace, type Shape } from './shape.ts';

export interface RolledPool {
  readonly sides: number | 'F';
  readonly faces: number[];
  /** Indexes into `faces` of those that were dropped, rerolled or not counted. */
  readonly discarded: number[];
  readonly worth: number;
}

export interface Rolled {
  readonly expression: Expression;
  /** Of a comparison, its left side. */
  readonly total: number;
  /** The right side of a comparison. */
  readonly target?: number;
  readonly success?: boolean;
  /** Every face in the order in which it fell. A Fudge die shows −1, 0 or 1. */
  readonly faces: number[];
  readonly pools: ReadonlyMap<Pool, RolledPool>;
  readonly values: ReadonlyMap<Reference, number>;
}

/** Throws a Refusal for an unknown name, a division by zero, or dice that cannot be rolled. */
export function rollExpression(expression: Expression, source: Faces, resolve: Resolve): Rolled {
  const record = new RollRecord(source, resolve);
  const { faces, pools, values } = record;
  if (expression.kind !== 'comparison') {
    return { expression, total: compile(expression, record)(record), faces, pools, values };
  }
  const left = compile(expression.left, record);
  const right = compile(expression.right, record);
  const total = left(record);
  const target = right(record);
  const success = compares(total, expression.relation, target);
  return { expression, total, target, success, faces, pools, values };
}

/** Stands between a roll and its dice and names, and writes down all that passes. */
class RollRecord implements Faces, Setting {
  readonly table = { thrown: 0, die: 0 };
  readonly faces: number[] = [];
  readonly pools = new Map<Pool, RolledPool>();
  readonly values = new Map<Reference, number>();
  /** For each face of the pool that is being rolled, the die that it belongs to. */
  private dice: number[] = [];

  constructor(
    private readonly source: Faces,
    private readonly lookUp: Resolve,
  ) {}

  face(sides: number, lowest?: number): number {
    const face = this.source.face(sides, lowest);
    this.faces.push(face);
    this.dice.push(this.table.die);
    return face;
  }

  resolve(reference: Reference): number {
    const value = this.lookUp(reference);
    this.values.set(reference, value);
    return value;
  }

  witness(pool: Pool, hand: Hand, shape: Shape, worth: number): void {
    const { faces, dice } = this;
    const start = faces.length - dice.length;
    const sides = pool.sides === 'F' ? 'F' : shape.sides;
    if (sides === 'F') faces.push(...faces.splice(start).map(fudgeFace));
    const discarded: number[] = [];
    for (let index = 0; hand.gone > 0 && index < dice.length; index++) {
      if (!hand.counts(dice[index] ?? 0)) discarded.push(index);
    }
    this.pools.set(pool, { sides, faces: faces.slice(start), discarded, worth });
    this.dice = [];
  }
}
