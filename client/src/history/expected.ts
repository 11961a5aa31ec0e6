// Results that Rollbook itself is about to remove, which must not pass for a slip of the GM's hand.

import type { Uri } from 'vscode';

const expected = new Set<string>();

export function expectGone(adventure: Uri, ids: readonly string[]): void {
  for (const id of ids) expected.add(`${id} ${adventure}`);
}

/** True once for each time that it was expected. */
export function wasExpected(adventure: Uri, id: string): boolean {
  return expected.delete(`${id} ${adventure}`);
}
