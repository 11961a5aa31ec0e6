import { Range, TextEdit, type Uri, WorkspaceEdit, type WorkspaceEditMetadata, workspace } from 'vscode';
import type { Edit, Position } from '../../server/src/core/text.ts';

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

export async function apply(edit: WorkspaceEdit, metadata?: WorkspaceEditMetadata): Promise<void> {
  if (await workspace.applyEdit(edit, metadata)) return;
  throw new Error('The file could not be changed. It is read-only, or was being edited just then.');
}

/** `undefined` where the file system has nothing to give. */
export function ifPresent<T>(reading: Thenable<T>): Thenable<T | undefined> {
  return reading.then(undefined, () => undefined);
}
