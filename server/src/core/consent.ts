import type { Code } from './problem.ts';
import { type Edit, replacing } from './text.ts';

/** Some of a line, and where it starts. */
interface Words {
  readonly text: string;
  readonly start: number;
}

const ALLOW = /\/\/ *allow\b:?/i;

/** The words after `// allow`: codes, and perhaps a reason. */
export function allowedWords(comment: Words | undefined): (Words & { readonly end: number })[] {
  const allow = comment && ALLOW.exec(comment.text);
  if (!comment || !allow) return [];
  const from = allow.index + allow[0].length;
  return [...comment.text.slice(from).matchAll(/[\w-]+/g)].map(({ 0: word, index }) => {
    const start = comment.start + from + index;
    return { text: word.toLowerCase(), start, end: start + word.length };
  });
}

/** Writes the GM's consent on a line, which is as `typed`. */
export function allowing(code: Code, line: number, typed: string, comment: Words | undefined): Edit {
  const [first] = allowedWords(comment);
  if (first) return replacing({ line, start: first.start, end: first.start }, `${code}, `);
  return replacing({ line, start: typed.trimEnd().length, end: typed.length }, `  // allow ${code}`);
}
