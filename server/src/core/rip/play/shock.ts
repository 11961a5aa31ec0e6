import type { Dice } from '../../dice/dice.ts';
import type { Trace } from '../../dice/trace.ts';
import type { Modifier } from '../../modifier.ts';
import type { Ability } from '../character.ts';
import { fateFact } from './facts.ts';
import { ability, type RipActor } from './status.ts';
import { passes, type Test } from './test.ts';

// The tests that damage calls for at once: against a pierced vital, sudden death and knock-out.

/** What a body meets those tests with. A creature with no END takes only the one against sudden death. */
export interface Constitution {
  /** The damage that calls for the tests. */
  readonly threshold: number;
  readonly againstDeath: Modifier;
  readonly againstPiercing: Modifier | undefined;
  readonly againstKnockOut: Modifier | undefined;
}

export function constitutionOf(actor: RipActor): Constitution {
  const { noEnd, soulless } = actor.character.traits;
  const own = (name: Ability): Modifier => ({ value: ability(actor, name), reason: name });
  const [END, TGN, POW] = [own('END'), own('TGN'), own('POW')];
  const orSoul = (body: Modifier): Modifier => (!soulless && POW.value > body.value ? POW : body);
  const body = noEnd ? TGN : END;
  return {
    threshold: Math.max(1, body.value),
    againstDeath: orSoul(body),
    againstPiercing: noEnd ? undefined : orSoul(TGN),
    againstKnockOut: noEnd ? undefined : END,
  };
}

export interface Trauma {
  readonly constitution: Constitution;
  readonly damage: number;
  /** A critical pierce or shot that met no armor and no parry. */
  readonly vital: boolean;
  readonly fate: number;
}

export interface Shock {
  readonly killed: boolean;
  readonly knockedOut: boolean;
  /** The rerolls that are left. */
  readonly fate: number;
}

export function withstand({ constitution, damage, vital, fate }: Trauma, dice: Dice, trace?: Trace): Shock {
  const { threshold, againstDeath, againstPiercing, againstKnockOut } = constitution;
  let left: number | undefined = fate;
  if (vital && againstPiercing) {
    left = survive(
      deathTest('Vital hit', [againstPiercing, { value: -4, reason: 'pierced' }]),
      left,
      dice,
      trace,
    );
  }
  if (left === undefined) return KILLED;
  if (damage < threshold) return { killed: false, knockedOut: false, fate: left };

  const blow = { value: -damage, reason: 'damage' };
  left = survive(
    deathTest('Sudden death', [againstDeath, { value: 5, reason: 'base' }, blow]),
    left,
    dice,
    trace,
  );
  if (left === undefined) return KILLED;
  if (!againstKnockOut) return { killed: false, knockedOut: false, fate: left };

  const modifiers = [againstKnockOut, { value: 4, reason: 'base' }, blow];
  const test = { label: 'Knock-out', purpose: 'knock-out', modifiers, pass: 'stays up', fail: 'knocked out' };
  return { killed: false, knockedOut: !dice.stage(passes, test, trace), fate: left };
}

const KILLED: Shock = { killed: true, knockedOut: false, fate: 0 };

function deathTest(label: string, modifiers: Modifier[]): Test {
  return { label, purpose: 'death', modifiers, pass: 'lives', fail: 'dies' };
}

/** Fate repeats a failed roll until it passes. Gives the rerolls that are then left, or nothing if it never did. */
function survive(test: Test, fate: number, dice: Dice, trace?: Trace): number | undefined {
  for (let left = fate; ; left--) {
    if (dice.stage(passes, test, trace)) return left;
    if (left === 0) return undefined;
    trace?.note(fateFact(left - 1));
  }
}
