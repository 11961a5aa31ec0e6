import type { Edit, Position } from '../text.ts';
import { OPEN_CHIP, readChip } from './chip.ts';
import { linesOf, type Markdown, parseInline } from './markdown.ts';

export interface InlineRoll {
  /** The roll line: "d4+1". */
  readonly text: string;
  readonly value?: string;
  /** The whole span, with its backticks. */
  readonly start: Position;
  readonly end: Position;
  /** Where `text` is: from each offset on, at that position. A span wrapped over two lines has two. */
  readonly anchors: readonly Anchor[];
  /** The arrow and the value, or the place for them. */
  readonly slot: { readonly start: Position; readonly end: Position };
  readonly inTable: boolean;
}

export interface Anchor extends Position {
  readonly offset: number;
}

/** In the order of the page, which is the order in which a renderer meets them. */
export function findInlineRolls({ tokens, lines }: Markdown): InlineRoll[] {
  const rolls: InlineRoll[] = [];
  let range: readonly [number, number] = [0, 0];
  let backticks: Position[] | undefined;
  let passed = 0;
  for (const token of tokens) {
    // The cells of a table have no lines of their own, and share their row's.
    if (token.map) [range, backticks, passed] = [linesOf(token), undefined, 0];
    if (token.type !== 'inline' || !token.content.includes('`')) continue;
    for (const { first, last, width } of OPEN_CHIP.test(token.content) ? codeSpans(token.content) : []) {
      backticks ??= backticksIn(lines, range);
      const [start, end] = [backticks[passed + first], backticks[passed + last]];
      const roll = start && end && toRoll(lines, start, shifted(end, 1), width);
      if (roll) rolls.push({ ...roll, inTable: !token.map });
    }
    passed += countBackticks(token.content);
  }
  return rolls;
}

/**
 * A block's content has lost its margins and escapes, but none of its backticks. So a span is placed
 * by which of them are its first and its last.
 */
function codeSpans(content: string): { first: number; last: number; width: number }[] {
  const spans = [];
  let counted = 0;
  let first = 0;
  for (const { type, meta, markup, content: code } of parseInline(content)) {
    if (typeof meta?.offset === 'number') {
      first += countBackticks(content.slice(counted, meta.offset));
      counted = meta.offset;
    }
    if (type !== 'code_inline') continue;
    spans.push({ first, last: first + 2 * markup.length + countBackticks(code) - 1, width: markup.length });
  }
  return spans;
}

function countBackticks(text: string): number {
  return text.split('`').length - 1;
}

function backticksIn(lines: readonly string[], [from, to]: readonly [number, number]): Position[] {
  return lines
    .slice(from, to)
    .flatMap((text, at) =>
      [...text.matchAll(/`/g)].map(({ index }) => ({ line: from + at, character: index })),
    );
}

function toRoll(
  lines: readonly string[],
  start: Position,
  end: Position,
  width: number,
): Omit<InlineRoll, 'inTable'> | undefined {
  const pieces: Anchor[] = [];
  let code = '';
  for (let line = start.line; line <= end.line; line++) {
    const text = (lines[line] ?? '').slice(0, line === end.line ? end.character - width : undefined);
    const character = line === start.line ? start.character + width : (/^[\s>]*/.exec(text)?.[0].length ?? 0);
    pieces.push({ offset: code.length, line, character });
    code += `${text.slice(character)} `;
  }
  const chip = readChip(code);
  if (!chip) return undefined;
  const anchors = pieces.map((piece) => ({ ...piece, offset: piece.offset - chip.offset }));
  const slot = { start: locate(pieces, chip.valueOffset), end: locate(pieces, code.trimEnd().length) };
  return { text: chip.text, value: chip.value, start, end, anchors, slot };
}

export function locate(anchors: readonly Anchor[], offset: number): Position {
  const anchor = anchors.findLast((each) => each.offset <= offset) ?? { offset, line: 0, character: 0 };
  return shifted(anchor, offset - anchor.offset);
}

function shifted({ line, character }: Position, by: number): Position {
  return { line, character: character + by };
}

/** Writes a value into a span, or with none takes it out. No value can end the span or its table cell. */
export function writeValue({ slot, inTable }: InlineRoll, value?: string): Edit {
  if (value === undefined) return { ...slot, text: '' };
  const flat = value.replaceAll('`', "'").replace(/\s+/g, ' ').trim();
  return { ...slot, text: ` → ${inTable ? flat.replaceAll('|', '\\|') : flat}` };
}
