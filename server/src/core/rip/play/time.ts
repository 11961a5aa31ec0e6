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

/** Bleeding and poison strike whenever the clock passes a multiple of their interval. */
export function passTime(actor: RipActor, from: number, to: number, dice: Dice, trace: Trace): void {
  const nextAfter = (now: number, interval: number): number => (Math.floor(now / interval) + 1) * interval;
  const bleedingInterval = Math.max(1, Math.round(actor.character.house.bleedingMinutes * MINUTE));
  let now = from;
  while (!isDead(actor)) {
    const { poisonInterval } = actor.status;
    const bleeds = unboundWounds(actor) > 0 ? nextAfter(now, bleedingInterval) : Infinity;
    const sickens = poisonInterval > 0 ? nextAfter(now, poisonInterval) : Infinity;
    now = Math.min(bleeds, sickens);
    if (now > to) return;
    if (now === bleeds) bleed(actor, dice, trace);
    if (now === sickens && !isDead(actor)) sicken(actor, dice, trace);
    if (isDead(actor)) testSoul(actor, dice, trace);
  }
  for (let days = Math.floor((to - now) / DAY); days > 0 && hasSoul(actor); days--)
    testSoul(actor, dice, trace);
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
