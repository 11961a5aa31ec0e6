import { fold } from '../names.ts';
import { rollLines } from '../script/comments.ts';
import type { Result } from './result.ts';

/** Each result once, however often its cell was copied. Those that a merge left in one place go by their ids. */
export function inOrderOfPlay(results: Iterable<Result>): Result[] {
  const byId = new Map<string, Result>();
  for (const result of results) if (!byId.has(result.id)) byId.set(result.id, result);
  return [...byId.values()].sort((a, b) => a.place - b.place || (a.id < b.id ? -1 : 1));
}

/** The later results that depended on something that the one with this id changed. */
export function leanedOn(results: Iterable<Result>, id: string): Result[] {
  const played = inOrderOfPlay(results);
  const at = played.findIndex((result) => result.id === id);
  const changed = subjectsChanged(played[at]);
  return played.slice(at + 1).filter(({ read = [] }) => read.some((subject) => changed.has(fold(subject))));
}

/** How `Result.read` calls the parts of the state that have no name of their own. */
export const SUBJECTS = { party: '(party)', fight: '(fight)', tested: '(test)' } as const;

function subjectsChanged(result: Result | undefined): Set<string> {
  const { characters = [], values = [], party, fight, tested } = result?.changes ?? {};
  const subjects = [...characters.map(({ who }) => who), ...values.map(([name]) => name)];
  if (party) subjects.push(SUBJECTS.party);
  if (fight !== undefined) subjects.push(SUBJECTS.fight);
  if (tested) subjects.push(SUBJECTS.tested);
  return new Set(subjects.map(fold));
}

/** Whether the cell has been edited since, in more than its comments and spacing. */
export function rolledFromOtherText(result: Result, cellText: string): boolean {
  const now = rollLines(cellText);
  return (
    now.length !== result.reports.length ||
    result.reports.some(({ line = '' }, index) => fold(line) !== fold(now[index] ?? ''))
  );
}
