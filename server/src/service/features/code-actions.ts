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

/** The fixes for the diagnostics on the lines of a range, repairs before waivers, and of each those under the cursor first. */
export function codeActions(view: View, range: Range): CodeAction[] {
  const { part, scope } = view;
  const lines = {
    start: { line: range.start.line, character: 0 },
    end: { line: range.end.line, character: Infinity },
  };
  const all = diagnose(scope).find(({ uri }) => uri === part.source.uri)?.diagnostics ?? [];
  const actions = all
    .filter((diagnostic) => overlap(diagnostic.range, lines))
    .sort((a, b) => Number(overlap(b.range, range)) - Number(overlap(a.range, range)))
    .flatMap((diagnostic) =>
      [...diagnostic.fixes(), ...newSheets(view, diagnostic)].map((fix) => ({ ...fix, diagnostic })),
    );
  // Two problems may have one way out.
  const once = new Map(actions.toReversed().map((each) => [JSON.stringify([each.title, each.edits]), each]));
  const kept = new Set(once.values());
  return actions
    .filter((each) => kept.has(each))
    .sort((a, b) => Number(a.waives ?? 0) - Number(b.waives ?? 0));
}
