import type { Faces } from './dice.ts';

/** A throw of RIP's open-ended d6. Some rules ask how it began and how it ended. */
export interface OpenEnded {
  readonly value: number;
  readonly first: number;
  readonly last: number;
}

/** What RIP's open-ended d6, written `d6o`, comes to. */
export function openEnded(faces: Faces): number {
  return openEndedFrom(faces.face(6), faces).value;
}

/**
 * The open-ended d6 once its first face is known. Each 6 adds 3 and throws again, and the face that
 * ends the run counts as at least 3. Each 1 takes 3 off, and the face that ends it counts as at most 4.
 */
export function openEndedFrom(first: number, faces: Faces): OpenEnded {
  if (first !== 6 && first !== 1) return { value: first, first, last: first };
  let last: number = first;
  let run = 0;
  for (; last === first; run++) last = faces.face(6);
  const value = first === 6 ? Math.max(last, 3) + 3 * run : Math.min(last, 4) - 3 * run;
  return { value, first, last };
}
