// How the run of one cell ends.

import type { NotebookCellExecution, NotebookCellOutput } from 'vscode';
import { resultsAfter } from '../../../server/src/core/adventure/outcomes.ts';
import { messageOf } from '../../../server/src/core/problem.ts';
import type { CellOutcome } from '../../../server/src/protocol.ts';
import { expectGone } from '../history/expected.ts';
import { errorOutput, fencesIn, outputsFor } from './outputs.ts';

/** Without an outcome the cell was not reached, and stays as it is. */
export async function conclude(execution: NotebookCellExecution, outcome?: CellOutcome): Promise<void> {
  if (!outcome || 'skipped' in outcome) return execution.end(undefined, Date.now());
  if ('errors' in outcome) {
    return end(
      execution,
      false,
      keeping(
        execution,
        outcome.errors.map(({ line, message }) => errorOutput(`Not rolled. Line ${line + 1}`, message)),
      ),
    );
  }
  const { notebook, outputs } = execution.cell;
  expectGone(
    notebook.uri,
    outcome.replaces.filter((id) => id !== outcome.result.id),
  );
  return end(execution, true, outputsFor(resultsAfter(fencesIn(outputs), outcome)));
}

export function fail(execution: NotebookCellExecution, error: unknown): Promise<void> {
  return end(execution, false, keeping(execution, [errorOutput('Not rolled', messageOf(error))]));
}

function keeping(
  { cell }: NotebookCellExecution,
  errors: readonly NotebookCellOutput[],
): NotebookCellOutput[] {
  return [...errors, ...outputsFor(fencesIn(cell.outputs))];
}

async function end(
  execution: NotebookCellExecution,
  success: boolean,
  outputs: NotebookCellOutput[],
): Promise<void> {
  const deleted = execution.cell.index < 0;
  if (!deleted) await execution.replaceOutput(outputs);
  execution.end(success, Date.now());
}
