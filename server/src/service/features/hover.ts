import { aboutTable, hoverOnLine } from '../../core/script/editor/hover.ts';
import { hoverAt } from '../../core/sheet/annotations.ts';
import { statBlockMarkdown } from '../../core/sheet/stat-block-markdown.ts';
import { type Position, type Span, touches } from '../../core/text.ts';
import { type Range, rangeOf, WHOLE } from '../documents/origin.ts';
import type { SheetSnippet } from '../documents/part.ts';
import { paced } from '../drive.ts';
import type { Pace } from '../host.ts';
import { loreOf, statBlockOf } from '../lore.ts';
import { tablesIn } from '../names/occurrences.ts';
import { placeIn, reviewOf, type View } from '../place.ts';

export interface Hover {
  readonly range: Range;
  readonly markdown: string;
}

interface Found {
  readonly span: Span;
  readonly markdown: string;
}

export async function hover(view: View, cursor: Position, pace: Pace): Promise<Hover | undefined> {
  const place = placeIn(view, cursor);
  if (!place) return onDie(view, cursor);
  const { snippet, position, scope } = place;
  const found =
    snippet.kind === 'sheet'
      ? onSheet(view, snippet, position)
      : await paced(hoverOnLine(snippet.script, position, loreOf(scope)), pace);
  return found && { range: rangeOf(snippet.origin, found.span), markdown: found.markdown };
}

function onSheet({ scope }: View, snippet: SheetSnippet, position: Position): Found | undefined {
  const review = reviewOf(snippet, scope);
  const { name, like } = review.sheet;
  if (name && touches(name.span, position))
    return { span: name.span, markdown: statBlockMarkdown(review.statBlock()) };
  if (!like || !touches(like.span, position)) return hoverAt(review, position);
  const parent = statBlockOf(scope, like.text, review.sheet);
  return parent && { span: like.span, markdown: statBlockMarkdown(parent) };
}

/** The die at the head of a random table tells the chance of each row. */
function onDie({ part, scope }: View, cursor: Position): Hover | undefined {
  const table = tablesIn(scope).find(
    (each) => each.part === part && each.written.meant && touches(each.written.span, cursor),
  );
  return table && { range: rangeOf(WHOLE, table.written.span), markdown: aboutTable(table.table()) };
}
