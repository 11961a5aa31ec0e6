import type { Cell } from '../../../server/src/core/adventure/notebook.ts';
import { withPlace } from '../../../server/src/core/adventure/saved-result.ts';
import type { Result } from '../../../server/src/core/play/result.ts';
import { playedIn, resultIn, rewritten } from '../adventure/played.ts';

/**
 * A restored result's place may have been given out again, so those rolled since move down as far as they must.
 * `rolled` has ids in the order in which they were rolled, and one that it lacks is newer than all.
 */
export function renumbered(
  cells: readonly Cell[],
  restored: ReadonlySet<string>,
  rolled: readonly string[],
): Map<number, string[]> {
  const moved = new Map<string | undefined, number>();
  let last = 0;
  for (const { id, place } of interleaved(playedIn(cells), restored, rolled)) {
    last = Math.max(last + 1, place);
    if (last !== place) moved.set(id, last);
  }
  return rewritten(cells, (fence) => {
    const place = moved.get(resultIn(fence)?.id);
    return place ? withPlace(fence, place) : fence;
  });
}

/** Each restored result goes before the first that was rolled after it. The others keep their order. */
function interleaved(
  played: readonly Result[],
  restored: ReadonlySet<string>,
  rolled: readonly string[],
): Result[] {
  const turns = new Map(rolled.map((id, at) => [id, at]));
  const turnOf = ({ id }: Result): number => turns.get(id) ?? rolled.length;
  let latest = 0;
  return played
    .map((result) => {
      if (restored.has(result.id)) return { result, turn: turnOf(result) };
      latest = Math.max(latest, turnOf(result));
      return { result, turn: latest };
    })
    .sort((a, b) => a.turn - b.turn)
    .map(({ result }) => result);
}
