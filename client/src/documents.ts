import {
  FileSystemError,
  type NotebookDocument,
  type NotebookEdit,
  Range,
  type Tab,
  type TabInputNotebook,
  type TabInputText,
  type TextDocument,
  TextEdit,
  type Uri,
  WorkspaceEdit,
  type WorkspaceEditMetadata,
  window,
  workspace,
} from 'vscode';
import type { Edit, Position } from '../../server/src/core/text.ts';
import type { FileEdits } from '../../server/src/protocol.ts';

const NO_SUCH_FILE = ['FileNotFound', 'FileNotADirectory', 'FileIsADirectory'];

export function fileName(uri: Uri): string {
  return uri.path.slice(uri.path.lastIndexOf('/') + 1);
}

export function sameUri(a: Uri, b: Uri): boolean {
  return a.toString() === b.toString();
}

export function tabs(): Tab[] {
  return window.tabGroups.all.flatMap((group) => group.tabs);
}

export function tabsOf(kind: typeof TabInputNotebook | typeof TabInputText, uri: Uri): Tab[] {
  return tabs().filter(({ input }) => input instanceof kind && sameUri(input.uri, uri));
}

export function textDocument(uri: Uri): TextDocument | undefined {
  return workspace.textDocuments.find((document) => sameUri(document.uri, uri));
}

export function toRange({ start, end }: Record<'start' | 'end', Position>): Range {
  return new Range(start.line, start.character, end.line, end.character);
}

export function editsIn({ edits }: FileEdits): Edit[] {
  return edits.map(({ range, newText }) => ({ ...range, text: newText }));
}

export function toTextEdit(edit: Edit): TextEdit {
  return TextEdit.replace(toRange(edit), edit.text);
}

export function editDocument(uri: Uri, edits: readonly Edit[]): Promise<void> {
  const edit = new WorkspaceEdit();
  edit.set(uri, edits.map(toTextEdit));
  return apply(edit);
}

export function editNotebook(uri: Uri, edits: readonly NotebookEdit[]): Promise<void> {
  const edit = new WorkspaceEdit();
  edit.set(uri, edits);
  return apply(edit);
}

export async function apply(edit: WorkspaceEdit, metadata?: WorkspaceEditMetadata): Promise<void> {
  if (await workspace.applyEdit(edit, metadata)) return;
  throw new Error('The file could not be changed. It is read-only, or was being edited just then.');
}

export async function save(document: TextDocument | NotebookDocument): Promise<void> {
  if (!(await document.save()) && document.isDirty)
    throw new Error(`${fileName(document.uri)} could not be saved.`);
}

/** `undefined` where there is no such file. One that is there but cannot be read must not pass for none. */
export async function ifPresent<T>(reading: Thenable<T>): Promise<T | undefined> {
  try {
    return await reading;
  } catch (error) {
    if (error instanceof FileSystemError && NO_SUCH_FILE.includes(error.code)) return undefined;
    throw error;
  }
}
