import type { Span } from '../text.ts';

export interface Name {
  readonly text: string;
  readonly span: Span;
}

/** A named value, `guards`, or a figure on a sheet, `Brad.Stealth`. */
export interface Reference {
  readonly owner?: Name;
  readonly name: Name;
}

/** Throws a Refusal for a name that it does not know. */
export type Resolve = (reference: Reference) => number;

export type Operator = '+' | '-' | '*' | '/';
export type Relation = '=' | '!=' | '<' | '<=' | '>' | '>=';
export type FunctionName = 'floor' | 'ceil' | 'round' | 'abs' | 'min' | 'max';

/** What a die must show. */
export interface Condition {
  readonly relation: Relation;
  readonly target: number;
}

export interface Selection extends Span {
  readonly kind: 'keep' | 'drop';
  readonly which: 'highest' | 'lowest';
  readonly count: number;
}

export interface Clamp extends Span {
  readonly kind: 'min' | 'max';
  readonly bound: number;
}

/** `!`, `!!` and `!p`. Without a condition, the highest face explodes. */
export interface Explosion extends Span {
  readonly kind: 'explode' | 'compound' | 'penetrate';
  readonly on?: Condition;
}

export interface Reroll extends Span {
  readonly kind: 'reroll' | 'reroll once';
  readonly on: Condition;
}

export type DiceModifier = Selection | Clamp | Explosion | Reroll;

export interface Constant extends Span {
  readonly kind: 'number';
  readonly value: number;
}

export interface Lookup extends Span, Reference {
  readonly kind: 'reference';
}

/** Dice of one kind, thrown together. */
export interface Pool extends Span {
  readonly kind: 'dice';
  readonly count: Term;
  readonly sides: Term | 'F' | '66' | '6o';
  readonly modifiers: readonly DiceModifier[];
  /** With this, the pool is worth the number of its dice that meet it. The target holds no dice. */
  readonly counting?: { readonly relation: Relation; readonly target: Term };
}

export interface Wrapped extends Span {
  readonly kind: 'brackets' | 'negation';
  readonly inner: Term;
}

export interface Link {
  readonly operator: Operator;
  readonly term: Term;
}

/** Worked out from left to right. It is a list, so that a long sum makes no deep tree. */
export interface Chain extends Span {
  readonly kind: 'chain';
  readonly first: Term;
  readonly rest: readonly Link[];
}

export interface Call extends Span {
  readonly kind: 'call';
  readonly name: FunctionName;
  readonly first: Term;
  readonly rest: readonly Term[];
}

export interface Comparison extends Span {
  readonly kind: 'comparison';
  readonly left: Term;
  readonly relation: Relation;
  readonly right: Term;
}

export type Term = Constant | Lookup | Pool | Wrapped | Chain | Call;
export type Expression = Term | Comparison;

/** Every node of the tree, each before its own parts. */
export function nodesOf(expression: Expression, nodes: Expression[] = []): Expression[] {
  nodes.push(expression);
  for (const part of partsOf(expression)) nodesOf(part, nodes);
  return nodes;
}

function partsOf(node: Expression): Term[] {
  switch (node.kind) {
    case 'number':
    case 'reference':
      return [];
    case 'dice':
      return [node.count, node.sides, node.counting?.target].filter((part) => typeof part === 'object');
    case 'brackets':
    case 'negation':
      return [node.inner];
    case 'chain':
      return [node.first, ...node.rest.map(({ term }) => term)];
    case 'call':
      return [node.first, ...node.rest];
    case 'comparison':
      return [node.left, node.right];
  }
}

export function references(expression: Expression): Reference[] {
  return nodesOf(expression).filter((node) => node.kind === 'reference');
}

export function hasDice(expression: Expression): boolean {
  return nodesOf(expression).some((node) => node.kind === 'dice');
}

/** A node's place, without the tree that hangs from it. */
export function spanOf({ line, start, end }: Span): Span {
  return { line, start, end };
}
