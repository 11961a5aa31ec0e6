import { isWhole, marginOf, RESULT } from '../../core/adventure/fences.ts';
import { looksSaved } from '../../core/adventure/saved-result.ts';
import { withoutMark } from '../../core/edits.ts';
import { addTo } from '../../core/lists.ts';
import { once } from '../../core/memo.ts';
import type { Fix, Problem } from '../../core/problem.ts';
import { withConsent } from '../../core/script/editor/consent.ts';
import { withFixes } from '../../core/script/mending/fixes.ts';
import { replacing, splitLines } from '../../core/text.ts';
import type { Part, Saved } from '../documents/part.ts';
import { rehearsalIn } from '../lore.ts';
import { Play } from '../workspace/play.ts';
import type { DocumentScope } from '../workspace/scope.ts';
import type { Report } from './diagnostics.ts';

export function checkRolls(scope: DocumentScope, report: Report): void {
  const { document } = scope;
  for (const part of document.parts)
    for (const stray of part.strays)
      report({ part }, { ...strayProblem(stray), fixes: () => refencing(stray, part) });
  const rolls = document.rolls();
  if (rolls.length === 0) return;

  const play = Play.of(scope);
  const rehearsal = once(() => rehearsalIn(scope));
  const marks = new Map<string, Omit<Problem, 'span'>[]>();
  for (const { id, ...mark } of play.replay.marks) addTo(marks, id, mark);

  for (const roll of rolls) {
    const problems = withFixes(roll.text, play.problemsOf(roll.script), rehearsal);
    for (const problem of withConsent(roll.text, problems)) report(roll, problem);
    for (const { reading, span } of roll.saved) {
      const found =
        'result' in reading ? (marks.get(reading.result.id) ?? []) : [unreadable(reading.unreadable)];
      for (const mark of found) report({ part: roll.part }, { ...mark, span });
    }
  }
}

export function strayProblem({ fence, span }: Saved): Problem {
  if (fence && !isWhole(fence)) {
    const [edge, mend] = fence.marker
      ? ['closes', `${fence.marker} under its JSON line`]
      : ['opens', '```result above it'];
    const message = `This result has lost the line that ${edge} it, so it is not applied. Write ${mend}.`;
    return { ...unreadable(message), span };
  }
  const message =
    'This result is under no roll cell, so it is kept but not applied. Move it right under its cell, or delete it.';
  return { code: 'orphan-result', severity: 'warning', message, span };
}

/** Gives a result back the line that opened or closed it. */
function refencing({ fence }: Saved, { source }: Part): Fix[] {
  if (!fence || isWhole(fence)) return [];
  const lines = splitLines(withoutMark(source.text));
  const first = lines[fence.start] ?? '';
  if (!fence.marker) {
    const margin = /^[\s>]*/.exec(first)?.[0] ?? '';
    const marker = /^[\s>]*(`{3,}|~{3,})\s*$/.exec(lines[fence.end] ?? '')?.[1];
    const edit = replacing({ line: fence.start, start: 0, end: 0 }, `${margin}${marker}${RESULT}\n`);
    return marker ? [{ title: 'Add the opening line', edits: [edit] }] : [];
  }
  const line = lines.findIndex((text, at) => at > fence.start && looksSaved(text));
  const end = lines[line]?.length ?? 0;
  const edit = replacing({ line, start: end, end }, `\n${marginOf(first, fence.marker)}${fence.marker}`);
  return [{ title: 'Add the closing line', edits: [edit] }];
}

function unreadable(message: string): Omit<Problem, 'span'> {
  return { code: 'unreadable-result', severity: 'error', message };
}
