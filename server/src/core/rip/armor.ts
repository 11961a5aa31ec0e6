import { type Modifier, modifier } from '../modifier.ts';
import { SHOULDERS, TORSO } from './armor-table.ts';
import type { Armor, RipCharacter } from './character.ts';

export interface LinedUp {
  readonly armor: Armor;
  /** The running coverage: a roll up to this strikes this piece, or one before it. */
  readonly upTo: number;
}

/** The pieces that count, best first. Shoulder pads add nothing to a vest or a shirt. */
export function armorLineup({ armor: pieces }: RipCharacter): LinedUp[] {
  const vested = pieces.some(({ place }) => place === TORSO);
  let upTo = 0;
  return pieces
    .filter(({ place }) => !(vested && place === SHOULDERS))
    .sort(
      ({ protection: a }, { protection: b }) =>
        b.slash - a.slash || b.krunch - a.krunch || b.firearm - a.firearm,
    )
    .map((armor) => {
      upTo += armor.coverage;
      return { armor, upTo };
    });
}

/** What a closed helmet does to tests of AWR. */
export function visorPenalty({ armor }: RipCharacter): Modifier[] {
  return modifier(armor.some(({ opaque }) => opaque) ? -3 : 0, 'opaque helmet');
}
