import * as v from 'valibot';
import { ROLL } from '../../../server/src/core/adventure/fences.ts';
import type { Cell } from '../../../server/src/core/adventure/notebook.ts';
import { leanedOn } from '../../../server/src/core/play/history.ts';
import type { Result } from '../../../server/src/core/play/result.ts';
import { counted, listed } from '../../../server/src/core/report/numbers.ts';
import { playedIn, resultIn, titleOf } from '../adventure/played.ts';
import { renumbered } from './renumbering.ts';

const lossSchema = v.object({
  text: v.string(),
  /** Where the cell was, for putting it back if it is gone. */
  at: v.number(),
  /** How many cells had this text, and which of them it was. */
  twins: v.number(),
  nth: v.number(),
  fences: v.array(v.string()),
  /** The renames since, oldest first. */
  renames: v.optional(
    v.array(
      v.object({ kind: v.picklist(['character', 'table', 'value']), from: v.string(), to: v.string() }),
    ),
  ),
});

export const removalSchema = v.array(lossSchema);

/** The results that one cell lost. */
export type Loss = v.InferOutput<typeof lossSchema>;

/** What one slip of the hand removed, in the order of the page. */
export type Removal = readonly Loss[];

/** Cells to insert, in this order; then the new results of cells, by their places after that. */
export interface Restoration {
  readonly inserts: readonly (readonly [at: number, cell: Cell])[];
  readonly results: ReadonlyMap<number, readonly string[]>;
}

const MOST_NAMED = 4;

/** A result is known by its id, and a fence that cannot be read by its text. */
export function keyOf(fence: string): string {
  return resultIn(fence)?.id ?? fence;
}

export function keysIn(cells: readonly Cell[]): Set<string> {
  return new Set(cells.flatMap(({ results }) => results.map(keyOf)));
}

export function keysOf(removal: Removal): Set<string> {
  return new Set(removal.flatMap(({ fences }) => fences.map(keyOf)));
}

export function removalFrom(cells: readonly Cell[], removed: ReadonlySet<string>): Removal {
  return cells.flatMap(({ text, results }, at) => {
    const fences = results.filter((fence) => removed.has(keyOf(fence)));
    if (fences.length === 0) return [];
    const twins = placesOf(cells, text);
    return { text, at, twins: twins.length, nth: twins.indexOf(at), fences };
  });
}

/** What is still missing of a removal, after an undo or a paste has perhaps brought some of it back. */
export function stillMissing(removal: Removal, present: ReadonlySet<string>): Removal {
  return removal
    .map((loss) => ({ ...loss, fences: loss.fences.filter((fence) => !present.has(keyOf(fence))) }))
    .filter(({ fences }) => fences.length > 0);
}

/** Each result goes back under its cell. If that was deleted or rewritten, it comes back as it was. */
export function restoration(now: readonly Cell[], removal: Removal, rolled: readonly string[]): Restoration {
  const cells = [...now];
  const inserts: [number, Cell][] = [];
  const regained = new Map<Cell | undefined, readonly string[]>();
  for (const { text, at, twins, nth, fences } of removal) {
    const places = placesOf(cells, text);
    if (places.length >= twins) {
      const cell = cells[places[nth] ?? 0];
      regained.set(cell, [...(regained.get(cell) ?? []), ...fences]);
      continue;
    }
    const place = Math.max((places[nth - 1] ?? -1) + 1, Math.min(at, places[nth] ?? cells.length));
    const cell = { language: ROLL, text, results: [] };
    cells.splice(place, 0, cell);
    inserts.push([place, cell]);
    regained.set(cell, fences);
  }
  const whole = cells.map((cell) => ({ ...cell, results: [...(regained.get(cell) ?? []), ...cell.results] }));
  const results = renumbered(whole, keysOf(removal), rolled);
  whole.forEach((cell, at) => {
    if (regained.has(cells[at])) results.set(at, (results.get(at) ?? cell.results).sort(byPlace));
  });
  return { inserts, results };
}

function byPlace(a: string, b: string): number {
  return (resultIn(a)?.place ?? 0) - (resultIn(b)?.place ?? 0);
}

function placesOf(cells: readonly Cell[], text: string): number[] {
  return cells.flatMap((cell, at) => (cell.language === ROLL && cell.text === text ? at : []));
}

/** "#4 (Brad attacks Orc)", or "12 results". */
export function describeRemoval(removal: Removal): string {
  const count = keysOf(removal).size;
  const only = count === 1 && resultIn(removal[0]?.fences[0] ?? '');
  return only ? titleOf(only) : counted(count, 'result');
}

/** The results that remain and depended on a removed one. */
export function leftLeaning(before: readonly Cell[], removed: ReadonlySet<string>): Result[] {
  const played = playedIn(before);
  const kept = played.filter(({ id }) => !removed.has(id));
  const leaning = new Set(
    played
      .filter(({ id, changes }) => changes && removed.has(id))
      .flatMap((gone) => leanedOn([gone, ...kept], gone.id)),
  );
  return kept.filter((result) => leaning.has(result));
}

export function describeLeaning(results: readonly Result[]): string {
  const named = results.slice(0, MOST_NAMED).map(titleOf);
  if (results.length > MOST_NAMED) named.push(`${results.length - MOST_NAMED} more`);
  const stay = results.length === 1 ? 'stays as it fell' : 'stay as they fell';
  return `${counted(results.length, 'later result')} leaned on that, and ${stay}: ${listed(named)}.`;
}
