import { formatSheet } from '../../core/sheet/format.ts';
import type { Edit } from '../../core/text.ts';
import { overlap, type Range } from '../documents/origin.ts';
import { firstLine, type SheetSnippet } from '../documents/part.ts';
import { type View, within } from '../place.ts';
import { extentOf } from './folding.ts';

/** Aligns the sheets that a range touches, and leaves all around them as it is. */
export function format({ part }: View, range: Range): Edit[] {
  const isTouched = (sheet: SheetSnippet): boolean =>
    overlap({ start: { line: firstLine(sheet), character: 0 }, end: extentOf(sheet).end }, range);
  return within(part.sheets, range)
    .filter(isTouched)
    .flatMap(({ origin, block }) => origin.edits(formatSheet(block.sheet)));
}
