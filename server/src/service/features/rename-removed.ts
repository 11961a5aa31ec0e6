// Results that the editor holds for Restore Results are in no file, so a rename reaches them only when they come back.

import { joinCells } from '../../core/adventure/join.ts';
import { splitCells } from '../../core/adventure/split.ts';
import { GAMES } from '../../core/games.ts';
import { fold } from '../../core/names.ts';
import { ResultRenamer } from '../../core/script/editor/rename-result.ts';
import { splitLines } from '../../core/text.ts';
import type { AdventureText, NameChange, RemovedCell } from '../../protocol.ts';
import { rehearsalIn } from '../lore.ts';
import { definitionsOf } from '../names/definitions.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { rewritten } from './rename-results.ts';

/** A rename that was undone, or never saved, is not followed. */
export async function renameRemoved(
  workspace: Workspace,
  { uri, text }: AdventureText,
  change: NameChange,
  cells: readonly RemovedCell[],
): Promise<readonly RemovedCell[]> {
  const { kind, from, to } = change;
  const scope = await workspace.scopeOf(workspace.draft(uri, text));
  const exists = (name: string): boolean => definitionsOf({ scope, kind, name }).length > 0;
  if (exists(from) && !exists(to)) return cells;

  const needsSheet = kind === 'character' && !exists(from);
  const before = needsSheet ? await workspace.scopeOf(workspace.draft(uri, withSheet(text, from))) : scope;
  const scene = rehearsalIn(before).fork();
  if (kind === 'value') scene.assign(from, 1);
  const renamer = new ResultRenamer(
    { ...change, covers: (named) => named.kind === kind && fold(named.name) === fold(from) },
    scene,
  );
  return cells.map(({ text, fences }) => ({
    text: splitLines(text)
      .map((line) => renamer.inLine(line))
      .join('\n'),
    fences: fences.map((fence) => rewritten(fence, renamer)),
  }));
}

/** A line is known to name a character only where there is a sheet of that name, of whichever game. */
function withSheet(adventure: string, name: string): string {
  const sheets = GAMES.slice(0, 1).map(({ id }) => ({ language: id, text: `# ${name}`, results: [] }));
  return joinCells({ cells: [...splitCells(adventure).cells, ...sheets] }).text;
}
