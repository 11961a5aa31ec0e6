import type { Cell } from '../../../server/src/core/adventure/notebook.ts';
import { rolledFromOtherText } from '../../../server/src/core/play/history.ts';
import type { StageView } from '../../../server/src/protocol.ts';
import { resultsOf } from '../adventure/played.ts';
import type { Mark } from '../renderer/messages.ts';

/** What a GM should know about each result, beside what it says. */
export function marksOn(cells: readonly Cell[], fromReplay: StageView['marks']): Mark[] {
  const edited = new Map<string, boolean[]>();
  for (const cell of cells) {
    for (const result of resultsOf(cell)) {
      edited.set(result.id, [...(edited.get(result.id) ?? []), rolledFromOtherText(result, cell.text)]);
    }
  }
  const marks = fromReplay.map(({ id, message }): Mark => ({ id, kind: 'warning', message }));
  for (const [id, copies] of edited) {
    if (copies.every(Boolean)) marks.push({ id, kind: 'edited', message: 'Rolled from other text' });
    if (copies.length > 1)
      marks.push({ id, kind: 'copied', message: 'Also under another cell; counts once' });
  }
  return marks;
}
