import { CancellationTokenSource, Range, type TextDocument, type Uri, window } from 'vscode';
import { ROLL } from '../../../server/src/core/adventure/fences.ts';
import { joinCells } from '../../../server/src/core/adventure/join.ts';
import { parseMarkdown } from '../../../server/src/core/adventure/markdown.ts';
import type { Cell } from '../../../server/src/core/adventure/notebook.ts';
import { withOutcomes } from '../../../server/src/core/adventure/outcomes.ts';
import { cellExtents, splitCells } from '../../../server/src/core/adventure/split.ts';
import { editsBetween } from '../../../server/src/core/edits.ts';
import type { Edit } from '../../../server/src/core/text.ts';
import { editDocument, save } from '../documents.ts';
import type { Server } from '../server/server.ts';
import { type Adventure, describeErrors, snapshotOf } from './adventure.ts';

export class TextAdventure implements Adventure {
  constructor(
    private readonly document: TextDocument,
    private readonly server: Server,
  ) {}

  get uri(): Uri {
    return this.document.uri;
  }

  cells(): readonly Cell[] {
    return splitCells(this.text()).cells;
  }

  text(): string {
    return this.document.getText();
  }

  async run(cell: number, correct?: string): Promise<void> {
    const cells = this.cells();
    const number = rollCells(cells.slice(0, cell)).length;
    const stop = new CancellationTokenSource();
    const params = { ...snapshotOf(this), cells: [number], correct };
    const outcomes = await this.server.run(params, stop.token, () => stop.cancel());
    const errors = outcomes.flatMap((outcome) => ('errors' in outcome ? outcome.errors : []));
    if (errors.length > 0) throw new Error(describeErrors(errors));
    if (rollCells(this.cells())[number]?.text !== cells[cell]?.text) {
      throw new Error('The fence was edited or moved while it ran, so nothing was saved. Roll it again.');
    }
    await this.become(withOutcomes(this.text(), outcomes));
  }

  setResults(results: ReadonlyMap<number, readonly string[]>): Promise<void> {
    return this.rewrite((cells) =>
      cells.map((cell, at) => ({ ...cell, results: results.get(at) ?? cell.results })),
    );
  }

  insert(at: number, cell: Cell): Promise<void> {
    return this.rewrite((cells) => cells.toSpliced(at, 0, cell));
  }

  remove(cell: number): Promise<void> {
    return this.rewrite((cells) => cells.toSpliced(cell, 1));
  }

  edit(edits: readonly Edit[]): Promise<void> {
    return editDocument(this.uri, edits);
  }

  async reveal(cell: number): Promise<void> {
    const line = cellExtents(parseMarkdown(this.text()))[cell]?.start ?? 0;
    const viewColumn = window.visibleTextEditors.find(
      ({ document }) => document === this.document,
    )?.viewColumn;
    await window.showTextDocument(this.document, { viewColumn, selection: new Range(line, 0, line, 0) });
  }

  save(): Promise<void> {
    return save(this.document);
  }

  private rewrite(change: (cells: readonly Cell[]) => readonly Cell[]): Promise<void> {
    const { cells, layout } = splitCells(this.text());
    return this.become(joinCells({ cells: change(cells), layout }).text);
  }

  private become(text: string): Promise<void> {
    return this.edit(editsBetween(this.text(), text));
  }
}

function rollCells(cells: readonly Cell[]): Cell[] {
  return cells.filter(({ language }) => language === ROLL);
}
