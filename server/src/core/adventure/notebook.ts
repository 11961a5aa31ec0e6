// An adventure as notebook cells. `source` and `layout` are plain JSON, for the notebook's metadata:
// they hold all that an editor's cells lose, so that saving changes only what was edited.

export const PROSE = 'markdown';

export interface Notebook {
  readonly cells: readonly Cell[];
  /** Absent in a new notebook. */
  readonly layout?: Layout;
}

export interface Cell {
  /** `markdown`, `roll`, or a game's id. */
  readonly language: string;
  readonly text: string;
  /** The text inside each `result` fence under it, oldest first, whether or not it can be read. */
  readonly results: readonly string[];
  /** Absent in a cell that is new, copied, or the second half of a split one. */
  readonly source?: Source;
}

export interface Layout {
  readonly byteOrderMark: boolean;
  /** How new lines end. */
  readonly lineEnd: string;
  readonly finalLineEnd: boolean;
  /** The blank lines before the first cell, and after the last. */
  readonly lead: string;
  readonly trail: string;
}

/** A cell as its file had it. Every line here has its line end. */
export interface Source {
  /** Which cell of the file it was. */
  readonly index: number;
  readonly language: string;
  /** The blank lines between it and the cell before. */
  readonly gap: string;
  /** The lines of the cell's text, with the marks of the lists and quotes that it is in. */
  readonly body: string;
  readonly fence?: FenceSource;
}

export interface FenceSource {
  readonly marker: string;
  readonly opening: string;
  /** Empty if it was never closed. */
  readonly closing: string;
  /** The cell's text, where that is not just its body. */
  readonly text?: string;
  /** For each result, the whole fence with the blank lines above it, and the text inside. */
  readonly results: readonly { readonly written: string; readonly text: string }[];
}
