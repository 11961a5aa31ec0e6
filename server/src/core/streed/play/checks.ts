import { type Dice, plainDie } from '../../dice/dice.ts';
import type { Trace } from '../../dice/trace.ts';
import { LIMITS } from '../../limits.ts';
import { type Modifier, total } from '../../modifier.ts';
import { conditionModifiers } from '../../play/actor.ts';
import { modifiersOn } from '../../play/options.ts';
import { impossible, unknownName } from '../../play/refusals.ts';
import type { Trial } from '../../play/rules.ts';
import { Refusal } from '../../problem.ts';
import { type Line, type Name, option, said } from '../../script/syntax.ts';
import { ATTRIBUTES, type StreedCharacter } from '../character.ts';
import { findTrait } from '../skills.ts';
import type { StreedActor } from './status.ts';

const RECOVERY_DIE = 10;

export const ON = option({
  says: 'on {die}',
  about: 'The die of a Streed check: the larger, the harder.',
  attached: true,
});

/** The die must show the sum of these, or less. */
function check(
  label: string,
  sides: number,
  parts: readonly Modifier[],
  dice: Dice,
  trace?: Trace,
): { total: number; success: boolean } {
  const roll = dice.roll(plainDie(sides), 'test');
  const atMost = total(parts);
  const verdict = parts
    .map(({ value, reason }) => `${reason} ${value}`)
    .join(', ')
    .replaceAll(' -', ' −');
  trace?.note({ label, roll, atMost, verdict });
  return { total: roll, success: roll <= atMost };
}

export function planTest(actor: StreedActor, traits: readonly Name[], line: Line): Trial {
  const parts = [
    ...traits.map((name) => traitOf(actor, name)),
    ...conditionModifiers(actor),
    ...modifiersOn(line),
  ];
  const on = said(line, ON);
  if (!on) throw impossible('Name the die that matches the difficulty, as in `on d10`.');
  if (on.die < 1) throw impossible('A die has at least 1 side.', on.span);
  if (on.die > LIMITS.sides)
    throw new Refusal('limit', `A die has at most ${LIMITS.sides.toLocaleString('en')} sides.`, on.span);
  return (dice, trace) => check('', on.die, parts, dice, trace);
}

/** Body or less on a d10 ends exhaustion. */
export function recoveryCheck(
  { name, character }: StreedActor,
  dice: Dice,
  trace?: Trace,
): { total: number; success: boolean } {
  return check(
    `${name} tries to recover`,
    RECOVERY_DIE,
    [{ value: character.attributes.Body, reason: 'Body' }],
    dice,
    trace,
  );
}

export function traitNames({ skills }: StreedCharacter): string[] {
  return [...ATTRIBUTES, ...Object.keys(skills)];
}

export function traitOf({ character }: StreedActor, name: Name): Modifier {
  const trait = findTrait(character, name.text);
  if (trait) return { value: trait.level, reason: trait.name };
  throw unknownName(name, `Streed has no skill or attribute called ${name.text}.`, traitNames(character));
}
