// How a run ends, for each of its cells.

import {
  CancellationError,
  type NotebookCell,
  type NotebookCellExecution,
  type NotebookCellOutput,
} from 'vscode';
import { resultsAfter } from '../../../server/src/core/adventure/outcomes.ts';
import { messageOf } from '../../../server/src/core/problem.ts';
import type { CellOutcome } from '../../../server/src/protocol.ts';
import { describeErrors } from '../adventure/adventure.ts';
import { expectGone } from '../history/expected.ts';
import { errorOutput, fencesIn, outputsFor } from './outputs.ts';

/** By the numbers of their cells among the roll cells. */
export type Executions = ReadonlyMap<number, NotebookCellExecution>;

/** Where a run stopped short, and why. */
export interface Failure {
  readonly cell?: NotebookCell;
  readonly reason: string;
}

export async function conclude(
  executions: Executions,
  outcomes: readonly CellOutcome[],
): Promise<Failure | undefined> {
  const byCell = new Map(outcomes.map((outcome) => [outcome.cell, outcome]));
  await Promise.all(
    [...executions].map(([number, execution]) => concludeCell(execution, byCell.get(number))),
  );
  const refused = outcomes.find((outcome) => 'errors' in outcome);
  return refused && { cell: executions.get(refused.cell)?.cell, reason: describeErrors(refused.errors) };
}

/** Nothing was rolled. Unless the GM gave up, the first cell shows why. */
export async function abandon(executions: Executions, error: unknown): Promise<Failure | undefined> {
  const all = [...executions.values()];
  const first = error instanceof CancellationError ? undefined : all.shift();
  for (const execution of all) leave(execution);
  if (!first) return undefined;
  const reason = messageOf(error);
  await refuse(first, [errorOutput('Not rolled', reason)]);
  return { cell: first.cell, reason };
}

/** Without an outcome the cell was not reached. */
async function concludeCell(execution: NotebookCellExecution, outcome?: CellOutcome): Promise<void> {
  if (!outcome || 'skipped' in outcome) return leave(execution);
  if ('errors' in outcome) {
    const errors = outcome.errors.map(({ line, message }) =>
      errorOutput(`Not rolled. Line ${line + 1}`, message),
    );
    return refuse(execution, errors);
  }
  const { notebook, outputs } = execution.cell;
  const replaced = outcome.replaces.filter((id) => id !== outcome.result.id);
  expectGone(notebook.uri, replaced);
  return end(execution, true, outputsFor(resultsAfter(fencesIn(outputs), outcome)));
}

function leave(execution: NotebookCellExecution): void {
  execution.end(undefined, Date.now());
}

function refuse(execution: NotebookCellExecution, errors: readonly NotebookCellOutput[]): Promise<void> {
  return end(execution, false, [...errors, ...outputsFor(fencesIn(execution.cell.outputs))]);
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
