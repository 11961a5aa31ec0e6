import type { Actor, Status } from '../../play/actor.ts';
import { ofGame } from '../../play/mentions.ts';
import type { StreedCharacter } from '../character.ts';

export interface StreedStatus extends Status {
  /** From spending Ki: they can walk, and do no more. */
  exhausted: boolean;
}

export type StreedActor = Actor<StreedCharacter, StreedStatus>;

export const streed = ofGame<StreedActor>('streed', 'Streed');
