import { RELATION_SIGNS } from '../dice/arithmetic.ts';
import type { Lookup, Pool, Term } from '../dice/expression.ts';
import type { Rolled, RolledPool } from '../dice/roll.ts';
import { counted, figure } from './numbers.ts';
import type { Part } from './report.ts';

const OPERATOR_SIGNS = { '+': '+', '-': '−', '*': '×', '/': '/' } as const;

/** How the total came about, die by die. Of a comparison, this is the left side. */
export function describeRoll(rolled: Rolled): Part[] {
  const { expression } = rolled;
  return joined(describe(expression.kind === 'comparison' ? expression.left : expression, rolled, true));
}

/** What a comparison's total was held against, such as `≥ 7`. Empty for any other roll. */
export function describeTarget(rolled: Rolled): Part[] {
  const { expression, target = 0 } = rolled;
  if (expression.kind !== 'comparison') return [];
  const { relation, right } = expression;
  const plain = right.kind === 'number' || right.kind === 'reference' || right.kind === 'negation';
  const sum = plain ? [] : [` = ${figure(target)}`];
  return joined([`${RELATION_SIGNS[relation]} `, ...describe(right, rolled, !plain), ...sum]);
}

/** `totalled` says that the term's worth is shown right after it. */
function describe(term: Term, rolled: Rolled, totalled = false): Part[] {
  switch (term.kind) {
    case 'number':
      return [String(term.value)];
    case 'reference':
      return [describeLookup(term, rolled)];
    case 'brackets':
      return ['(', ...describe(term.inner, rolled), ')'];
    case 'negation':
      return ['−', ...describe(term.inner, rolled)];
    case 'chain':
      return describe(term.first, rolled).concat(
        term.rest.flatMap((link) => [` ${OPERATOR_SIGNS[link.operator]} `, ...describe(link.term, rolled)]),
      );
    case 'call': {
      const rest = term.rest.flatMap((argument) => [', ', ...describe(argument, rolled)]);
      return [`${term.name}(`, ...describe(term.first, rolled), ...rest, ')'];
    }
    case 'dice':
      return describePool(term, rolled, totalled);
  }
}

function describeLookup(lookup: Lookup, { values }: Rolled): string {
  const owner = lookup.owner ? `${lookup.owner.text}.` : '';
  return `${figure(values.get(lookup) ?? 0)} (${owner}${lookup.name.text})`;
}

function describePool(pool: Pool, rolled: Rolled, totalled: boolean): Part[] {
  const fallen = rolled.pools.get(pool);
  if (!fallen) return [];
  const { sides: d, faces: f, discarded: x } = fallen;
  const thrown = x.length > 0 ? { d, f, x } : { d, f };
  const parts = [...describeSize(pool, rolled), f.length > 0 ? thrown : 'no dice'];
  if (pool.counting) {
    const { relation, target } = pool.counting;
    const count = counted(fallen.worth, 'die', 'dice');
    return [...parts, ` (${count} ${RELATION_SIGNS[relation]} `, ...describe(target, rolled), ')'];
  }
  return totalled || addsUp(fallen) ? parts : [...parts, ` (counts as ${figure(fallen.worth)})`];
}

/** Where the number or the sides of the dice were rolled or looked up. */
function describeSize({ count, sides }: Pool, rolled: Rolled): Part[] {
  if (count.kind === 'number' && (typeof sides === 'string' || sides.kind === 'number')) return [];
  const die = typeof sides === 'string' ? [sides] : describe(sides, rolled);
  return [...describe(count, rolled), 'd', ...die, ': '];
}

function addsUp({ faces, discarded, worth }: RolledPool): boolean {
  const all = faces.reduce((sum, face) => sum + face, 0);
  return discarded.reduce((sum, index) => sum - (faces[index] ?? 0), all) === worth;
}

/** Runs of words become one part. */
export function joined(pieces: readonly Part[]): Part[] {
  const parts: Part[] = [];
  for (const piece of pieces) {
    const last = parts.at(-1);
    if (typeof piece === 'string' && typeof last === 'string') parts[parts.length - 1] = last + piece;
    else parts.push(piece);
  }
  return parts.map((part) => (typeof part === 'string' ? part.trim() : part));
}
