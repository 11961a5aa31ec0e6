import { type Adventure, turns } from '../adventure/adventure.ts';
import { outcomeOf, resultIn, titleOf } from '../adventure/played.ts';
import { toCorrect, withEveryCopy } from '../history/correction.ts';
import { describeLeaning, keyOf, leftLeaning } from '../history/removal.ts';
import { whoHasTakenIn } from '../history/taken-in.ts';
import { attempt, inform, warn } from '../notices.ts';
import type { Services } from '../services.ts';

/** Rolls a result again from its cell's present text. */
export function correct(services: Services, adventure: Adventure, id?: string): Promise<void> {
  return turns.take(adventure.uri, async () => {
    const cells = adventure.cells();
    const chosen = toCorrect(cells, id);
    if (!chosen)
      return void inform('Edit a cell that has a result, then Correct rolls it again with the same dice.');

    const { at, result } = chosen;
    const fenceNow = (): string =>
      adventure.cells()[at]?.results.find((each) => keyOf(each) === result.id) ?? '';
    const old = fenceNow();
    await adventure.run(at, result.id);
    const fresh = fenceNow();
    const corrected = resultIn(fresh);
    if (!corrected || fresh === old) return;
    await adventure.setResults(withEveryCopy(adventure.cells(), fresh));

    const leaning = leftLeaning(cells, new Set([result.id]));
    const said = `Corrected ${titleOf(result)} from “${outcomeOf(result)}” to “${outcomeOf(corrected)}”.`;
    const answer =
      leaning.length > 0 ? warn(`${said} ${describeLeaning(leaning)}`, 'Undo') : inform(said, 'Undo');
    void attempt(async () => {
      if (await answer)
        await undo(services, services.adventures.find(adventure.uri) ?? adventure, old, fresh);
    });
  });
}

function undo({ server }: Services, adventure: Adventure, old: string, fresh: string): Promise<void> {
  return turns.take(adventure.uri, async () => {
    const cells = adventure.cells();
    if (!cells.some(({ results }) => results.includes(fresh)))
      return void warn('That result has changed again since, so the correction cannot be undone.');
    const holders = await whoHasTakenIn(server, adventure.uri, cells, new Set([keyOf(fresh)]));
    if (holders) return void warn(`${holders} taken the correction in. Correct the sheet instead.`);
    await adventure.setResults(withEveryCopy(cells, old));
  });
}
