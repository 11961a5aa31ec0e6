import {
  type NotebookDocument,
  NotebookEdit,
  NotebookEditorRevealType,
  NotebookRange,
  type Uri,
  WorkspaceEdit,
  window,
} from 'vscode';
import { joinCells } from '../../../server/src/core/adventure/join.ts';
import type { Cell } from '../../../server/src/core/adventure/notebook.ts';
import { splitCells } from '../../../server/src/core/adventure/split.ts';
import { applyEdits, editsBetween } from '../../../server/src/core/edits.ts';
import type { Edit } from '../../../server/src/core/text.ts';
import { apply, editDocument } from '../documents.ts';
import { readNotebook, toCellData } from '../notebook/cells.ts';
import type { Controller } from '../notebook/controller.ts';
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

  run(cell: number, correct?: string): Promise<void> {
    return this.controller.run(this.notebook, [this.notebook.cellAt(cell)], correct);
  }

  async setResults(results: ReadonlyMap<number, readonly string[]>): Promise<void> {
    await Promise.all(
      [...results].map(([at, fences]) => this.controller.show(this.notebook.cellAt(at), fences)),
    );
  }

  insert(at: number, cell: Cell): Promise<void> {
    const edit = new WorkspaceEdit();
    edit.set(this.uri, [NotebookEdit.insertCells(at, [toCellData(cell)])]);
    return apply(edit);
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

  async reveal(cell: number): Promise<void> {
    const editor =
      window.visibleNotebookEditors.find(({ notebook }) => notebook === this.notebook) ??
      (await window.showNotebookDocument(this.notebook));
    const range = new NotebookRange(cell, cell + 1);
    editor.selections = [range];
    editor.revealRange(range, NotebookEditorRevealType.InCenterIfOutsideViewport);
  }
}
