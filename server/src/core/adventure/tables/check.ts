import { boundsOf } from '../../dice/bounds.ts';
import { exactDistribution } from '../../dice/exact.ts';
import type { Term } from '../../dice/expression.ts';
import type { Problem } from '../../problem.ts';
import { listed, percent } from '../../report/numbers.ts';
import { dieIn } from './die-column.ts';
import { closingGaps, endingOverlap, renumbering } from './fixes.ts';
import { type Range, writeRange } from './ranges.ts';
import { type Claim, claimsOf, type WrittenRow, type WrittenTable } from './written.ts';

/** The results that no row has, and how often one of them comes up. */
interface Missing {
  readonly gaps: readonly Range[];
  readonly chance: number;
}

const MOST_LISTED = 6;

/** Every result of the die needs one row, and only one. */
export function checkTable(table: WrittenTable): Problem[] {
  if (!table.meant) return [];
  const claims = claimsOf(table.rows);
  const missing = missingFrom(table.die, claims);
  const unread = table.rows.filter(({ ranges }) => !ranges);
  return [
    ...unread.map((row) => unreadRow(row, table.die, unread.length === 1 ? missing.gaps : [])),
    ...(unread.length === 0 && missing.gaps.length > 0 ? [gapsIn(table, missing)] : []),
    ...overlaps(claims, table.rows, missing.gaps),
  ];
}

function unreadRow(row: WrittenRow, die: string, gaps: readonly Range[]): Problem {
  const message = `Write which results of the ${die} pick this row, such as 3, 2-4 or 11+.`;
  return {
    code: 'syntax',
    severity: 'error',
    message,
    span: row.span,
    fixes: () => renumbering(new Map([[row, gaps]])),
  };
}

function missingFrom(die: string, claims: readonly Claim[]): Missing {
  const term = dieIn(die)?.term;
  if (!term || isPlainlyCovered(term, claims)) return { gaps: [], chance: 0 };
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
  // Dice that explode have no end of results past the last row.
  const top = claims.reduce((highest, { to }) => Math.max(highest, to), -Infinity);
  const past = boundsOf(term).high === Infinity ? missing.findIndex(({ from }) => from > top) : -1;
  return { gaps: past < 0 ? missing : [...missing.slice(0, past), { from: top + 1, to: Infinity }], chance };
}

function gapsIn({ die, span, rows }: WrittenTable, { gaps, chance }: Missing): Problem {
  const verb = gaps.length === 1 && gaps[0]?.from === gaps[0]?.to ? 'comes' : 'come';
  const results = gaps.slice(0, MOST_LISTED).map(writeRange);
  if (gaps.length > MOST_LISTED) results.push('more');
  const message = `No row for ${listed(results)}, which ${verb} up ${percent(chance)} of the time on ${die}.`;
  return { code: 'table-gap', severity: 'error', message, span, fixes: () => closingGaps(gaps, rows) };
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

function overlaps(claims: readonly Claim[], rows: readonly WrittenRow[], gaps: readonly Range[]): Problem[] {
  const problems = new Map<WrittenRow, Problem>();
  let furthest: Claim | undefined;
  for (const claim of claims) {
    if (furthest && claim.from <= furthest.to && claim.row !== furthest.row) {
      problems.set(claim.row, {
        ...overlap(furthest, claim),
        fixes: () => endingOverlap(claim.row, rows, gaps),
      });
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
  };
}
