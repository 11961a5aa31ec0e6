import { compares } from './arithmetic.ts';
import { compile, type Setting } from './compile.ts';
import type { Die } from './dice.ts';
import type { Comparison, Expression, Resolve } from './expression.ts';

/** Rolls as `rollExpression` does, and keeps only the total: 1 or 0 for a comparison. */
export function sampler(expression: Expression, resolve: Resolve): Die {
  const table = { thrown: 0, die: 0 };
  const setting = { resolve, table, witness: undefined };
  const roll =
    expression.kind === 'comparison' ? compileComparison(expression, setting) : compile(expression, setting);
  return (faces) => {
    table.thrown = 0;
    return roll(faces);
  };
}

function compileComparison(comparison: Comparison, setting: Setting): Die {
  const left = compile(comparison.left, setting);
  const right = compile(comparison.right, setting);
  return (faces) => (compares(left(faces), comparison.relation, right(faces)) ? 1 : 0);
}
