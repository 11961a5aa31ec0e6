import { OPEN_CHIP } from '../../core/adventure/chip.ts';
import { PROSE } from '../../core/adventure/notebook.ts';
import { withoutMark } from '../../core/edits.ts';
import { completeLine, type LineCompletion } from '../../core/script/editor/complete.ts';
import { completeAt } from '../../core/sheet/complete.ts';
import { type Edit, type Position, splitLines } from '../../core/text.ts';
import { holds, type Origin, type Range, rangeOf, WHOLE } from '../documents/origin.ts';
import type { SheetSnippet } from '../documents/part.ts';
import { loreOf } from '../lore.ts';
import { placeIn, reviewOf, type View } from '../place.ts';

export interface Completion extends Omit<LineCompletion, 'span' | 'edits' | 'needsComma'> {
  readonly range: Range;
  readonly edits: readonly Edit[];
}

/** What is typed of an inline roll, up to the cursor. It need not be closed, nor have anything in it. */
const CHIP_SO_FAR = new RegExp(`${OPEN_CHIP.source}([^\`→]*)$`, 'i');

/** Best first. `trigger` is the character whose typing asked for it, if one did. */
export function completion(view: View, cursor: Position, trigger?: string): Completion[] {
  // A cursor in the margin of a quoted fence is not yet in the words that it leads to.
  return offered(view, cursor, trigger).filter(({ range }) => holds(range, cursor));
}

function offered(view: View, cursor: Position, trigger?: string): Completion[] {
  const place = placeIn(view, cursor);
  if (place?.snippet.kind === 'sheet') return onSheet(view, place.snippet, place.position, trigger);
  if (place && !place.snippet.inline) {
    const { text, origin } = place.snippet;
    return placed(origin, completeLine(lineOf(text, place.position), place.position, loreOf(view.scope)));
  }
  return view.part.source.language === PROSE ? inProse(view, cursor) : [];
}

function onSheet({ scope }: View, snippet: SheetSnippet, position: Position, trigger?: string): Completion[] {
  // Spaces also indent and align, and a list that opened for each would be in the way.
  const before = lineOf(snippet.text, position).slice(0, position.character);
  if (trigger === '.' || (trigger === ' ' && !/[:,] $/.test(before))) return [];
  return placed(snippet.origin, completeAt(reviewOf(snippet, scope), position, scope.family));
}

function inProse({ part, scope }: View, cursor: Position): Completion[] {
  const line = lineOf(withoutMark(part.source.text), cursor);
  const typed = CHIP_SO_FAR.exec(line.slice(0, cursor.character))?.[1];
  if (typed === undefined) return [];
  // Blanking the prose keeps every column where it is.
  const roll =
    typed.padStart(Math.min(cursor.character, line.length)) +
    /^[^`]*/.exec(line.slice(cursor.character))?.[0];
  return placed(WHOLE, completeLine(roll, cursor, loreOf(scope)));
}

function placed(origin: Origin, completions: readonly LineCompletion[]): Completion[] {
  return completions.map(({ span, edits = [], ...offer }) => ({
    ...offer,
    range: rangeOf(origin, span),
    edits: edits.length > 0 ? origin.edits(edits) : [],
  }));
}

function lineOf(text: string, { line }: Position): string {
  return splitLines(text)[line] ?? '';
}
