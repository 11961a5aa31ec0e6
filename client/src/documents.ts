import {
  FileSystemError,
  type NotebookDocument,
  type NotebookEdit,
  Range,
  type TextDocument,
  TextEdit,
  type Uri,
  WorkspaceEdit,
  type WorkspaceEditMetadata,
  workspace,
} from 'vscode';
import type { Edit, Position } from '../../server/src/core/text.ts';

const NO_SUCH_FILE = ['FileNotFound', 'FileNotADirectory', 'FileIsADirectory'];

export function fileName(uri: Uri): string {
  return uri.path.slice(uri.path.lastIndexOf('/') + 1);
}

export function sameUri(a: Uri, b: Uri): boolean {
  return a.toString() === b.toString();
}

export function toRange({ start, end }: Record<'start' | 'end', Position>): Range {
  return new Range(start.line, start.character, end.line, end.character);
}

export function editDocument(uri: Uri, edits: readonly Edit[]): Promise<void> {
  const edit = new WorkspaceEdit();
  edit.set(
    uri,
    edits.map((each) => TextEdit.replace(toRange(each), each.text)),
  );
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
