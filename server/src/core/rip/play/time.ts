import type { Dice } from '../../dice/dice.ts';
import type { Trace } from '../../dice/trace.ts';
import { modifier } from '../../modifier.ts';
import { isDead, wound } from '../../play/actor.ts';
import { DAY, MINUTE } from '../../units.ts';
import { hazardTo } from './injury.ts';
import { ability, type RipActor } from './status.ts';
import { passes } from './test.ts';

// What time does to the hurt and the dead: bleeding, poison, and the soul's departure.

/** The worst first, which is the order in which first aid binds them. */
export const UNBOUND = [
  { field: 'unboundSlash', type: 'slash', bonus: -1 },
  { field: 'unboundPierce', type: 'pierce', bonus: 0 },
  { field: 'unboundKrunch', type: 'krunch', bonus: 2 },
] as const;

export function unboundWounds({ status }: RipActor): number {
  return status.wounds === 0 ? 0 : UNBOUND.reduce((sum, { field }) => sum + status[field], 0);
}

/** Bleeding and poison each strike when their interval has been waited out. */
export function passTime(actor: RipActor, phases: number, dice: Dice, trace: Trace): void {
  const { character, status } = actor;
  const bleedingInterval = Math.max(1, Math.round(character.house.bleedingMinutes * MINUTE));
  let left = phases;
  while (left > 0 && !isDead(actor)) {
    const untilBleeding =
      unboundWounds(actor) > 0 ? Math.max(0, bleedingInterval - status.sinceBleeding) : Infinity;
    const untilPoison =
      status.poisonInterval > 0 ? Math.max(0, status.poisonInterval - status.sincePoison) : Infinity;
    const waited = Math.min(left, untilBleeding, untilPoison);
    left -= waited;
    status.sinceBleeding =
      waited < untilBleeding && untilBleeding < Infinity ? status.sinceBleeding + waited : 0;
    status.sincePoison = waited < untilPoison && untilPoison < Infinity ? status.sincePoison + waited : 0;
    if (waited === untilBleeding) bleed(actor, dice, trace);
    if (waited === untilPoison && !isDead(actor)) sicken(actor, dice, trace);
    if (isDead(actor)) testSoul(actor, dice, trace);
  }
  for (let days = Math.floor(left / DAY); days > 0 && hasSoul(actor); days--) testSoul(actor, dice, trace);
}

function bleed(actor: RipActor, dice: Dice, trace: Trace): void {
  for (const { field, type, bonus } of UNBOUND) {
    const modifiers = [{ value: ability(actor, 'TGN'), reason: 'TGN' }, ...modifier(bonus, type)];
    const test = { label: 'Bleeding', purpose: 'bleeding', modifiers, pass: 'holds', fail: '1 more wound' };
    for (let each = 0; each < actor.status[field] && !isDead(actor); each++) {
      if (!passes(test, dice, trace)) wound(actor, 1);
    }
  }
}

function sicken(actor: RipActor, dice: Dice, trace: Trace): void {
  const modifiers = [{ value: actor.status.poisonStrength, reason: 'poison' }];
  hazardTo(actor, { modifiers, type: undefined }).strike(dice, trace);
}

export function hasSoul({ character, status }: RipActor): boolean {
  return !character.traits.soulless && !status.soulGone;
}

/** At the moment of death and at each sunrise after it. */
export function testSoul(actor: RipActor, dice: Dice, trace: Trace): void {
  if (!hasSoul(actor)) return;
  const modifiers = [{ value: ability(actor, 'POW'), reason: 'POW' }];
  const test = {
    label: `${actor.name}'s soul`,
    purpose: 'soul',
    modifiers,
    pass: 'stays',
    fail: 'departs for ever',
  };
  actor.status.soulGone = !passes(test, dice, trace);
}
