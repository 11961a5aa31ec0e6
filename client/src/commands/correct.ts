import { rolledFromOtherText } from '../../../server/src/core/play/history.ts';
import { type Adventure, turns } from '../adventure/adventure.ts';
import { cellOf, playedIn, resultIn, resultsOf, titleOf } from '../adventure/played.ts';
import { describeLeaning, keyOf, leftLeaning } from '../history/removal.ts';
import { inform, warn } from '../notices.ts';

/** Rolls a result again from its cell's present text. Without an id, the latest whose cell was edited. */
export function correct(adventure: Adventure, id?: string): Promise<void> {
  return turns.take(adventure.uri, async () => {
    const cells = adventure.cells();
    const editedCell = (key: string): number =>
      cells.findIndex((cell) =>
        resultsOf(cell).some((result) => result.id === key && rolledFromOtherText(result, cell.text)),
      );
    const result = playedIn(cells).findLast((each) => (id ? each.id === id : editedCell(each.id) >= 0));
    if (!result)
      return void inform('Edit a cell that has a result, then Correct rolls it again with the same dice.');

    const edited = editedCell(result.id);
    const at = edited >= 0 ? edited : cellOf(cells, result.id);
    await adventure.run(at, result.id);
    const fence = adventure.cells()[at]?.results.find((each) => keyOf(each) === result.id);
    if (!fence || resultIn(fence) === result) return;
    await updateCopies(adventure, fence);
    const leaning = leftLeaning(cells, new Set([result.id]));
    if (leaning.length > 0) void warn(`Corrected ${titleOf(result)}. ${describeLeaning(leaning)}`);
  });
}

/** A copied result counts once, so its copies must not disagree. */
async function updateCopies(adventure: Adventure, corrected: string): Promise<void> {
  const isStale = (fence: string): boolean => fence !== corrected && keyOf(fence) === keyOf(corrected);
  const updated = new Map<number, string[]>();
  adventure.cells().forEach(({ results }, at) => {
    if (results.some(isStale))
      updated.set(
        at,
        results.map((fence) => (isStale(fence) ? corrected : fence)),
      );
  });
  if (updated.size > 0) await adventure.setResults(updated);
}
