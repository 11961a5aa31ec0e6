import { Disposable, NotebookData, type NotebookSerializer, workspace } from 'vscode';
import { joinCells } from '../../../server/src/core/adventure/join.ts';
import { splitCells } from '../../../server/src/core/adventure/split.ts';
import { LIMITS } from '../../../server/src/core/limits.ts';
import { NOTEBOOK_TYPES } from '../../../server/src/protocol.ts';
import { fromCellData, toCellData } from './cells.ts';
import { TRANSIENT_METADATA } from './prose-edits.ts';

const serializer: NotebookSerializer = {
  deserializeNotebook: (bytes) => toNotebookData(decodeAdventure(bytes)),

  serializeNotebook({ cells, metadata }) {
    const { text } = joinCells({ cells: cells.map(fromCellData), layout: metadata?.rollbook });
    return new TextEncoder().encode(text);
  },
};

export function registerSerializer(): Disposable {
  return Disposable.from(
    ...NOTEBOOK_TYPES.map((type) =>
      workspace.registerNotebookSerializer(type, serializer, { transientCellMetadata: TRANSIENT_METADATA }),
    ),
  );
}

export function toNotebookData(text: string): NotebookData {
  const { cells, layout } = splitCells(text);
  return Object.assign(new NotebookData(cells.map(toCellData)), { metadata: { rollbook: layout } });
}

/** Throws rather than open a file that could not be saved as it was. */
export function decodeAdventure(bytes: Uint8Array): string {
  if (bytes.length > LIMITS.fileBytes) {
    throw new Error(
      `This file is over the limit of ${LIMITS.fileBytes / 1e6} MB. Open it as text and split it in two.`,
    );
  }
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new Error('This file is not UTF-8. Open it as text, and save it with the encoding UTF-8.');
  }
}
