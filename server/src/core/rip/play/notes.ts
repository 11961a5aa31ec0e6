import { isDead, isStanding } from '../../play/actor.ts';

import { durationWords } from '../../report/status.ts';
import { fateLeft, manaLeft, type RipActor, woundLevel } from './status.ts';
import { taskWords } from './tasks.ts';
import { hasSoul, unboundWounds } from './time.ts';

const PENALTIES = ['', '−1 except in melee', '−2, −1 in melee'];

/** What the GM must keep in mind about a character, beyond their wounds. */
export function notes(actor: RipActor): string[] {
  const { character, status } = actor;
  if (isDead(actor))
    return character.traits.soulless ? [] : [hasSoul(actor) ? 'soul remains' : 'soul departed'];
  const unbound = unboundWounds(actor);
  const lost = (['STR', 'SPD', 'END'] as const).map(
    (name) => status[`lost${name}`] > 0 && `−${status[`lost${name}`]} ${name}`,
  );
  return [
    status.knockedOut && 'knocked out',
    isStanding(actor) && PENALTIES[woundLevel(actor)],
    ...lost,
    unbound > 0 && (unbound > 1 ? `bleeding in ${unbound} places` : 'bleeding'),
    status.poisonInterval > 0 &&
      `poison ${status.poisonStrength} every ${durationWords(status.poisonInterval)}`,
    ...status.unloaded.map((name) => status.taskSubject !== name && `${name} unloaded`),
    status.task && taskWords(status),
    character.mana > 0 && `${manaLeft(actor)} mana`,
    status.fateSpent > 0 && `${fateLeft(actor)} fate`,
  ].filter((note): note is string => Boolean(note));
}
