import { type NotebookDocument, NotebookEdit, NotebookRange, type Uri } from 'vscode';
import { joinCells } from '../../../server/src/core/adventure/join.ts';
import type { Cell } from '../../../server/src/core/adventure/notebook.ts';
import { splitCells } from '../../../server/src/core/adventure/split.ts';
import { applyEdits, editsBetween } from '../../../server/src/core/edits.ts';
import type { Edit } from '../../../server/src/core/text.ts';
import { editDocument, editNotebook, save } from '../documents.ts';
import { readNotebook, toCellData } from '../notebook/cells.ts';
import type { Controller } from '../notebook/controller.ts';
import { revealCell } from '../notebook/reveal.ts';
import type { Adventure } from './adventure.ts';

export class NotebookAdventure implements Adventure {
  constructor(
    private readonly notebook: NotebookDocument,
    private readonly controller: Controller,
  ) {}

  get uri(): Uri {
    return this.notebook.uri;
  }

  cells(): readonly Cell[] {
    return readNotebook(this.notebook).cells;
  }

  text(): string {
    return joinCells(readNotebook(this.notebook)).text;
  }

  async run(cell: number, correct?: string): Promise<void> {
    const failure = await this.controller.run(this.notebook, [this.notebook.cellAt(cell)], correct);
    if (failure) throw new Error(failure.reason);
  }

  async setResults(results: ReadonlyMap<number, readonly string[]>): Promise<void> {
    await Promise.all(
      [...results].map(([at, fences]) => this.controller.show(this.notebook.cellAt(at), fences)),
    );
  }

  insert(at: number, cell: Cell): Promise<void> {
    return editNotebook(this.uri, [NotebookEdit.insertCells(at, [toCellData(cell)])]);
  }

  remove(cell: number): Promise<void> {
    return editNotebook(this.uri, [NotebookEdit.deleteCells(new NotebookRange(cell, cell + 1))]);
  }

  /** The cells of the saved text need not be the notebook's, as a fence may have been typed into prose. */
  async edit(edits: readonly Edit[]): Promise<void> {
    const text = this.text();
    const after = splitCells(applyEdits(text, edits)).cells;
    for (const [at, { text: old }] of splitCells(text).cells.entries()) {
      const fresh = after[at]?.text ?? old;
      if (fresh === old) continue;
      const holder = this.cells().findIndex((cell) => cell.text.includes(old));
      const held = this.cells()[holder]?.text;
      if (held === undefined) throw new Error('Save the adventure and open it again, then try once more.');
      const changes = editsBetween(
        held,
        held.replace(old, () => fresh),
      );
      await editDocument(this.notebook.cellAt(holder).document.uri, changes);
    }
  }

  reveal(cell: number): Promise<void> {
    return revealCell(this.notebook, cell);
  }

  save(): Promise<void> {
    return save(this.notebook);
  }
}
