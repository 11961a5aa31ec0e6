import type { Name } from '../dice/expression.ts';
import { nearest } from '../names.ts';
import { changeTo, Refusal } from '../problem.ts';

export const NO_VERB = 'No verb is known in it: write one such as `attacks`, `tests` or `takes`.';

/** A line whose verb is mistyped reads as one long name: `Brad atacks Orc`. */
export function mistypedVerb({ text, span }: Name, keywords: readonly string[]): Refusal | undefined {
  for (const { 0: word, index } of text.matchAll(/\S{4,}/g)) {
    const meant = nearest(word, keywords);
    if (!meant || meant === word.toLowerCase()) continue;
    const at = { line: span.line, start: span.start + index, end: span.start + index + word.length };
    const message = `\`${word}\` is not known here. Did you mean \`${meant}\`?`;
    return new Refusal('unknown-name', message, at, () => [changeTo(at, meant)]);
  }
  return undefined;
}
