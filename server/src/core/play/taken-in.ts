// A sheet's `Played:` line lists the results that Update Sheets has written into it.

import { digest } from '../dice/seeded.ts';
import type { Result } from './result.ts';
import type { Scene } from './scene.ts';

/** What tells an adventure from its copies. */
export interface Home {
  /** From the campaign's folder. */
  readonly path: string;
  /** Whether another file of the campaign has a result with this id. */
  isTaken(id: string): boolean;
}

/**
 * One seed would give one id in every copy of an adventure, and a sheet that has taken in one of those
 * results would ignore the others. The path alone is not enough, as a played copy may be renamed.
 */
export function withOwnId(result: Result, scene: Scene, { path, isTaken }: Home): Result {
  if (!result.act) return result;
  let id = digest(result.id, path);
  while (isTaken(id) || sheetsHolding(scene, result, [id]).length > 0) id = digest(id);
  return { ...result, id };
}

/** Of those whom a result read or changed, the sheets that have taken in any of these ids. */
export function sheetsHolding(
  scene: Scene,
  { read = [], changes }: Result,
  ids: readonly string[],
): string[] {
  const wanted = new Set(ids);
  const named = [...read, ...(changes?.characters ?? []).map(({ who }) => who)];
  const holders = scene
    .findAll(named)
    .filter(({ character }) => character.played.some((id) => wanted.has(id)));
  return [...new Set(holders.map(({ character }) => character.name))];
}
