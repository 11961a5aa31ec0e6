import { fold } from '../names.ts';
import { rollLines } from '../script/comments.ts';
import type { Result } from './result.ts';

/** Each result once, however often its cell was copied. Those that a merge left in one place go by their ids. */
export function inOrderOfPlay(results: Iterable<Result>): Result[] {
  const byId = new Map<string, Result>();
  for (const result of results) {
    const copy = byId.get(result.id);
    // Of copies that disagree, the one that counts must not hang on where its cell stands.
    if (!copy || JSON.stringify(result) < JSON.stringify(copy)) byId.set(result.id, result);
  }
  return [...byId.values()].sort((a, b) => a.place - b.place || (a.id < b.id ? -1 : 1));
}

/** The copies that say something else than the one that counts. */
export function overruled(results: readonly Result[], played: readonly Result[]): Result[] {
  if (results.length === played.length) return [];
  const counting = new Map(played.map((result) => [result.id, result]));
  return results.filter((result) => {
    const counted = counting.get(result.id);
    return counted !== result && JSON.stringify(counted) !== JSON.stringify(result);
  });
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
