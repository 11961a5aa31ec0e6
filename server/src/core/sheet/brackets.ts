import { type Fault, syntaxFault } from './findings.ts';
import { type Piece, pieceOf } from './phrase.ts';

export interface Bracket {
  readonly opener: string;
  readonly inside: Piece;
  /** Of the opener. */
  readonly start: number;
}

export interface Bracketed {
  /** The text with its brackets and all that is in them turned to spaces. */
  readonly outside: string;
  readonly brackets: readonly Bracket[];
  readonly faults: readonly Fault[];
}

/** A bracket that is never closed runs to the end. */
export function findBrackets(text: string): Bracketed {
  const brackets: Bracket[] = [];
  const faults: Fault[] = [];
  let outside = '';
  let depth = 0;
  let start = 0;
  const close = (end: number): void => {
    brackets.push({ opener: text.charAt(start), inside: pieceOf(text, start + 1, end), start });
    outside = outside.padEnd(Math.min(end + 1, text.length));
  };
  for (const { 0: bracket, index } of text.matchAll(/[()[\]]/g)) {
    if ('(['.includes(bracket)) {
      if (depth++ > 0) continue;
      outside += text.slice(outside.length, index);
      start = index;
    } else if (depth > 0 && --depth === 0) close(index);
  }
  if (depth > 0) {
    const closer = text[start] === '(' ? ')' : ']';
    const open = pieceOf(text, start);
    faults.push(
      syntaxFault(open, `This bracket is never closed. Write ${closer} after it.`, [
        open.text.replace(/(-\d+)?$/, `${closer}$1`),
      ]),
    );
    close(text.length);
  }
  return { outside: outside + text.slice(outside.length), brackets, faults };
}
