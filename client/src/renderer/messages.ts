// What the extension and the notebook's page say to each other.

/** A list of the texts of a cell's `result` fences, oldest first. */
export const RESULTS_MIME = 'application/vnd.rollbook.results+json';

export type FromResults =
  { readonly action: 'marks' } | { readonly action: 'takeBack' | 'correct'; readonly id: string };

export interface Mark {
  readonly id: string;
  readonly kind: 'edited' | 'copied' | 'warning';
  readonly message: string;
}

/** Every mark in the notebook. */
export type Marks = readonly Mark[];

/** An inline roll within a text: its line, and which it is of those with that line. */
export interface ChipPlace {
  readonly text: string;
  readonly nth: number;
}

export type FromChips =
  /** Answered only if the notebook is an adventure. */
  | { readonly action: 'identify' }
  | { readonly action: 'roll'; readonly prose: string; readonly chip: ChipPlace };
