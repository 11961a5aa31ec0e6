import { OPEN_CHIP } from '../core/adventure/chip.ts';
import type { Review } from '../core/sheet/review.ts';
import type { Position } from '../core/text.ts';
import type { Range } from './documents/origin.ts';
import { firstLine, type Part, type SheetSnippet, type Snippet } from './documents/part.ts';
import type { DocumentScope } from './workspace/scope.ts';
import { normalize } from './workspace/uris.ts';
import type { Workspace } from './workspace/workspace.ts';

/** One text as an editor shows it, be it a file or a cell, with all that it can name. */
export interface View {
  readonly part: Part;
  readonly scope: DocumentScope;
}

/** A cursor in a sheet or a roll line, wherever that is written. `snippet.origin` leads back to the editor's text. */
export interface Place extends View {
  readonly snippet: Snippet;
  /** Within the snippet's text. */
  readonly position: Position;
}

export async function viewOf(workspace: Workspace, uri: string): Promise<View | undefined> {
  const document = workspace.buffers.showing(uri) ?? (await workspace.readFile(normalize(uri)));
  const part = document?.parts.find(({ source }) => source.uri === uri) ?? document?.parts[0];
  return (
    document && part && { part, scope: await workspace.scopeOf(document, mayName(part, document.parts)) }
  );
}

/** A cursor in ordinary Markdown is no reason to read every file around it. */
function mayName(part: Part, all: readonly Part[]): boolean {
  return (
    OPEN_CHIP.test(part.source.text) ||
    part.outline.some((item) => !('level' in item) && item.meant) ||
    all.some(({ sheets, rolls }) => sheets.length + rolls.length > 0)
  );
}

export function placeIn(view: View, cursor: Position): Place | undefined {
  // A character runs to the next one's name, so the last that starts above the cursor holds it.
  for (const snippet of [...view.part.rolls, ...view.part.sheets.toReversed()]) {
    const position = snippet.origin.inward(cursor);
    if (position) return { ...view, snippet, position };
  }
  return undefined;
}

/** The snippets of a list, in the order of the page, that may reach into a range. */
export function within<T extends Snippet>(snippets: readonly T[], { start, end }: Range): T[] {
  const first = snippets.findLastIndex((snippet) => firstLine(snippet) < start.line);
  const last = snippets.findLastIndex((snippet) => firstLine(snippet) <= end.line);
  return snippets.slice(Math.max(0, first), last + 1);
}

export function reviewOf({ block }: SheetSnippet, scope: DocumentScope): Review {
  return scope.review(block.sheet);
}
