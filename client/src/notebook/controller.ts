import {
  CancellationTokenSource,
  commands,
  Disposable,
  type NotebookCell,
  type NotebookCellExecution,
  NotebookCellKind,
  NotebookCellOutput,
  type NotebookController,
  type NotebookDocument,
  notebooks,
  window,
} from 'vscode';
import { CELL_LANGUAGES } from '../../../server/src/core/adventure/fences.ts';
import { joinCells } from '../../../server/src/core/adventure/join.ts';
import { counted } from '../../../server/src/core/report/numbers.ts';
import { type CellOutcome, NOTEBOOK_TYPES } from '../../../server/src/protocol.ts';
import { turns } from '../adventure/adventure.ts';
import { attempt, inform, warn } from '../notices.ts';
import type { Server } from '../server/server.ts';
import { isAdventure, readNotebook } from './cells.ts';
import { abandon, conclude, type Failure } from './execution.ts';
import { intercept } from './intercept.ts';
import { outputsFor } from './outputs.ts';
import { editorOf, revealCell } from './reveal.ts';

/** Runs roll cells, and is the one way in which a cell's results are changed. */
export class Controller {
  private readonly controllers = new Map<string, NotebookController>();
  private readonly chosen = new WeakSet<NotebookDocument>();
  private readonly stops = new WeakMap<NotebookDocument, CancellationTokenSource>();
  private readonly runningAll = new WeakSet<NotebookDocument>();
  private readonly listeners: Disposable;

  constructor(
    private readonly server: Server,
    private readonly extensionId: string,
  ) {
    for (const type of NOTEBOOK_TYPES) this.controllers.set(type, this.create(type));
    const chooseForVisible = (): void => {
      for (const { notebook } of window.visibleNotebookEditors) {
        if (isAdventure(notebook)) void attempt(() => this.choose(notebook));
      }
    };
    this.listeners = Disposable.from(
      ...this.controllers.values(),
      window.onDidChangeVisibleNotebookEditors(chooseForVisible),
      intercept('notebook.execute', hasOneCell, (notebook, runAll) => this.whileRunningAll(notebook, runAll)),
    );
    chooseForVisible();
  }

  /** The caller holds the adventure's turn. */
  async run(
    notebook: NotebookDocument,
    cells: readonly NotebookCell[],
    correct?: string,
  ): Promise<Failure | undefined> {
    const controller = await this.choose(notebook);
    const adventure = readNotebook(notebook);
    const { text, rollNumbers } = joinCells(adventure);
    const executions = new Map<number, NotebookCellExecution>();
    for (const cell of cells) {
      const read = adventure.cells[cell.index];
      const number = read && rollNumbers.get(read);
      if (number !== undefined) executions.set(number, controller.createNotebookCellExecution(cell));
    }
    if (executions.size === 0) return undefined;
    // Cells that run together are one request, so none has a time of its own.
    const started = executions.size === 1 ? Date.now() : undefined;
    for (const execution of executions.values()) execution.start(started);

    const together = cells.length > 1 || this.runningAll.has(notebook);
    const params = { uri: notebook.uri.toString(), text, cells: [...executions.keys()], correct, together };
    try {
      const outcomes = await this.server.run(params, this.stopOf(notebook).token, () =>
        this.interrupt(notebook),
      );
      tellSkipped(outcomes);
      return await conclude(executions, outcomes);
    } catch (error) {
      return abandon(executions, error);
    }
  }

  /** Gives a cell these results without running it. */
  show(cell: NotebookCell, fences: readonly string[]): Promise<void> {
    return this.setOutputs(cell, outputsFor(fences));
  }

  /** Makes a notebook count as changed. An output that comes and goes is the one change that Undo and Redo pass over. */
  touch(cell: NotebookCell): Promise<void> {
    return this.setOutputs(cell, [...cell.outputs, new NotebookCellOutput([])], cell.outputs);
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private async setOutputs(cell: NotebookCell, ...steps: (readonly NotebookCellOutput[])[]): Promise<void> {
    const execution = (await this.choose(cell.notebook)).createNotebookCellExecution(cell);
    execution.start();
    try {
      for (const outputs of steps) await execution.replaceOutput(outputs);
    } finally {
      execution.end(undefined);
    }
  }

  private create(type: string): NotebookController {
    const controller = notebooks.createNotebookController(type, type, 'Rollbook');
    controller.supportedLanguages = [...CELL_LANGUAGES];
    controller.executeHandler = (cells, notebook) => {
      const { token } = this.stopOf(notebook);
      return turns.take(notebook.uri, async () => {
        if (token.isCancellationRequested) return;
        const failure = await this.run(notebook, cells);
        if (failure && cells.length > 1) await tellStopped(failure);
      });
    };
    controller.interruptHandler = (notebook) => this.interrupt(notebook);
    controller.onDidChangeSelectedNotebooks(({ notebook, selected }) => {
      if (selected) this.chosen.add(notebook);
      else this.chosen.delete(notebook);
    });
    return controller;
  }

  /** A controller is told only which cells to run, and so cannot tell Run All from running the only one. */
  private async whileRunningAll(notebook: NotebookDocument, runAll: () => Thenable<unknown>): Promise<void> {
    this.runningAll.add(notebook);
    try {
      await runAll();
    } finally {
      this.runningAll.delete(notebook);
    }
  }

  /** VS Code binds a lone controller only at the first run, and until then it may not touch outputs. */
  private async choose(notebook: NotebookDocument): Promise<NotebookController> {
    const controller = this.controllers.get(notebook.notebookType);
    if (!controller) throw new Error('This notebook is not an adventure.');
    if (this.chosen.has(notebook)) return controller;
    await commands.executeCommand('notebook.selectKernel', {
      notebookEditor: await editorOf(notebook),
      id: controller.id,
      extension: this.extensionId,
    });
    return controller;
  }

  /** Shared by the run in hand and those that wait, so that one interruption ends them all. */
  private stopOf(notebook: NotebookDocument): CancellationTokenSource {
    const stop = this.stops.get(notebook) ?? new CancellationTokenSource();
    this.stops.set(notebook, stop);
    return stop;
  }

  private interrupt(notebook: NotebookDocument): void {
    this.stopOf(notebook).cancel();
    this.stops.delete(notebook);
  }
}

function hasOneCell(notebook: NotebookDocument): boolean {
  return notebook.getCells().filter(({ kind }) => kind === NotebookCellKind.Code).length === 1;
}

async function tellStopped({ cell, reason }: Failure): Promise<void> {
  void warn(`The run stopped at a cell with an error. ${reason}`);
  if (cell && cell.index >= 0) await revealCell(cell.notebook, cell.index);
}

function tellSkipped(outcomes: readonly CellOutcome[]): void {
  const count = (why: string): number =>
    outcomes.filter((outcome) => 'skipped' in outcome && outcome.skipped === why).length;
  const [played, damaged] = [count('played'), count('damaged')];
  const advice = 'Run such a cell by itself to play it again.';
  if (played > 0) void inform(`Skipped ${counted(played, 'cell')} already played. ${advice}`);
  if (damaged > 0)
    void warn(`Skipped ${counted(damaged, 'cell')} with a damaged or displaced result. ${advice}`);
}
