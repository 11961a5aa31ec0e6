import type { Cell } from '../../../server/src/core/adventure/notebook.ts';
import { readResults } from '../../../server/src/core/adventure/saved-result.ts';
import { inOrderOfPlay } from '../../../server/src/core/play/history.ts';
import type { Result } from '../../../server/src/core/play/result.ts';
import type { Report } from '../../../server/src/core/report/report.ts';

const MOST_REMEMBERED = 20_000;
const read = new Map<string, Result | undefined>();

/** The result in a fence, if it can be read. Remembered, as every keystroke asks about every fence. */
export function resultIn(fence: string): Result | undefined {
  if (!read.has(fence)) {
    if (read.size >= MOST_REMEMBERED) read.clear();
    read.set(fence, readResults([fence])[0]);
  }
  return read.get(fence);
}

export function resultsOf(cell: Cell): Result[] {
  return cell.results.flatMap((fence) => resultIn(fence) ?? []);
}

/** An adventure's results, in the order of play. */
export function playedIn(cells: readonly Cell[]): Result[] {
  return inOrderOfPlay(cells.flatMap(resultsOf));
}

/** The first cell that shows a result, or −1. */
export function cellOf(cells: readonly Cell[], id: string | undefined): number {
  return cells.findIndex((cell) => resultsOf(cell).some((result) => result.id === id));
}

export function outcomeOf({ reports }: { readonly reports: readonly Report[] }): string {
  return reports.map(({ outcome }) => outcome).join(' · ');
}

export function linesOf({ reports }: Result): string {
  return reports.map(({ line }) => line).join('; ');
}

/** How a message calls a result: "#4 (Brad attacks Orc)". */
export function titleOf(result: Result): string {
  return `#${result.place} (${result.reports[0]?.line ?? ''}${result.reports.length > 1 ? ' …' : ''})`;
}

/** The new results of each cell in which `rewrite` changes a fence. */
export function rewritten(cells: readonly Cell[], rewrite: (fence: string) => string): Map<number, string[]> {
  const changed = new Map<number, string[]>();
  cells.forEach(({ results }, at) => {
    const fences = results.map(rewrite);
    if (fences.some((fence, nth) => fence !== results[nth])) changed.set(at, fences);
  });
  return changed;
}
