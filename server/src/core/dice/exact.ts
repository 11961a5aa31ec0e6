import { calculate, FUNCTIONS, holds, operate } from './arithmetic.ts';
import { Distribution } from './distribution.ts';
import { Budget, OutOfReach } from './exact/budget.ts';
import { fromTally, mapped, paired, summed } from './exact/combine.ts';
import { DieOdds, type Scoring } from './exact/die.ts';
import { poolTally } from './exact/pool.ts';
import { type Case, changed, losing, mix, only } from './exact/tally.ts';
import type { Call, Comparison, Expression, Link, Pool, Resolve } from './expression.ts';
import { NAMED_SHAPES } from './shape.ts';
import { vetCount, vetShape } from './vet.ts';

/**
 * The chance of every total (1 or 0 for a comparison), or undefined if that is out of reach.
 * Throws the Refusal that a roll could meet, such as a division by zero.
 */
export function exactDistribution(expression: Expression, resolve: Resolve): Distribution | undefined {
  try {
    return new Solver(resolve).solve(expression);
  } catch (error) {
    if (error instanceof OutOfReach) return undefined;
    throw error;
  }
}

class Solver {
  private readonly budget = new Budget();

  constructor(private readonly resolve: Resolve) {}

  solve(node: Expression): Distribution {
    switch (node.kind) {
      case 'number':
        return Distribution.of([[node.value, 1]]);
      case 'reference':
        return Distribution.of([[this.resolve(node), 1]]);
      case 'brackets':
        return this.solve(node.inner);
      case 'negation':
        return mapped(this.solve(node.inner), (value) => -value, this.budget);
      case 'chain':
        return node.rest.reduce((sofar, link) => this.link(sofar, link), this.solve(node.first));
      case 'call':
        return this.call(node);
      case 'dice':
        return this.pool(node);
      case 'comparison':
        return this.comparison(node);
    }
  }

  private link(a: Distribution, { operator, term }: Link): Distribution {
    const b = this.solve(term);
    const adds = operator === '+' || operator === '-';
    const sum = adds ? summed(a, b, operator === '+' ? 1 : -1, this.budget) : undefined;
    return sum ?? paired(a, b, (x, y) => operate(x, operator, y, term), this.budget);
  }

  private call({ name, first, rest }: Call): Distribution {
    const apply = FUNCTIONS[name];
    const start = mapped(this.solve(first), (value) => apply(value, value), this.budget);
    return rest.reduce((sofar, term) => paired(sofar, this.solve(term), apply, this.budget), start);
  }

  private comparison({ left, relation, right }: Comparison): Distribution {
    const a = this.solve(left);
    const b = this.solve(right);
    const lead = summed(a, b, -1, this.budget) ?? paired(a, b, (x, y) => calculate(x, '-', y), this.budget);
    return mapped(lead, (value) => Number(holds(value, relation, 0)), this.budget);
  }

  private pool(pool: Pool): Distribution {
    const { sides, modifiers } = pool;
    const counts = this.solve(pool.count);
    const sizes = typeof sides === 'string' ? Distribution.of([[0, 1]]) : this.solve(sides);
    const score = this.scoring(pool);
    this.budget.spend(500 * sizes.size * counts.size);
    const cases: Case[] = [];
    for (const [size, sizeChance] of sizes.entries()) {
      const odds = new DieOdds(
        typeof sides === 'string' ? NAMED_SHAPES[sides] : vetShape(size, pool),
        this.budget,
      );
      for (const [count, chance] of counts.entries()) {
        cases.push(only(poolTally(vetCount(count, pool), odds, modifiers, score), sizeChance * chance));
      }
    }
    return fromTally(losing(mix(cases, this.budget), counts.unresolved + sizes.unresolved), this.budget);
  }

  private scoring({ counting }: Pool): Scoring {
    if (!counting) return (die) => die;
    const target = this.solve(counting.target).mean;
    return (die) => changed(die, (value) => Number(holds(value, counting.relation, target)), this.budget);
  }
}
