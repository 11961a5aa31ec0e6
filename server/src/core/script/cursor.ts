import type { Problem } from '../problem.ts';
import type { Span } from '../text.ts';
import type { Form, Mark, Wanted } from './syntax.ts';

const SPACE = /\s*/y;
const WORD = /=|[^\s,:"“”+=]+/y;

/** One attempt at reading a line. Reading that fails says why here, and returns nothing. */
export class Cursor {
  readonly marks: Mark[] = [];
  /** Why the attempt failed. Of several reasons, the one furthest along is kept. */
  failure: Problem | undefined;
  /** The fixed word for want of which it failed, if that was why. */
  missing: string | undefined;

  constructor(
    readonly text: string,
    readonly line: number,
    public at: number,
    /** If given, it and all its forks note here what they were about to read when the text ran out. */
    readonly wanted?: Wanted[],
  ) {
    this.skipSpace();
  }

  get done(): boolean {
    return this.at >= this.text.length;
  }

  /** A cursor at the same place, for trying something that may not be there. */
  fork(): Cursor {
    return new Cursor(this.text, this.line, this.at, this.wanted);
  }

  join(fork: Cursor): void {
    this.at = fork.at;
    for (const mark of fork.marks) this.marks.push(mark);
  }

  /** Moves past what a sticky pattern matches here, and the space after it. */
  take(pattern: RegExp): RegExpExecArray | undefined {
    const match = this.peek(pattern);
    if (match) this.moveTo(this.at + match[0].length);
    return match;
  }

  peek(pattern: RegExp): RegExpExecArray | undefined {
    pattern.lastIndex = this.at;
    return pattern.exec(this.text) ?? undefined;
  }

  /** The next word as it was typed, or nothing at punctuation. */
  peekWord(): string {
    return this.peek(WORD)?.[0] ?? '';
  }

  moveTo(at: number): void {
    this.at = at;
    this.skipSpace();
  }

  /** From `start` to the end of what was last read. */
  spanFrom(start: number): Span {
    let end = Math.min(this.at, this.text.length);
    while (end > start && /\s/.test(this.text.charAt(end - 1))) end--;
    return { line: this.line, start, end };
  }

  mark(kind: Mark['kind'], span: Span, form?: Form, slots?: Mark['slots']): void {
    this.marks.push({ kind, span, form, slots });
  }

  /** Fails on the next word, or at the end of the line. */
  expected(message: string, fixes?: Problem['fixes']): undefined {
    const start = Math.min(this.at, this.text.length);
    const end = Math.min(this.text.length, start + Math.max(1, this.peekWord().length));
    return this.fail({
      code: 'syntax',
      severity: 'error',
      message,
      span: { line: this.line, start, end },
      fixes,
    });
  }

  fail(problem: Problem): undefined {
    if (!this.failure || problem.span.start > this.failure.span.start) this.failure = problem;
    return undefined;
  }

  private skipSpace(): void {
    this.at += this.peek(SPACE)?.[0].length ?? 0;
  }
}
