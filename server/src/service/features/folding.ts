import { splitLines } from '../../core/text.ts';
import { type Range, rangeOf } from '../documents/origin.ts';
import type { SheetSnippet } from '../documents/part.ts';
import type { View } from '../place.ts';

/** Each character, and each of their lists and notes. Markdown folds its own fences and sections. */
export function folding({ part }: View): Range[] {
  return part.sheets
    .flatMap((sheet) => [extentOf(sheet), ...sectionsOf(sheet).map(({ range }) => range)])
    .filter(({ start, end }) => start.line < end.line);
}

/** From the name's line to the last words. */
export function extentOf({ text, origin, block }: SheetSnippet): Range {
  const lines = splitLines(text.trimEnd());
  return {
    start: origin.outward({ line: block.heading.name?.span.line ?? 0, character: 0 }),
    end: origin.outward({ line: lines.length - 1, character: lines.at(-1)?.length ?? 0 }),
  };
}

export function sectionsOf({
  origin,
  block,
}: SheetSnippet): { name: string; range: Range; nameRange: Range }[] {
  const { fields, rows, lines } = block.sheet;
  return fields
    .filter(({ key }) => key.holds === 'list' || key.holds === 'prose')
    .map(({ key, label }) => {
      let last = label.line;
      for (let line = last + 1; rows[line]?.within === key && rows[line]?.role !== 'key'; line++) {
        if (rows[line]?.role !== 'blank' && lines[line]?.trim()) last = line;
      }
      const nameRange = rangeOf(origin, label);
      const end = origin.outward({ line: last, character: lines[last]?.length ?? 0 });
      return { name: label.text || key.name, range: { start: nameRange.start, end }, nameRange };
    });
}
