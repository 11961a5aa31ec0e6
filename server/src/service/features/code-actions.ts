import type { Fix } from '../../core/problem.ts';
import { overlap, type Range } from '../documents/origin.ts';
import type { View } from '../place.ts';
import { type Diagnostic, diagnose } from './diagnostics.ts';
import { newSheets } from './new-sheet.ts';

export interface Remedy extends Fix {
  /** The text that the edits are for, where that is not the diagnostic's. */
  readonly uri?: string;
  /** That text is a file which must first be made. */
  readonly creates?: boolean;
}

export interface CodeAction extends Remedy {
  readonly diagnostic: Diagnostic;
}

/** The fixes for the diagnostics on the lines of a range, those under the cursor first. */
export function codeActions(view: View, range: Range): CodeAction[] {
  const { part, scope } = view;
  const lines = {
    start: { line: range.start.line, character: 0 },
    end: { line: range.end.line, character: Infinity },
  };
  const all = diagnose(scope).find(({ uri }) => uri === part.source.uri)?.diagnostics ?? [];
  return all
    .filter((diagnostic) => overlap(diagnostic.range, lines))
    .sort((a, b) => Number(overlap(b.range, range)) - Number(overlap(a.range, range)))
    .flatMap((diagnostic) =>
      [...diagnostic.fixes(), ...newSheets(view, diagnostic)].map((fix) => ({ ...fix, diagnostic })),
    );
}
