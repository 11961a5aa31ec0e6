import { looksSaved } from '../../core/adventure/saved-result.ts';
import { splitLines } from '../../core/text.ts';
import { firstLine, type RollSnippet } from '../documents/part.ts';

const OPENS_RESULT = /^[\s>]*(?:`{3,}|~{3,})[ \t]*result\b/i;

/**
 * The cells that have the remains of a result between them and the next. The lines are searched and
 * not the fences, as a result that has lost its first or last line is no longer one.
 */
export function withDisplacedResults(cells: readonly RollSnippet[], text: string): Set<RollSnippet> {
  const lines = splitLines(text);
  return new Set(
    cells.filter((cell, at) => {
      const next = cells[at + 1];
      const below = lines.slice(endOf(cell), next && firstLine(next)).join('\n');
      return looksSaved(below) || OPENS_RESULT.test(below);
    }),
  );
}

function endOf(cell: RollSnippet): number {
  return cell.saved.at(-1)?.fence?.end ?? firstLine(cell) + splitLines(cell.text).length + 1;
}
