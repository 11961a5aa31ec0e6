import type { Fix } from '../problem.ts';
import { type Edit, replacing } from '../text.ts';
import { type Phrase, quoted } from './phrase.ts';

export function rewriting(at: Phrase, text: string, title = `Change to ${text}`): Fix {
  return { title, edits: [replacing(at, text)] };
}

export function appending({ line, end }: Phrase, text: string, title: string): Fix {
  return { title, edits: [replacing({ line, start: end, end }, text)] };
}

export function commentingOut({ line, start }: Phrase): Fix {
  return {
    title: 'Make this line a comment',
    edits: [replacing({ line, start, end: start }, '// ')],
    waives: true,
  };
}

export function puttingUnder(heading: string, { lines, line }: Phrase): Fix {
  return { title: `Put it under ${heading}`, edits: [insertingLine(lines, line, heading)] };
}

export function movingUp({ lines, line }: Phrase, before: Phrase): Fix {
  const edits = [insertingLine(lines, before.line, lines[line]?.trim() ?? ''), deletingLine(lines, line)];
  return { title: `Move it above ${before.text}:`, edits };
}

export function aligning({ lines, line, start }: Phrase, model: Phrase): Fix {
  const indent = lines[model.line]?.slice(0, model.start) ?? '';
  return {
    title: `Indent it like ${model.text}:`,
    edits: [replacing({ line, start: 0, end: start }, indent)],
  };
}

/** Takes the words out, with their comma, or with their line if nothing else is on it. */
export function removing(at: Phrase, title = `Remove ${quoted(at.text)}`): Fix {
  const { lines, line } = at;
  const typed = lines[line] ?? '';
  const before = typed.slice(0, at.start);
  const after = typed.slice(at.end);
  if (/^[\s\-+*•]*$/.test(before) && after.trim() === '')
    return { title, edits: [deletingLine(lines, line)] };
  const commaAfter = /^\s*[,;]\s*/.exec(after)?.[0].length;
  const start = commaAfter ? at.start : before.trimEnd().replace(/[,;]$/, '').length || at.start;
  return { title, edits: [replacing({ line, start, end: at.end + (commaAfter ?? 0) }, '')] };
}

/** It takes the line break before the line, which unlike the one after it is always in the block. */
export function deletingLine(lines: readonly string[], line: number): Edit {
  const end = { line, character: lines[line]?.length ?? 0 };
  const start =
    line === 0 ? { line, character: 0 } : { line: line - 1, character: lines[line - 1]?.length ?? 0 };
  return { start, end, text: '' };
}

/** Puts text on lines of its own, before the given line. */
export function insertingLine(lines: readonly string[], line: number, text: string): Edit {
  if (line === 0) return replacing({ line, start: 0, end: 0 }, `${text}\n`);
  const end = lines[line - 1]?.length ?? 0;
  return replacing({ line: line - 1, start: end, end }, `\n${text}`);
}
