/** The state of play, worded for a side bar. */
export interface StageView {
  /** Absent outside a fight. */
  readonly phase?: number;
  /** In a fight, its order. Then the rest of the party and of those on stage. */
  readonly characters: readonly CharacterView[];
  /** Those with a sheet who are not in the party, and so can be brought on. */
  readonly cast: readonly Pick<CharacterView, 'name' | 'spelled'>[];
  readonly values: readonly { readonly name: string; readonly value: number }[];
  /** Results that are kept but not applied, or applied in an order that a merge left open. */
  readonly marks: readonly { readonly id: string; readonly message: string }[];
  /** The results that Update Sheets has written into sheets, so that removing them no longer undoes them. */
  readonly takenIn: readonly { readonly id: string; readonly sheets: readonly string[] }[];
}

export interface CharacterView {
  readonly name: string;
  /** The name as a roll line must spell it, in quotes where it needs them. */
  readonly spelled: string;
  readonly game: string;
  readonly inParty: boolean;
  readonly hasTurn: boolean;
  readonly state: 'unhurt' | 'wounded' | 'out' | 'dead';
  readonly wounds: number;
  /** The wounds that put them out. */
  readonly outAt: number;
  /** Penalties and conditions: "−1 wounded", "held −2, 2 phases left". */
  readonly notes: readonly string[];
  /** The attacks that they can make, first the one that they are best with. */
  readonly attacks: readonly AttackView[];
}

export interface AttackView {
  readonly name: string;
  readonly figures: string;
  /** What follows `A attacks B` in a roll line: "with Crossbow". */
  readonly words: string;
  /** The line should go on with a distance: "at 30m". */
  readonly ranged: boolean;
  /** The greatest such distance in meters, if there is one. */
  readonly reach?: number;
  /** What must be played before this attack can be: "Load Bow", by the line "Mira loads Bow". */
  readonly preparation?: { readonly name: string; readonly line: string };
}
