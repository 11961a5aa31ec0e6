import { type Actor, type Status, startingStatus } from '../../play/actor.ts';
import { ofGame } from '../../play/mentions.ts';
import type { StreedCharacter } from '../character.ts';

export interface StreedStatus extends Status {
  /** From spending Ki: they can walk, and do no more. */
  exhausted: boolean;
}

export function streedStatus(character: StreedCharacter): StreedStatus {
  const { wounds, dead, knockedOut, roused, lostAction, inHand } = startingStatus(character);
  // Spreading would give each status a shape of its own, and fights would take several times as long.
  return { wounds, dead, knockedOut, roused, lostAction, inHand, exhausted: false };
}

export type StreedActor = Actor<StreedCharacter, StreedStatus>;

export const streed = ofGame<StreedActor>('streed', 'Streed');
