// A sheet's `Played:` line lists the results that Update Sheets has written into it.

import type { Result } from './result.ts';
import type { Scene } from './scene.ts';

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
