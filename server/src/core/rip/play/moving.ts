import type { Dice, Faces } from '../../dice/dice.ts';
import type { Trace } from '../../dice/trace.ts';
import { ability, type RipActor } from './status.ts';

/** How far one can move and still attack: SPD meters, or MOV for a monster, which has no budget. */
export function pace(actor: RipActor): number {
  return ability(actor, actor.character.budget === undefined ? 'MOV' : 'SPD');
}

export function longestRun(actor: RipActor): number {
  return 5 * ability(actor, 'MOV') + 12;
}

export function run(actor: RipActor, dice: Dice, trace?: Trace): number {
  const roll = dice.roll(twoD6, 'running');
  const base = 5 * ability(actor, 'MOV');
  trace?.note({ label: 'Run', roll, modifiers: [{ value: base, reason: 'MOV × 5' }] });
  return roll + base;
}

function twoD6(faces: Faces): number {
  return faces.face(6) + faces.face(6);
}
