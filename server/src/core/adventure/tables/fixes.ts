import type { Fix } from '../../problem.ts';
import { listed } from '../../report/numbers.ts';
import { replacing } from '../../text.ts';
import { type Range, writeRange } from './ranges.ts';
import type { WrittenRow } from './written.ts';

/** The results that some rows are to have in place of their own. */
type Renumbering = ReadonlyMap<WrittenRow, readonly Range[]>;

/** Each gap goes to the row below it in number, or each to the row above. */
export function closingGaps(gaps: readonly Range[], rows: readonly WrittenRow[]): Fix[] {
  const claims = rows.flatMap((row) => (row.ranges ?? []).map((range) => ({ range, row })));
  const lower = (gap: Range) =>
    claims.filter(({ range }) => range.to < gap.from).sort((a, b) => b.range.to - a.range.to)[0];
  const higher = (gap: Range) =>
    claims.filter(({ range }) => range.from > gap.to).sort((a, b) => a.range.from - b.range.from)[0];
  const fixes = [
    [lower, higher],
    [higher, lower],
  ].flatMap((sides) => {
    const widened = new Map<WrittenRow, readonly Range[]>();
    for (const gap of gaps) {
      const row = sides.map((side) => side(gap)).find(Boolean)?.row;
      if (row) widened.set(row, merged([...(widened.get(row) ?? row.ranges ?? []), gap]));
    }
    return renumbering(widened);
  });
  return fixes.filter(({ title }, at) => at === 0 || title !== fixes[0]?.title);
}

/** The row gives way to the others, or they to it. One that would be left with nothing takes the gaps. */
export function endingOverlap(row: WrittenRow, rows: readonly WrittenRow[], gaps: readonly Range[]): Fix[] {
  const own = row.ranges ?? [];
  const rivals = rows.filter(
    (other) => other !== row && other.ranges?.some((a) => own.some((b) => meet(a, b))),
  );
  const left = without(
    own,
    rivals.flatMap(({ ranges = [] }) => ranges),
  );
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
  for (const range of ranges.toSorted((a, b) => a.from - b.from || 0)) {
    const last = runs.at(-1);
    if (last && range.from <= last.to + 1)
      runs[runs.length - 1] = { ...last, to: Math.max(last.to, range.to) };
    else runs.push(range);
  }
  return runs;
}

function without(ranges: readonly Range[], taken: readonly Range[]): readonly Range[] {
  return taken.reduce<readonly Range[]>(
    (left, cut) =>
      left.flatMap((range) =>
        meet(range, cut)
          ? [
              ...(range.from < cut.from ? [{ from: range.from, to: cut.from - 1 }] : []),
              ...(range.to > cut.to ? [{ from: cut.to + 1, to: range.to }] : []),
            ]
          : range,
      ),
    ranges,
  );
}
