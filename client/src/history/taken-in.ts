import type { Uri } from 'vscode';
import { joinCells } from '../../../server/src/core/adventure/join.ts';
import type { Cell } from '../../../server/src/core/adventure/notebook.ts';
import { listed } from '../../../server/src/core/report/numbers.ts';
import { playedIn } from '../adventure/played.ts';
import type { Server } from '../server/server.ts';

/** "Ann's sheet has", if Update Sheets has written any of these results of the cells into one. */
export async function whoHasTakenIn(
  server: Server,
  adventure: Uri,
  cells: readonly Cell[],
  ids: ReadonlySet<string>,
): Promise<string | undefined> {
  if (!playedIn(cells).some(({ id, changes }) => ids.has(id) && changes?.characters)) return undefined;
  const { text } = joinCells({ cells });
  const { takenIn } = await server.request('rollbook/stage', { uri: adventure.toString(), text });
  const names = [...new Set(takenIn.filter(({ id }) => ids.has(id)).flatMap(({ sheets }) => sheets))];
  if (names.length === 0) return undefined;
  return names.length === 1 ? `${names[0]}'s sheet has` : `The sheets of ${listed(names)} have`;
}
