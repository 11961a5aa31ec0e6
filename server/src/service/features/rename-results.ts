import { DATA_LINE, readResult, writeResult } from '../../core/adventure/saved-result.ts';
import { editsBetween, withoutMark } from '../../core/edits.ts';
import { once } from '../../core/memo.ts';
import { ResultRenamer } from '../../core/script/editor/rename-result.ts';
import { type Edit, splitLines } from '../../core/text.ts';
import { FenceOrigin } from '../documents/origin.ts';
import type { Part } from '../documents/part.ts';
import { rehearsalIn } from '../lore.ts';
import { standsFor } from '../names/definitions.ts';
import type { Occurrence } from '../names/occurrences.ts';
import type { DocumentScope } from '../workspace/scope.ts';

export interface PartRenamed {
  readonly part: Part;
  readonly edits: readonly Edit[];
  /** A cell's results are its outputs, which no edit of its text reaches. */
  readonly results?: readonly string[];
}

/** Makes the saved results of one file follow a name. */
export function renameResults(scope: DocumentScope, subject: Occurrence, to: string): PartRenamed[] {
  const { kind, name: from } = subject;
  const covers = (named: Pick<Occurrence, 'kind' | 'name'>): boolean =>
    standsFor({ scope, kind: named.kind, name: named.name }, subject);
  if (!covers(subject)) return [];
  const renamer = once(() => new ResultRenamer({ kind, from, to, covers }, rehearsalIn(scope)));
  const rewrite = (text: string): string => rewritten(text, renamer());
  return scope.document.parts.flatMap((part) => {
    const edits = inFences(part, rewrite);
    const before = part.source.results ?? [];
    const results = before.map(rewrite);
    if (results.some((text, at) => text !== before[at])) return { part, edits, results };
    return edits.length > 0 ? { part, edits } : [];
  });
}

function inFences({ source, rolls, strays }: Part, rewrite: (text: string) => string): Edit[] {
  const lines = once(() => splitLines(withoutMark(source.text)));
  return [...rolls.flatMap(({ saved }) => saved), ...strays].flatMap(({ fence }) => {
    if (!fence?.closed) return [];
    const edits = editsBetween(`${fence.text}\n`, `${rewrite(fence.text)}\n`);
    return edits.length > 0 ? new FenceOrigin(fence, lines()).edits(edits) : [];
  });
}

/** What cannot be read is kept as it is, and so are notes that the GM has written among the readable lines. */
export function rewritten(text: string, renamer: ResultRenamer): string {
  const reading = readResult(text);
  if (!('result' in reading)) return text;
  const renamed = renamer.rename(reading.result);
  if (!renamed) return text;
  const [before, after] = [splitLines(writeResult(reading.result)), splitLines(writeResult(renamed))];
  const counterparts = new Map(before.map((line, at) => [line, after[at]]));
  return splitLines(text)
    .map((line) => (DATA_LINE.test(line) ? after.at(-1) : (counterparts.get(line) ?? renamer.inWords(line))))
    .join('\n');
}
