/** What play has left on a character, by the names of their game's status fields: `{ wounds: 2 }`. */
export type Lasting = Readonly<Record<string, number>>;

/** What every game's character has. Each game extends it, and only that game reads the rest. */
export interface Character {
  /** The id of the game, which is also the file extension and language of its sheets. */
  readonly game: string;
  readonly name: string;
  readonly player?: string;
  readonly notes?: string;
  readonly secret?: string;
  readonly lasting: Lasting;
  /** The ids of the results that `lasting` already takes in. */
  readonly played: readonly string[];
}
