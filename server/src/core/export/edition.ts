export const EDITIONS = ['gm', 'players'] as const;

export type Edition = (typeof EDITIONS)[number];

/** Something that a page lacks, and why. */
export interface Omission {
  /** In the adventure, from 0. */
  readonly line?: number;
  readonly message: string;
}

/** The `data:` URL of the image that an adventure names, or why it is not taken in. */
export type Picture = { readonly url: string } | { readonly refused: string };

/** What an edition needs of the world while it is set. */
export interface Press {
  picture(address: string): Promise<Picture>;
  omit(omission: Omission): void;
}
