import { lastingChanges } from '../../core/play/lasting.ts';
import { updateSheet } from '../../core/sheet/update.ts';
import type { Edit } from '../../core/text.ts';
import type { DocumentScope } from '../workspace/scope.ts';

export interface TextEdits {
  /** Of a file, or of a cell. */
  readonly uri: string;
  readonly edits: readonly Edit[];
}

/**
 * Writes what play has left on the party into their sheets. `shown` is the adventure as its editor
 * holds it: a sheet in a notebook must be edited in its cell.
 */
export function updateSheets(played: DocumentScope, shown: DocumentScope): TextEdits[] {
  const edits = new Map<string, Edit[]>();
  for (const { character, lasting, played: ids } of lastingChanges(played.document.results(), played)) {
    const snippet = shown.findCharacter(character.name)[0]?.definition;
    if (!snippet) continue;
    const { uri } = snippet.part.source;
    const more = snippet.origin.edits(updateSheet(snippet.block.sheet, lasting, ids));
    if (more.length > 0) edits.set(uri, [...(edits.get(uri) ?? []), ...more]);
  }
  return [...edits].map(([uri, all]) => ({ uri, edits: all }));
}
