import { allowedWords, allowing } from '../../consent.ts';
import type { Fix, Problem } from '../../problem.ts';
import { splitLines } from '../../text.ts';
import { wordsOf } from '../comments.ts';

/**
 * Drops the warnings that `// allow` consents to, and offers that for the rest. A line with an error
 * cannot be rolled, so there is nothing to consent to.
 */
export function withConsent(script: string, problems: readonly Problem[]): readonly Problem[] {
  if (problems.every(({ severity }) => severity === 'error')) return problems;
  const lines = splitLines(script);
  return problems.flatMap((problem) => {
    const { severity, code, span } = problem;
    if (severity === 'error') return problem;
    const typed = lines[span.line] ?? '';
    const { end } = wordsOf(typed);
    const comment = { text: typed.slice(end), start: end };
    if (allowedWords(comment).some(({ text }) => text === code)) return [];
    const fixes = (): Fix[] => [
      ...(problem.fixes?.() ?? []),
      {
        title: `Allow ${code} on this line`,
        edits: [allowing(code, span.line, typed, comment)],
        waives: true,
      },
    ];
    return { ...problem, fixes };
  });
}
