/** A character worked out for reading. Every string is plain text, and may come from a user's file. */
export interface StatBlock {
  readonly name: string;
  readonly game: string;
  readonly player?: string;
  /** "18 of 20 CP". */
  readonly summary: string;
  readonly abilities: readonly { readonly name: string; readonly value: string }[];
  /** Skills, specials, gear and the like. None is empty. */
  readonly lists: readonly { readonly title: string; readonly items: readonly string[] }[];
  /** Attacks and armor. None is empty. */
  readonly tables: readonly {
    readonly title: string;
    readonly header: readonly string[];
    readonly rows: readonly (readonly string[])[];
  }[];
  /** What the players must not see: notes, the secret and fate rerolls. */
  readonly private: readonly { readonly title: string; readonly text: string }[];
}
