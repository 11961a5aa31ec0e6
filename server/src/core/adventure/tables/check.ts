import { boundsOf } from '../../dice/bounds.ts';
import { exactDistribution } from '../../dice/exact.ts';
import type { Term } from '../../dice/expression.ts';
import type { Fix, Problem } from '../../problem.ts';
import { listed, percent } from '../../report/numbers.ts';
import { replacing, type Span } from '../../text.ts';
import { dieIn } from './die-column.ts';
import { type Range, writeRange } from './ranges.ts';
import type { WrittenRow, WrittenTable } from './written.ts';

interface Claim extends Range {
  readonly row: WrittenRow;
}

const MOST_LISTED = 6;

/** Every result of the die needs one row, and only one. */
export function checkTable(table: WrittenTable): Problem[] {
  if (!table.meant) return [];
  const claims = table.rows
    .flatMap((row) => (row.ranges ?? []).map((range) => ({ ...range, row })))
    .sort((a, b) => a.from - b.from || 0);
  const unread = table.rows.filter(({ ranges }) => !ranges).map(({ span }) => unreadRow(span, table.die));
  return [...(unread.length > 0 ? unread : gaps(table, claims)), ...overlaps(claims)];
}

function unreadRow(span: Span, die: string): Problem {
  const message = `Write which results of the ${die} pick this row, such as 3, 2-4 or 11+.`;
  return { code: 'syntax', severity: 'error', message, span };
}

function gaps({ die, span }: WrittenTable, claims: readonly Claim[]): Problem[] {
  const term = dieIn(die)?.term;
  if (!term || isPlainlyCovered(term, claims)) return [];
  const missing: { from: number; to: number }[] = [];
  let [chance, next, reached] = [0, 0, -Infinity];
  for (const [value, share] of exactDistribution(term, () => 0)?.entries() ?? []) {
    for (let claim = claims[next]; claim && claim.from <= value; claim = claims[++next]) {
      reached = Math.max(reached, claim.to);
    }
    if (value <= reached) continue;
    chance += share;
    const last = missing.at(-1);
    if (last?.to === value - 1) last.to = value;
    else missing.push({ from: value, to: value });
  }
  const [first] = missing;
  if (!first) return [];
  const verb = missing.length === 1 && first.from === first.to ? 'comes' : 'come';
  const results = missing.slice(0, MOST_LISTED).map(writeRange);
  if (missing.length > MOST_LISTED) results.push('more');
  const message = `No row for ${listed(results)}, which ${verb} up ${percent(chance)} of the time on ${die}.`;
  return [{ code: 'table-gap', severity: 'error', message, span, fixes: () => widenings(first, claims) }];
}

/** Most tables have a row for every number that their dice can reach, and need no odds worked out. */
function isPlainlyCovered(term: Term, claims: readonly Claim[]): boolean {
  const { low, high } = boundsOf(term);
  const reached = claims.reduce(
    (upTo, { from, to }) => (from <= upTo + 1 ? Math.max(upTo, to) : upTo),
    low - 1,
  );
  return term.kind === 'dice' && reached >= high;
}

function widenings(gap: Range, claims: readonly Claim[]): Fix[] {
  return claims
    .filter(({ from, to }) => to === gap.from - 1 || from === gap.to + 1)
    .flatMap((claim) =>
      change(claim, { from: Math.min(claim.from, gap.from), to: Math.max(claim.to, gap.to) }),
    );
}

function overlaps(claims: readonly Claim[]): Problem[] {
  const problems = new Map<WrittenRow, Problem>();
  let furthest: Claim | undefined;
  for (const claim of claims) {
    if (furthest && claim.from <= furthest.to && claim.row !== furthest.row) {
      problems.set(claim.row, overlap(furthest, claim));
    }
    if (!furthest || claim.to > furthest.to) furthest = claim;
  }
  return [...problems.values()];
}

function overlap(first: Claim, second: Claim): Problem {
  const shared = writeRange({ from: second.from, to: Math.min(first.to, second.to) });
  return {
    code: 'table-overlap',
    severity: 'error',
    message: `Two rows have ${shared}: this one and the row ${writeRange(first)}. Give each result one row.`,
    span: second.row.span,
    fixes: () => [
      ...change(second, { from: first.to + 1, to: second.to }),
      ...(first.to <= second.to ? change(first, { from: first.from, to: second.from - 1 }) : []),
    ],
  };
}

function change(claim: Claim, range: Range): Fix[] {
  const bounded = Number.isFinite(range.from) || Number.isFinite(range.to);
  if (range.from > range.to || !bounded || claim.row.ranges?.length !== 1) return [];
  const title = `Change the row ${writeRange(claim)} to ${writeRange(range)}`;
  return [{ title, edits: [replacing(claim.row.span, writeRange(range))] }];
}
