// The Roll actions of the text view.

import type { TextDocument } from 'vscode';
import { parseMarkdown } from '../../../server/src/core/adventure/markdown.ts';
import { cellExtents } from '../../../server/src/core/adventure/split.ts';
import { type Adventure, turns } from '../adventure/adventure.ts';
import { TextAdventure } from '../adventure/text-adventure.ts';
import { editDocument } from '../documents.ts';
import type { ChipPlace } from '../renderer/messages.ts';
import type { Services } from '../services.ts';
import { type Prose, rollInline } from './inline-roll.ts';

export function rollFence(services: Services, document: TextDocument, cell: number): Promise<void> {
  const adventure = asText(services, document);
  return turns.take(adventure.uri, () => adventure.run(cell));
}

export function rollSpan(services: Services, document: TextDocument, chip: ChipPlace): Promise<void> {
  const prose: Prose = {
    document,
    cellOf: ({ start }) =>
      cellExtents(parseMarkdown(document.getText())).findIndex(({ end }) => start.line < end),
    write: (edit) => editDocument(document.uri, [edit]),
  };
  return rollInline(services.server, asText(services, document), prose, chip);
}

/** The notebook is another buffer. Results written into both would each be lost when the other is saved. */
function asText({ adventures, server }: Services, document: TextDocument): Adventure {
  const adventure = adventures.find(document.uri) ?? new TextAdventure(document, server);
  if (adventure instanceof TextAdventure) return adventure;
  throw new Error('This adventure is also open as a notebook. Roll it there, or close the notebook first.');
}
