import { applyEdits } from '../../core/edits.ts';
import type { Problem } from '../../core/problem.ts';
import type { Review } from '../../core/sheet/review.ts';
import type { Edit } from '../../core/text.ts';
import type { DocumentScope } from '../workspace/scope.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { type Diagnostic, diagnosticsOf, sheetDiagnosticsOf } from './diagnostics.ts';

export interface Lint {
  readonly text: string;
  /** Why the file was not read. It is among the diagnostics too. */
  readonly fault?: Problem;
  readonly diagnostics: readonly Diagnostic[];
  readonly characters: readonly {
    readonly name: string;
    readonly game: string;
    readonly points: Review['points'];
  }[];
}

/** One fix may uncover another, but fixes that undo each other must not go on for ever. */
const MOST_PASSES = 10;

export function lint(workspace: Workspace, uri: string): Promise<Lint | undefined> {
  return checkFile(workspace, uri, lintText);
}

async function checkFile<T>(
  workspace: Workspace,
  uri: string,
  check: (scope: DocumentScope) => T,
): Promise<T | undefined> {
  const document = await workspace.readFile(uri);
  return document && (await workspace.check(uri, () => [document], check))[0];
}

function lintText(scope: DocumentScope): Lint {
  const { text = '', fault } = scope.document.texts[0] ?? {};
  const diagnostics = diagnosticsOf(scope);
  const characters: Lint['characters'][number][] = [];
  for (const { block } of scope.document.sheets()) {
    const { name } = block.heading;
    if (name) characters.push({ name: name.text, game: block.game.id, points: scope.verdict(block).points });
  }
  return { text, fault, diagnostics, characters };
}

export async function safelyFixed(workspace: Workspace, uri: string): Promise<string | undefined> {
  for (let pass = 1; ; pass++) {
    const texts = await checkFile(workspace, uri, fixOnce);
    if (!texts || texts.after === texts.before || pass > MOST_PASSES) return texts?.before;
    workspace.setText({ uri, language: '', text: texts.after });
  }
}

/** Only sheets have safe fixes, and working out the others, of roll lines and tables, can take long. */
function fixOnce(scope: DocumentScope): { readonly before: string; readonly after: string } {
  const before = scope.document.texts[0]?.text ?? '';
  return { before, after: applyEdits(before, safeEdits(sheetDiagnosticsOf(scope))) };
}

/** Of fixes that share a line, the first. The others are found again by the next pass. */
function safeEdits(diagnostics: readonly Diagnostic[]): Edit[] {
  const taken = new Set<number>();
  return diagnostics.flatMap((diagnostic) => {
    const edits = diagnostic.fixes().find(({ safe }) => safe)?.edits ?? [];
    const lines = edits.flatMap(linesOf);
    if (lines.some((line) => taken.has(line))) return [];
    for (const line of lines) taken.add(line);
    return edits;
  });
}

function linesOf({ start, end }: Edit): number[] {
  return Array.from({ length: end.line - start.line + 1 }, (_, at) => start.line + at);
}
