import type { Span } from '../text.ts';

/** A stretch of a string, placed within that string. */
export interface Piece {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

/** A stretch of a sheet. Its `text` has plain spaces, dashes and quotes, whatever was typed. */
export interface Phrase extends Span {
  readonly text: string;
  /** The lines of the sheet that it is on, which with `Like:` may not be the sheet in hand. */
  readonly lines: readonly string[];
}

/** The stretch between two offsets, without the spaces around it. */
export function pieceOf(text: string, from: number, to = text.length): Piece {
  let start = from;
  let end = to;
  while (start < end && text[start] === ' ') start++;
  while (end > start && text[end - 1] === ' ') end--;
  return { text: text.slice(start, end), start, end };
}

/** A group of a match whose pattern has the `d` flag. */
export function groupOf(match: RegExpExecArray, group: number): Piece | undefined {
  const range = match.indices?.[group];
  return range && pieceOf(match.input, range[0], range[1]);
}

/** Places a piece of a phrase's text on the sheet. */
export function partOf({ line, start, lines }: Phrase, piece: Piece): Phrase {
  return { line, start: start + piece.start, end: start + piece.end, text: piece.text, lines };
}

/** The phrase as it was typed. */
export function typed({ lines, line, start, end }: Phrase): string {
  return lines[line]?.slice(start, end) ?? '';
}

export function spanOf({ line, start, end }: Span): Span {
  return { line, start, end };
}

/** Cuts a stretch at each comma or semicolon that is outside brackets. Empty pieces are left out. */
export function splitAtCommas(text: string, from = 0, to = text.length): Piece[] {
  const pieces: Piece[] = [];
  let depth = 0;
  let start = from;
  for (let at = from; at <= to; at++) {
    const character = text[at];
    if (at === to || (depth === 0 && (character === ',' || character === ';'))) {
      const piece = pieceOf(text, start, at);
      if (piece.text) pieces.push(piece);
      start = at + 1;
    } else if (character === '(' || character === '[') depth++;
    else if (depth > 0 && (character === ')' || character === ']')) depth--;
  }
  return pieces;
}

/** A user's words, quoted for a message. */
export function quoted(text: string): string {
  return `"${text.length > 60 ? `${text.slice(0, 60)}…` : text}"`;
}
