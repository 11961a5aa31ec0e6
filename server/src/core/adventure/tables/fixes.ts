import type { Fix } from '../../problem.ts';
import { listed } from '../../report/numbers.ts';
import { replacing } from '../../text.ts';
import { lowestFirst, type Range, writeRange } from './ranges.ts';
import { type Claim, claimsOf, type WrittenRow } from './written.ts';

/** The results that some rows are to have in place of their own. */
type Renumbering = ReadonlyMap<WrittenRow, readonly Range[]>;

/** Each gap goes to the row below it in number, or each to the row above. */
export function closingGaps(gaps: readonly Range[], rows: readonly WrittenRow[]): Fix[] {
  const claims = claimsOf(rows);
  const highestFirst = claims.toSorted((a, b) => b.to - a.to);
  const lower = (gap: Range) => highestFirst.find(({ to }) => to < gap.from);
  const higher = (gap: Range) => claims.find(({ from }) => from > gap.to);
  const downward = widening(gaps, (gap) => lower(gap) ?? higher(gap));
  const upward = widening(gaps, (gap) => higher(gap) ?? lower(gap));
  return upward[0]?.title === downward[0]?.title ? downward : [...downward, ...upward];
}

function widening(gaps: readonly Range[], takerOf: (gap: Range) => Claim | undefined): Fix[] {
  const widened = new Map<WrittenRow, readonly Range[]>();
  for (const gap of gaps) {
    const row = takerOf(gap)?.row;
    if (row) widened.set(row, merged([...(widened.get(row) ?? row.ranges ?? []), gap]));
  }
  return renumbering(widened);
}

/** The row gives way to the others, or they to it. One that would be left with nothing takes the gaps. */
export function endingOverlap(row: WrittenRow, rows: readonly WrittenRow[], gaps: readonly Range[]): Fix[] {
  const own = row.ranges ?? [];
  const rivals = rows.filter(
    (other) => other !== row && other.ranges?.some((a) => own.some((b) => meet(a, b))),
  );
  const taken = rivals.flatMap(({ ranges = [] }) => ranges);
  const left = without(own, taken);
  return [
    ...renumbering(new Map([[row, left.length > 0 ? left : gaps]])),
    ...renumbering(new Map(rivals.map((rival) => [rival, without(rival.ranges ?? [], own)]))),
  ];
}

export function renumbering(changes: Renumbering): Fix[] {
  const all = [...changes];
  if (all.length === 0 || !all.every(([, ranges]) => canBeWritten(ranges))) return [];
  const told = all.map(
    ([{ ranges }, to]) => `${ranges ? `the row ${written(ranges)}` : 'this row'} to ${written(to)}`,
  );
  return [
    { title: `Change ${listed(told)}`, edits: all.map(([{ span }, to]) => replacing(span, written(to))) },
  ];
}

function canBeWritten(ranges: readonly Range[]): boolean {
  return ranges.length > 0 && ranges.every(({ from, to }) => Number.isFinite(from) || Number.isFinite(to));
}

function written(ranges: readonly Range[]): string {
  return ranges.map(writeRange).join(', ');
}

function meet(a: Range, b: Range): boolean {
  return a.from <= b.to && b.from <= a.to;
}

function merged(ranges: readonly Range[]): Range[] {
  const runs: Range[] = [];
  for (const range of ranges.toSorted(lowestFirst)) {
    const last = runs.at(-1);
    if (last && range.from <= last.to + 1)
      runs[runs.length - 1] = { ...last, to: Math.max(last.to, range.to) };
    else runs.push(range);
  }
  return runs;
}

function without(ranges: readonly Range[], taken: readonly Range[]): readonly Range[] {
  let left = ranges;
  for (const cut of taken) left = left.flatMap((range) => outside(cut, range));
  return left;
}

/** The parts of a range on either side of a cut. */
function outside(cut: Range, { from, to }: Range): Range[] {
  const parts: Range[] = [];
  if (from < cut.from) parts.push({ from, to: Math.min(to, cut.from - 1) });
  if (to > cut.to) parts.push({ from: Math.max(from, cut.to + 1), to });
  return parts;
}
