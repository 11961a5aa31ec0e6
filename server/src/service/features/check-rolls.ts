import { isWhole } from '../../core/adventure/fences.ts';
import type { Problem } from '../../core/problem.ts';
import { withConsent } from '../../core/script/editor/consent.ts';
import type { Saved } from '../documents/part.ts';
import { Play } from '../workspace/play.ts';
import type { DocumentScope } from '../workspace/scope.ts';
import type { Report } from './diagnostics.ts';

export function checkRolls(scope: DocumentScope, report: Report): void {
  const { document } = scope;
  for (const part of document.parts) for (const stray of part.strays) report({ part }, strayProblem(stray));
  const rolls = document.rolls();
  if (rolls.length === 0) return;

  const play = Play.of(scope);
  const marks = new Map<string, Omit<Problem, 'span'>[]>();
  for (const { id, ...mark } of play.replay.marks) marks.set(id, [...(marks.get(id) ?? []), mark]);

  for (const roll of rolls) {
    for (const problem of withConsent(roll.text, play.problemsOf(roll.script))) report(roll, problem);
    for (const { reading, span } of roll.saved) {
      const found =
        'result' in reading
          ? (marks.size > 0 && marks.get(reading.result.id)) || []
          : [unreadable(reading.unreadable)];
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

function unreadable(message: string): Omit<Problem, 'span'> {
  return { code: 'unreadable-result', severity: 'error', message };
}
