import type { Faces } from './dice.ts';

/** RIP's open-ended d6, written `d6o`. */
export function openEnded(faces: Faces): number {
  return openEndedFrom(faces.face(6), faces);
}

/**
 * The open-ended d6 once its first face is known. Each 6 adds 3 and throws again, and the face that
 * ends the run counts as at least 3. Each 1 takes 3 off, and the face that ends it counts as at most 4.
 */
export function openEndedFrom(first: number, faces: Faces): number {
  if (first !== 6 && first !== 1) return first;
  let run = 0;
  let face = first;
  while (face === first) {
    run++;
    face = faces.face(6);
  }
  return first === 6 ? Math.max(face, 3) + 3 * run : Math.min(face, 4) - 3 * run;
}
