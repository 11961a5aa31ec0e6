import { CodeLens, type Disposable, languages, Range, type TextDocument, workspace } from 'vscode';
import { ROLL } from '../../../server/src/core/adventure/fences.ts';
import { findInlineRolls } from '../../../server/src/core/adventure/inline-rolls.ts';
import { type Markdown, parseMarkdown } from '../../../server/src/core/adventure/markdown.ts';
import { PROSE } from '../../../server/src/core/adventure/notebook.ts';
import { cellExtents } from '../../../server/src/core/adventure/split.ts';
import { readsAsAdventure } from '../adventure/adventures.ts';
import { toRange } from '../documents.ts';

/** A Roll action over each `roll` fence and each inline roll, in the text view. */
export function registerLenses(): Disposable {
  return languages.registerCodeLensProvider(PROSE, {
    provideCodeLenses(document) {
      const { scheme } = document.uri;
      const writable = scheme === 'untitled' || workspace.fs.isWritableFileSystem(scheme);
      if (!writable || !readsAsAdventure(document)) return [];
      const markdown = parseMarkdown(document.getText());
      return [...fenceLenses(document, markdown), ...spanLenses(document, markdown)];
    },
  });
}

function fenceLenses(document: TextDocument, markdown: Markdown): CodeLens[] {
  return cellExtents(markdown).flatMap(({ start, fence }, cell) => {
    const command = { title: '$(play) Roll', command: 'rollbook.rollFence', arguments: [document, cell] };
    return fence?.language === ROLL ? new CodeLens(new Range(start, 0, start, 0), command) : [];
  });
}

function spanLenses(document: TextDocument, markdown: Markdown): CodeLens[] {
  const seen = new Map<string, number>();
  return findInlineRolls(markdown).map((roll) => {
    const { text } = roll;
    const nth = seen.get(text) ?? 0;
    seen.set(text, nth + 1);
    const command = {
      title: `$(play) Roll ${text}`,
      command: 'rollbook.rollSpan',
      arguments: [document, { text, nth }],
    };
    return new CodeLens(toRange(roll), command);
  });
}
