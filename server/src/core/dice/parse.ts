import { LIMITS } from '../limits.ts';
import { nearest } from '../names.ts';
import { type Problem, Refusal } from '../problem.ts';
import { replacing } from '../text.ts';
import { FUNCTIONS, tooLarge } from './arithmetic.ts';
import {
  type Call,
  type Constant,
  type Expression,
  type FunctionName,
  hasDice,
  type Link,
  type Operator,
  type Pool,
  type Term,
} from './expression.ts';
import { parseModifiers } from './parse-modifiers.ts';
import { parseReference, seesName } from './parse-name.ts';
import { DASHES, Scanner } from './scanner.ts';
import { writtenShape } from './shape.ts';
import { tooManyDice, vetCount, vetModifiers } from './vet.ts';

export interface ParseOptions {
  /** The line that spans are given on. */
  readonly line?: number;
  readonly from?: number;
  readonly to?: number;
  /** False where only numbers and dice may stand. */
  readonly names?: boolean;
}

export interface Parsed {
  /** Absent exactly when there is a problem. */
  readonly expression?: Expression;
  /** Where reading stopped, before any spaces. */
  readonly end: number;
  readonly problems: Problem[];
}

const SIGNS = new Map<string, Operator>([
  ['+', '+'],
  ['/', '/'],
  ['÷', '/'],
  ...[...'*×✕∗·⋅'].map((sign) => [sign, '*'] as const),
  ...[...DASHES.slice(1)].map((sign) => [sign, '-'] as const),
]);

// A comma is read as part of a number only before `000`, which can be no option and no argument.
const NUMBER = /\d+(?:,000(?!\d)){0,9}(?:\.\d+)?|\.\d+/y;
const DIGITS = /\d+/y;
const DICE = /d(?:[\d%(]|f(?![a-z])|f(?=(?:k[hl]?|d[hl]|ro?|min|max|count|x)(?![a-z])))/iy;
const DICE_SET_APART = /\s+d[\d%]/iy;
const NO_SIDES = /d(?![\w\u00c0-\uffff.']|-[a-z])/iy;
const NAMED_SIDES = /f|%|66(?!\d)|6o/iy;
const COUNT = /\s*count(?![a-z])/iy;
const TIMES = /x(?=\s*(?:[\d(]|d[\d%]))/iy;
const TIMES_NAME = /x(?=\s+\S)/iy;
const CALL = /(?:floor|ceil|round|abs|min|max)\s*(?=\()|[a-z]{1,20}(?=\()/iy;
const ANY_WORD = /[^\s,)]{1,20}/y;

/** Reads the longest expression that starts at `from`, and stops without complaint at what cannot go on. */
export function parseExpression(text: string, options: ParseOptions = {}): Parsed {
  const { line = 0, from = 0, to = text.length, names = true } = options;
  const scanner = new Scanner(text.slice(0, to), line, from);
  try {
    const expression = new Parser(scanner, names).expression();
    return { expression, end: expression.end, problems: [] };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { end: scanner.at, problems: [error.toProblem(scanner.spanFrom(from))] };
  }
}

class Parser {
  private depth = 0;
  private dice = 0;

  constructor(
    private readonly scanner: Scanner,
    private readonly names: boolean,
  ) {}

  expression(): Expression {
    const { scanner } = this;
    const left = this.sum();
    scanner.skipSpace();
    const relation = scanner.takeRelation();
    if (!relation) return left;
    const right = this.sum();
    return { kind: 'comparison', left, relation, right, line: left.line, start: left.start, end: right.end };
  }

  private sum(): Term {
    return this.chain('+', '-', this.product);
  }

  private product(): Term {
    return this.chain('*', '/', this.signed);
  }

  private chain(one: Operator, other: Operator, operand: (this: Parser) => Term): Term {
    const first = operand.call(this);
    const rest: Link[] = [];
    for (let operator = this.operator(); operator === one || operator === other; operator = this.operator()) {
      this.scanner.at++;
      rest.push({ operator, term: operand.call(this) });
    }
    const last = rest.at(-1)?.term;
    return last ? { kind: 'chain', first, rest, line: first.line, start: first.start, end: last.end } : first;
  }

  /** The operator that comes next, which is always one character. */
  private operator(): Operator | undefined {
    const { scanner } = this;
    const at = scanner.skipSpace();
    const { next } = scanner;
    if (next === 'x' || next === 'X') {
      return scanner.sees(TIMES) || (this.names && scanner.sees(TIMES_NAME)) ? '*' : undefined;
    }
    return next === '/' && scanner.text[at + 1] === '/' ? undefined : SIGNS.get(next);
  }

  private signed(): Term {
    const { scanner } = this;
    const start = scanner.skipSpace();
    const sign = SIGNS.get(scanner.next);
    if (sign !== '-' && sign !== '+') return this.operand();
    scanner.at++;
    const inner = this.nested(start, () => this.signed());
    return sign === '+' ? inner : { kind: 'negation', inner, line: inner.line, start, end: inner.end };
  }

  private operand(): Term {
    const { scanner } = this;
    const start = scanner.at;
    if (scanner.sees(DICE))
      return this.pool({ kind: 'number', value: 1, line: scanner.line, start, end: start });
    const count = scanner.next === '(' ? this.brackets() : this.number(NUMBER);
    if (count && scanner.sees(DICE)) return this.pool(count);
    if (scanner.take(NO_SIDES))
      throw scanner.mistake('Write the sides right after the `d`, as in `2d6`.', start);
    if (count && scanner.take(DICE_SET_APART)) {
      throw scanner.mistake('Write the number of dice right before the `d`, as in `2d6`.', start);
    }
    const term = count ?? this.call() ?? this.reference();
    if (scanner.take(COUNT)) {
      throw scanner.mistake('Write `count` right after the dice, as in `10d10 count >= 8`.', term.end);
    }
    return term;
  }

  private number(pattern: RegExp): Constant | undefined {
    const { scanner } = this;
    const start = scanner.at;
    const digits = scanner.take(pattern);
    if (!digits) return undefined;
    const value = Number(digits.length > 4 ? digits.replaceAll(',', '') : digits);
    const constant: Constant = { kind: 'number', value, line: scanner.line, start, end: scanner.at };
    if (value > Number.MAX_SAFE_INTEGER) throw tooLarge(constant);
    return constant;
  }

  private reference(): Term {
    const { scanner } = this;
    if (this.names && seesName(scanner)) return parseReference(scanner);
    const start = scanner.at;
    const wanted = this.names ? 'a number, dice such as `2d6`, or a name' : 'a number, or dice such as `2d6`';
    const found = scanner.text.startsWith('//', start) ? '' : scanner.take(ANY_WORD);
    if (found) throw scanner.mistake(`In place of \`${found}\`, write ${wanted}.`, start);
    const before = scanner.text.slice(0, start).trimEnd().length;
    throw scanner.mistake(`Something is missing here. Write ${wanted}.`, Math.max(0, before - 1));
  }

  private pool(count: Term): Pool {
    const { scanner } = this;
    const { line, start } = count;
    scanner.at++;
    const sides = this.sides();
    const modifiers = parseModifiers(scanner);
    const { at } = scanner;
    const counting = scanner.take(COUNT) ? this.counting(at) : undefined;
    const pool: Pool = { kind: 'dice', count, sides, modifiers, counting, line, start, end: scanner.at };
    if (count.kind === 'number') this.dice += vetCount(count.value, pool);
    if (this.dice > LIMITS.dice) throw tooManyDice(pool);
    const shape = writtenShape(pool);
    if (shape) vetModifiers(modifiers, shape);
    return pool;
  }

  private sides(): Pool['sides'] {
    const { scanner } = this;
    const start = scanner.at;
    const named = scanner.take(NAMED_SIDES).toLowerCase();
    if (named === '66' || named === '6o') return named;
    if (named === 'f') return 'F';
    if (named === '%') return { kind: 'number', value: 100, ...scanner.spanFrom(start) };
    return this.number(DIGITS) ?? this.brackets();
  }

  private counting(start: number): Pool['counting'] {
    const { scanner } = this;
    scanner.skipSpace();
    const relation = scanner.takeRelation();
    if (!relation)
      throw scanner.mistake('Say which dice to count, as in `count >= 8` or `count = 6`.', start);
    const target = this.nested(start, () => this.signed());
    if (!hasDice(target)) return { relation, target };
    throw scanner.mistake('Dice are counted against a number. Roll it first, with `let`.', target.start);
  }

  private brackets(): Term {
    const start = this.scanner.at++;
    const inner = this.nested(start, () => this.sum());
    this.close(start);
    return { kind: 'brackets', inner, ...this.scanner.spanFrom(start) };
  }

  private call(): Call | undefined {
    const { scanner } = this;
    const start = scanner.at;
    const name = scanner.take(CALL).trim().toLowerCase();
    if (!name) return undefined;
    if (!isFunction(name)) throw scanner.mistake(unknownFunction(name), start);
    scanner.at++;
    const argument = (): Term => this.nested(start, () => this.sum());
    const first = argument();
    const rest: Term[] = [];
    while (scanner.skip(',')) rest.push(argument());
    this.close(start);
    const takesMany = name === 'min' || name === 'max';
    const hasMany = rest.length > 0;
    if (hasMany === takesMany) return { kind: 'call', name, first, rest, ...scanner.spanFrom(start) };
    const usage = takesMany
      ? `two or more numbers, as in \`${name}(d6, 3)\``
      : `one number, as in \`${name}(d6/2)\``;
    throw scanner.mistake(`\`${name}\` takes ${usage}.`, start);
  }

  private close(start: number): void {
    const { scanner } = this;
    if (scanner.skip(')')) return;
    const { at, line, text } = scanner;
    if (scanner.takeRelation()) {
      const message =
        'A comparison cannot stand in brackets. Write it last, or use `count`: `d6 count >= 4`.';
      throw scanner.mistake(message, at);
    }
    const end = text.slice(0, at).trimEnd().length;
    const fix = { title: 'Close the bracket', edits: [replacing({ line, start: end, end }, ')')] };
    throw scanner.mistake('This bracket is not closed. Write `)`.', start, fix);
  }

  private nested(start: number, parse: () => Term): Term {
    if (++this.depth > LIMITS.nesting) {
      const message = `Brackets and signs nest at most ${LIMITS.nesting} deep. Split the roll with \`let\`.`;
      throw new Refusal('limit', message, this.scanner.spanFrom(start));
    }
    const term = parse();
    this.depth--;
    return term;
  }
}

function isFunction(name: string): name is FunctionName {
  return Object.hasOwn(FUNCTIONS, name);
}

function unknownFunction(name: string): string {
  const known = Object.keys(FUNCTIONS);
  const meant = nearest(name, known);
  return `\`${name}\` is not a function. ${meant ? `Did you mean \`${meant}\`?` : `Write one of ${known.join(', ')}.`}`;
}
