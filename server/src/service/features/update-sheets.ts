import { addTo } from '../../core/lists.ts';
import { lastingChanges } from '../../core/play/lasting.ts';
import { replay } from '../../core/play/replay.ts';
import { updateSheet } from '../../core/sheet/update.ts';
import type { Edit } from '../../core/text.ts';
import type { Document } from '../documents/document.ts';
import type { DocumentScope } from '../workspace/scope.ts';
import { strayProblem } from './check-rolls.ts';

export interface TextEdits {
  /** Of a file, or of a cell. */
  readonly uri: string;
  readonly edits: readonly Edit[];
}

export interface SheetUpdates {
  readonly files: readonly TextEdits[];
  /** For each saved result that does not count, why. */
  readonly leftOut: readonly string[];
}

/**
 * Writes what play has left on the party into their sheets. `shown` is the adventure as its editor
 * holds it: a sheet in a notebook must be edited in its cell.
 */
export function updateSheets(played: DocumentScope, shown: DocumentScope): SheetUpdates {
  const play = replay(played.document.results(), played);
  const edits = new Map<string, Edit[]>();
  for (const { character, lasting, played: ids } of lastingChanges(play)) {
    const snippet = shown.findCharacter(character.name)[0]?.definition;
    if (!snippet) continue;
    const { uri } = snippet.part.source;
    for (const edit of snippet.origin.edits(updateSheet(snippet.block.sheet, lasting, ids)))
      addTo(edits, uri, edit);
  }
  return {
    files: [...edits].map(([uri, all]) => ({ uri, edits: all })),
    leftOut: [...play.leftOut, ...unread(played.document)],
  };
}

function unread(document: Document): string[] {
  const readings = document.rolls().flatMap(({ saved }) => saved.map(({ reading }) => reading));
  return [
    ...readings.flatMap((reading) => ('unreadable' in reading ? reading.unreadable : [])),
    ...document.parts.flatMap(({ strays }) => strays.map((stray) => strayProblem(stray).message)),
  ];
}
