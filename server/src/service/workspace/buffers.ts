import { PROSE } from '../../core/adventure/notebook.ts';
import { Document } from '../documents/document.ts';
import type { Text } from '../documents/part.ts';
import { contentOf } from './read.ts';
import { languageOf, nameOf, normalize } from './uris.ts';

/** What is open in the editor. A file can be open as text and as a notebook at once. */
export class Buffers {
  readonly texts = new Map<string, Document>();
  readonly notebooks = new Map<string, Document>();

  /** A file's name says what it is. The editor's language counts for one without, such as a new one. */
  setText(text: Text): string {
    const uri = normalize(text.uri);
    const language = languageOf(nameOf(uri)) ?? text.language;
    const texts = [{ ...text, ...contentOf(text.text), language }];
    this.texts.set(uri, new Document(uri, language, texts, this.texts.get(uri)));
    return uri;
  }

  setNotebook(notebook: string, cells: readonly Text[]): string {
    const uri = normalize(notebook);
    this.notebooks.set(uri, new Document(uri, PROSE, cells, this.notebooks.get(uri)));
    return uri;
  }

  /** The notebook comes first, as play is saved through it. */
  of(uri: string): Document[] {
    return [this.notebooks.get(uri), this.texts.get(uri)].filter((document) => document !== undefined);
  }

  /** The document that shows a text: that of the file, or the notebook that has the cell. */
  showing(uri: string): Document | undefined {
    const hasCell = ({ texts }: Document): boolean => texts.some((text) => text.uri === uri);
    return this.texts.get(normalize(uri)) ?? [...this.notebooks.values()].find(hasCell);
  }

  uris(): string[] {
    return [...this.texts.keys(), ...this.notebooks.keys()];
  }
}
