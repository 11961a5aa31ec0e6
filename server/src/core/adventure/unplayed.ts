import { applyEdits } from '../edits.ts';
import { findFences, isWhole } from './fences.ts';
import { findInlineRolls, writeValue } from './inline-rolls.ts';
import { joinCells } from './join.ts';
import { isBlank, parseMarkdown } from './markdown.ts';
import { looksSaved } from './saved-result.ts';
import { splitCells } from './split.ts';

/** An adventure as it was before anyone played it: without its results and the values of its chips. */
export function unplayed(text: string): string {
  const { cells, layout } = splitCells(text);
  const cleared = joinCells({ cells: cells.map((cell) => ({ ...cell, results: [] })), layout }).text;
  const markdown = parseMarkdown(cleared);
  const values = findInlineRolls(markdown).map((roll) => writeValue(roll));
  const strays = findFences(markdown)
    .strays.filter((fence) => isWhole(fence) && looksSaved(fence.text))
    .map(({ start, end }) => ({
      start: { line: isBlank(markdown.lines[start - 1] ?? '.') ? start - 1 : start, character: 0 },
      end: { line: end, character: 0 },
      text: '',
    }));
  return applyEdits(cleared, [...values, ...strays]);
}
