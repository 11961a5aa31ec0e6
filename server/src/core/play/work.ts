/** What long work stops to say. Whoever drives it may let the event loop turn, or give it up. */
export type Pause =
  | { readonly progress: number; readonly doing: string }
  /** Resume with the face that the player rolled. */
  | { readonly prompt: string; readonly sides: number };

/** Work that pauses every few milliseconds. `progress` runs from 0 to 1. */
export type Work<T> = Generator<Pause, T, number | undefined>;

/** Does work that asks nothing, without pausing. */
export function finish<T>(work: Work<T>): T {
  for (;;) {
    const step = work.next(undefined);
    if (step.done) return step.value;
  }
}
