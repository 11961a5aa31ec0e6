import { FUNCTIONS, operate } from './arithmetic.ts';
import type { Die, Faces } from './dice.ts';
import type { Call, Chain, Pool, Resolve, Term } from './expression.ts';
import { Hand, type Table } from './hand.ts';
import { NAMED_SHAPES, plainShape, type Shape } from './shape.ts';
import { vetCount, vetShape } from './vet.ts';

export interface Setting {
  readonly resolve: Resolve;
  readonly table: Table;
  /** Told of each pool once its dice lie still. */
  readonly witness?: (pool: Pool, hand: Hand, shape: Shape, worth: number) => void;
}

/** Makes a term ready to roll, once or a million times. Names are looked up now. */
export function compile(term: Term, setting: Setting): Die {
  switch (term.kind) {
    case 'number':
      return constant(term.value);
    case 'reference':
      return constant(setting.resolve(term));
    case 'brackets':
      return compile(term.inner, setting);
    case 'negation': {
      const inner = compile(term.inner, setting);
      return (faces) => 0 - inner(faces);
    }
    case 'chain':
      return compileChain(term, setting);
    case 'call':
      return compileCall(term, setting);
    case 'dice':
      return compilePool(term, setting);
  }
}

function constant(value: number): Die {
  return () => value;
}

function compileChain(chain: Chain, setting: Setting): Die {
  const first = compile(chain.first, setting);
  const links = chain.rest.map(({ operator, term }) => ({ operator, term, roll: compile(term, setting) }));
  return (faces) => {
    let total = first(faces);
    for (const { operator, term, roll } of links) total = operate(total, operator, roll(faces), term);
    return total;
  };
}

function compileCall(call: Call, setting: Setting): Die {
  const apply = FUNCTIONS[call.name];
  const first = compile(call.first, setting);
  const rest = call.rest.map((term) => compile(term, setting));
  return (faces) => {
    const value = first(faces);
    return rest.reduce((sofar, roll) => apply(sofar, roll(faces)), apply(value, value));
  };
}

function compilePool(pool: Pool, setting: Setting): Die {
  const { counting } = pool;
  const hand = new Hand(pool, setting.table);
  const rollCount = compile(pool.count, setting);
  const rollShape = compileShape(pool, setting);
  const target = counting && compile(counting.target, setting);
  return (faces) => {
    const count = vetCount(rollCount(faces), pool);
    const shape = rollShape(faces);
    hand.roll(count, shape, faces);
    const worth = target ? hand.count(counting.relation, target(faces)) : hand.sum;
    setting.witness?.(pool, hand, shape, worth);
    return worth;
  };
}

function compileShape(pool: Pool, setting: Setting): (faces: Faces) => Shape {
  const { sides } = pool;
  if (typeof sides === 'string' || sides.kind === 'number') {
    const shape = typeof sides === 'string' ? NAMED_SHAPES[sides] : plainShape(sides.value, pool);
    return () => shape;
  }
  const rollSides = compile(sides, setting);
  return (faces) => vetShape(rollSides(faces), pool);
}
