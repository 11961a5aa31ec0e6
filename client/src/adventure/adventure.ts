import type { Uri } from 'vscode';
import type { Cell } from '../../../server/src/core/adventure/notebook.ts';
import type { Edit } from '../../../server/src/core/text.ts';
import type { AdventureText, LineError } from '../../../server/src/protocol.ts';
import { Turns } from '../timing.ts';

/** An open adventure, in the notebook or as text. A cell is named by its place among all the cells. */
export interface Adventure {
  readonly uri: Uri;
  cells(): readonly Cell[];
  /** What saving would write. */
  text(): string;
  /** `correct` is the id of a result to roll again. Throws the reason if the cell is refused. */
  run(cell: number, correct?: string): Promise<void>;
  setResults(results: ReadonlyMap<number, readonly string[]>): Promise<void>;
  insert(at: number, cell: Cell): Promise<void>;
  remove(cell: number): Promise<void>;
  /** Changes the text of its sheets. Positions are those of `text()`. */
  edit(edits: readonly Edit[]): Promise<void>;
  reveal(cell: number): Promise<void>;
  save(): Promise<void>;
}

/** Whatever plays in an adventure waits its turn here, so that it sees the results of what came before. */
export const turns = new Turns();

export function snapshotOf(adventure: Adventure): AdventureText {
  return { uri: adventure.uri.toString(), text: adventure.text() };
}

export function describeErrors(errors: readonly LineError[]): string {
  return errors.map(({ message }) => message).join(' ');
}
