// Between VS Code's cells and an adventure's.

import { NotebookCellData, NotebookCellKind, type NotebookDocument } from 'vscode';
import { ROLL } from '../../../server/src/core/adventure/fences.ts';
import { type Cell, type Notebook, PROSE } from '../../../server/src/core/adventure/notebook.ts';
import { NOTEBOOK_TYPES } from '../../../server/src/protocol.ts';
import { fencesIn, outputsFor } from './outputs.ts';

export function isAdventure({ notebookType }: NotebookDocument): boolean {
  return NOTEBOOK_TYPES.some((type) => type === notebookType);
}

export function toCellData({ language, text, results, source }: Cell): NotebookCellData {
  const data = new NotebookCellData(
    language === PROSE ? NotebookCellKind.Markup : NotebookCellKind.Code,
    text,
    language,
  );
  data.outputs = outputsFor(results);
  data.metadata = source && { rollbook: source };
  return data;
}

export function fromCellData({ kind, languageId, value, outputs, metadata }: NotebookCellData): Cell {
  const language = kind === NotebookCellKind.Markup ? PROSE : languageId;
  return {
    language,
    text: value.replaceAll('\r\n', '\n'),
    results: language === ROLL ? fencesIn(outputs) : [],
    source: metadata?.rollbook,
  };
}

export function readNotebook(notebook: NotebookDocument): Notebook {
  const cells = notebook.getCells().map(({ kind, document, outputs, metadata }) =>
    fromCellData({
      kind,
      languageId: document.languageId,
      value: document.getText(),
      outputs: [...outputs],
      metadata,
    }),
  );
  return { cells, layout: notebook.metadata.rollbook };
}
