// Between VS Code's cells and an adventure's.

import { NotebookCellData, NotebookCellKind, type NotebookDocument } from 'vscode';
import { ROLL } from '../../../server/src/core/adventure/fences.ts';
import { type Cell, type Notebook, PROSE } from '../../../server/src/core/adventure/notebook.ts';
import { NOTEBOOK_TYPES } from '../../../server/src/protocol.ts';
import { fencesIn, outputsFor } from './outputs.ts';

const sources = new WeakMap<object, Cell['source']>();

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
  // As text, since VS Code compares metadata by identity, and would take each copy of an object for a step to undo.
  data.metadata = source && { rollbook: JSON.stringify(source) };
  return data;
}

export function fromCellData({ kind, languageId, value, outputs, metadata }: NotebookCellData): Cell {
  const language = kind === NotebookCellKind.Markup ? PROSE : languageId;
  return {
    language,
    text: value.replaceAll('\r\n', '\n'),
    results: language === ROLL ? fencesIn(outputs) : [],
    source: metadata && sourceIn(metadata),
  };
}

function sourceIn(metadata: { readonly rollbook?: string }): Cell['source'] {
  if (metadata.rollbook && !sources.has(metadata)) sources.set(metadata, JSON.parse(metadata.rollbook));
  return sources.get(metadata);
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
