import { counted } from '../../../server/src/core/report/numbers.ts';

const MOST_REASONS = 3;

/** How many results Update Sheets left out and why, from the reason for each. */
export function describeLeftOut(reasons: readonly string[]): string {
  const counts = new Map<string, number>();
  for (const reason of reasons) counts.set(reason, (counts.get(reason) ?? 0) + 1);
  const told = [...counts]
    .slice(0, MOST_REASONS)
    .map(([reason, count]) => (counts.size > 1 ? `${count} of them: ${reason}` : reason));
  if (counts.size > MOST_REASONS) told.push('The Problems view has the rest.');
  return `${counted(reasons.length, 'result was', 'results were')} left out. ${told.join(' ')}`;
}
