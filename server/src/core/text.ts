/** A stretch of one line. All three numbers count from 0, in UTF-16 units; `end` is exclusive. */
export interface Span {
  readonly line: number;
  readonly start: number;
  readonly end: number;
}

/** For what has no place in a text. */
export const NOWHERE: Span = { line: 0, start: 0, end: 0 };

export interface Position {
  readonly line: number;
  readonly character: number;
}

/** Replaces a range with text, in which every line break is `\n`. */
export interface Edit {
  readonly start: Position;
  readonly end: Position;
  readonly text: string;
}

export function splitLines(text: string): string[] {
  return text.split(text.includes('\r') ? /\r\n?|\n/ : '\n');
}

export function replacing({ line, start, end }: Span, text: string): Edit {
  return { start: { line, character: start }, end: { line, character: end }, text };
}

/** A cursor at either edge of a span is on it. */
export function touches(span: Span, { line, character }: Position): boolean {
  return span.line === line && span.start <= character && character <= span.end;
}
