/** Input past any of these gets a `limit` refusal. */
export const LIMITS = {
  fileBytes: 10_000_000,
  dice: 10_000,
  times: 1_000,
  sides: 1_000_000,
  nesting: 100,
  combatants: 500,
  samples: 100_000_000,
  /** A fight that lasts this long is a draw. */
  phases: 1_000,
  /** Of a level, an ability or a tally on a sheet. */
  figure: 999,
  /** Of a budget, experience or mana. */
  points: 100_000,
} as const;
