import { writeResult } from '../../core/adventure/saved-result.ts';
import { LIMITS } from '../../core/limits.ts';
import { refused, runCells } from '../../core/play/cells.ts';
import { needsScope } from '../../core/play/run.ts';
import type { Work } from '../../core/play/work.ts';
import type { CellOutcome, RunParams } from '../../protocol.ts';
import { type Document, resultsOf } from '../documents/document.ts';
import type { RollSnippet } from '../documents/part.ts';
import { freshSeed } from '../drive.ts';
import { byteLength, MEGABYTES } from '../workspace/read.ts';
import type { DocumentScope } from '../workspace/scope.ts';
import { withDisplacedResults } from './displaced.ts';

/** The two lines of a fence and the blank one above it. */
const FENCE_BYTES = 20;

const FULL = `This result would take the file past ${MEGABYTES} MB. Roll less at once, or go on in a new adventure.`;

export function rollCells(document: Document): RollSnippet[] {
  return document.rolls().filter(({ inline }) => !inline);
}

export function playNeedsNames(document: Document): boolean {
  return (
    rollCells(document).some(({ script }) => needsScope(script)) ||
    document.results().some(({ changes }) => changes)
  );
}

export function* run(
  scope: DocumentScope,
  { text, cells: chosen, correct, together = chosen.length > 1, seed }: RunParams,
): Work<CellOutcome[]> {
  const fault = scope.document.texts[0]?.fault;
  if (fault) return chosen.slice(0, 1).map((cell) => refused(cell, fault.message));
  const snippets = rollCells(scope.document);
  const displaced = together ? withDisplacedResults(snippets, text) : undefined;
  const cells = snippets.map((cell) => {
    const results = resultsOf(cell.saved);
    return { text: cell.text, results, damaged: results.length < cell.saved.length || displaced?.has(cell) };
  });
  const outcomes: CellOutcome[] = yield* runCells(
    { cells, chosen, correct, together, seed: seed ?? freshSeed() },
    scope,
  );

  let size = byteLength(text);
  for (const [at, outcome] of outcomes.entries()) {
    if (!('result' in outcome)) continue;
    const replaced = cells[outcome.cell]?.results.filter(({ id }) => outcome.replaces.includes(id)) ?? [];
    for (const result of replaced) size -= byteLength(writeResult(result));
    const written = writeResult(outcome.result);
    // Each line may also get a carriage return.
    size += byteLength(written) + written.split('\n').length + FENCE_BYTES;
    if (size > LIMITS.fileBytes) return [...outcomes.slice(0, at), refused(outcome.cell, FULL)];
  }
  return outcomes;
}
