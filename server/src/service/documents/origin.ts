import { type Fence, marginOf } from '../../core/adventure/fences.ts';
import { type InlineRoll, locate } from '../../core/adventure/inline-rolls.ts';
import { applyEdits, comparePositions, editsBetween } from '../../core/edits.ts';
import type { Edit, Position, Span } from '../../core/text.ts';

export interface Range {
  readonly start: Position;
  readonly end: Position;
}

/** Where a text that was parsed on its own stands in the text that an editor shows. */
export interface Origin {
  outward(position: Position): Position;
  /** Undefined outside the inner text. */
  inward(position: Position): Position | undefined;
  edits(edits: readonly Edit[]): Edit[];
}

export function rangeOf(origin: Origin, { line, start, end }: Span): Range {
  return { start: origin.outward({ line, character: start }), end: origin.outward({ line, character: end }) };
}

export function overlap(a: Range, b: Range): boolean {
  return comparePositions(a.start, b.end) <= 0 && comparePositions(b.start, a.end) <= 0;
}

export function holds(range: Range, position: Position): boolean {
  return overlap(range, { start: position, end: position });
}

/** A sheet file, or a cell. */
export const WHOLE: Origin = {
  outward: (position) => position,
  inward: (position) => position,
  edits: (edits) => [...edits],
};

function moved(origin: Pick<Origin, 'outward'>, { start, end, text }: Edit): Edit {
  return { start: origin.outward(start), end: origin.outward(end), text };
}

/** The part of another text that starts at one of its lines. */
export class LowerOrigin implements Origin {
  constructor(
    private readonly outer: Origin,
    private readonly first: { readonly line: number },
  ) {}

  outward(position: Position): Position {
    return this.outer.outward(this.lowered(position));
  }

  inward(position: Position): Position | undefined {
    const inner = this.outer.inward(position);
    const { line } = this.first;
    return inner && inner.line >= line ? { ...inner, line: inner.line - line } : undefined;
  }

  edits(edits: readonly Edit[]): Edit[] {
    return this.outer.edits(edits.map((edit) => moved({ outward: (at) => this.lowered(at) }, edit)));
  }

  private lowered({ line, character }: Position): Position {
    return { line: line + this.first.line, character };
  }
}

export class FenceOrigin implements Origin {
  private readonly first: number;
  private held?: readonly string[];

  /** `lines` are those of the page, from its line `top` on. */
  constructor(
    private readonly fence: Fence,
    private readonly lines: readonly string[],
    private readonly top = 0,
  ) {
    this.first = fence.start + 1;
  }

  outward({ line, character }: Position): Position {
    return { line: line + this.first, character: Math.max(0, character + this.indent(line)) };
  }

  inward(position: Position): Position | undefined {
    const line = position.line - this.first;
    if (!this.holdsLine(line)) return undefined;
    return { line, character: Math.max(0, position.character - this.indent(line)) };
  }

  /** An edit that adds or removes lines is made on whole lines, so that each keeps its margin. */
  edits(edits: readonly Edit[]): Edit[] {
    const withinLines = edits.every(
      ({ start, end, text }) => start.line === end.line && !text.includes('\n'),
    );
    if (withinLines) return edits.map((edit) => moved(this, edit));
    const margin = marginOf(this.lines[this.fence.start - this.top] ?? '', this.fence.marker);
    const edited = applyEdits(`${this.fence.text}\n`, edits);
    return editsBetween(`${this.fence.text}\n`, edited.replace(/(?<=[^\n])$/, '\n')).map(
      ({ start, end, text }) => ({
        start: { line: start.line + this.first, character: 0 },
        end: { line: end.line + this.first, character: 0 },
        text: text.replace(/[^\n]*\n/g, (line) => (line === '\n' ? margin.trimEnd() : margin) + line),
      }),
    );
  }

  private holdsLine(line: number): boolean {
    const { end, closed } = this.fence;
    return line >= 0 && this.first + line < (closed ? end - 1 : end);
  }

  private indent(line: number): number {
    this.held ??= this.fence.text.split('\n');
    const [written, held] = [this.lines[this.first + line - this.top], this.held[line]];
    if (written === undefined || held === undefined || !this.holdsLine(line)) return 0;
    return written.length - held.length;
  }
}

export class InlineOrigin implements Origin {
  constructor(private readonly roll: InlineRoll) {}

  outward({ character }: Position): Position {
    return locate(this.roll.anchors, character);
  }

  inward({ line, character }: Position): Position | undefined {
    const anchor = this.roll.anchors.find((each) => each.line === line);
    const offset = anchor ? anchor.offset + character - anchor.character : -1;
    return offset >= 0 && offset <= this.roll.text.length ? { line: 0, character: offset } : undefined;
  }

  edits(edits: readonly Edit[]): Edit[] {
    return edits.map((edit) => moved(this, edit));
  }
}
