import { type Fix, Refusal } from '../problem.ts';
import type { Span } from '../text.ts';
import type { Relation } from './expression.ts';

/** A hyphen, and all that a book or a word processor puts in its place. */
export const DASHES = '\\-‐‑‒–—−﹣－';

const SPACE = /[\s\u200b]+/y;
const RELATION = /[<>!=]=|=[<>]|[<>=≤≥≠⩽⩾]/y;
const RELATIONS = new Map<string, Relation>([
  ['=', '='],
  ['==', '='],
  ['!=', '!='],
  ['≠', '!='],
  ['<', '<'],
  ['>', '>'],
  ['<=', '<='],
  ['≤', '<='],
  ['⩽', '<='],
  ['>=', '>='],
  ['≥', '>='],
  ['⩾', '>='],
]);

/** A place in a line. Every pattern given to it must be sticky. */
export class Scanner {
  constructor(
    readonly text: string,
    readonly line: number,
    public at: number,
  ) {}

  get next(): string {
    return this.at < this.text.length ? this.text.charAt(this.at) : '';
  }

  sees(pattern: RegExp): boolean {
    if (this.at >= this.text.length) return false;
    pattern.lastIndex = this.at;
    return pattern.test(this.text);
  }

  /** Moves past the pattern and gives what it matched, which is empty if it did not. */
  take(pattern: RegExp): string {
    if (!this.sees(pattern)) return '';
    const start = this.at;
    this.at = pattern.lastIndex;
    return this.text.slice(start, this.at);
  }

  skip(character: string): boolean {
    if (this.next !== character) return false;
    this.at++;
    return true;
  }

  /** Gives the place after the spaces. */
  skipSpace(): number {
    const { text, at } = this;
    if (at < text.length && !isPlainSign(text.charCodeAt(at))) this.take(SPACE);
    return this.at;
  }

  takeRelation(): Relation | undefined {
    const start = this.at;
    const sign = this.take(RELATION);
    if (!sign) return undefined;
    const relation = RELATIONS.get(sign);
    if (!relation) throw this.mistake(`Write \`${sign.charAt(1)}=\`, with the \`=\` last.`, start);
    return relation;
  }

  spanFrom(start: number): Span {
    return { line: this.line, start, end: this.at };
  }

  /** Marks the text from `start` to here. */
  mistake(message: string, start: number, fix?: Fix): Refusal {
    return new Refusal('syntax', message, this.spanFrom(start), fix && (() => [fix]));
  }
}

/** Printable ASCII, which rules out a space much sooner than a pattern can. */
function isPlainSign(code: number): boolean {
  return code > 0x20 && code < 0x7f;
}
