import type { Die, Faces } from '../dice.ts';
import type { Budget } from './budget.ts';
import { type Case, certain, losing, mix, NEGLIGIBLE, only, type Tally } from './tally.ts';

/** Thrown, with the sides of the die, to stop a reading that wants one more face. */
class Wanted {
  constructor(readonly sides: number) {}
}

/** Reads a die in every way that its faces can fall, so that its rule is not written a second time. */
export function walk(read: Die, budget: Budget): Tally {
  const cases: Case[] = [];
  const open = [{ fallen: [] as number[], chance: 1 }];
  let lost = 0;
  for (const { fallen, chance } of open) {
    budget.spend(2000);
    const value = readFrom(read, fallen);
    if (typeof value === 'number') cases.push(only(certain(value), chance));
    else if (chance < NEGLIGIBLE) lost += chance;
    else {
      for (let face = 1; face <= value.sides; face++) {
        open.push({ fallen: [...fallen, face], chance: chance / value.sides });
      }
    }
  }
  return losing(mix(cases, budget), lost);
}

function readFrom(read: Die, fallen: readonly number[]): number | Wanted {
  let next = 0;
  const faces: Faces = {
    face(sides) {
      const face = fallen[next++];
      if (face === undefined) throw new Wanted(sides);
      return face;
    },
  };
  try {
    return read(faces);
  } catch (stop) {
    if (stop instanceof Wanted) return stop;
    throw stop;
  }
}
