import { bonusOf, type Modifier, modifier, total } from '../../modifier.ts';
import { isStanding } from '../../play/actor.ts';
import type { Attack, DefenseChoice, Parry, Weapon } from '../character.ts';
import { dodgeBonus } from '../skills.ts';
import { parriesOf } from '../wielding.ts';
import type { Defense } from './contest.ts';
import { ability, hindrances, type RipActor, weaponInHand } from './status.ts';

/** A way to defend, or the very weapon to parry with. */
export type Guard = DefenseChoice | Weapon;

const FLAIL = 2;
const EACH_EARLIER_ATTACKER = 2;

/**
 * How the target meets a melee attack. Unless the line or the sheet says otherwise, that is with
 * the highest bonus, and a parry among equals. Nothing, if they cannot or will not.
 */
export function defenseOf(
  target: RipActor,
  attack: Attack,
  choice: Guard | undefined,
  more: readonly Modifier[],
): Defense | undefined {
  const wanted = choice ?? target.character.defense;
  if (wanted === 'no defense' || !isStanding(target)) return undefined;
  const all = [...parriesAgainst(target, attack), dodge(target)];
  const fitting = all.filter((defense) => fits(defense, wanted));
  const best = (fitting.length > 0 ? fitting : all).reduce((a, b) =>
    total(b.modifiers) > total(a.modifiers) ? b : a,
  );
  const bonus = bonusOf([...best.modifiers, ...hindrances(target, 'melee'), ...more]);
  return { kind: best.kind, label: best.label, bonus };
}

export function crowdPenalty(earlierAttackers: number): Modifier[] {
  return modifier(-EACH_EARLIER_ATTACKER * earlierAttackers, 'several attackers');
}

export function isParry(choice: Guard | undefined): choice is Exclude<Guard, 'dodge' | 'no defense'> {
  return choice !== undefined && choice !== 'dodge' && choice !== 'no defense';
}

/** Why the defense that the line asks for cannot be made. */
export function whyNoDefense(
  target: RipActor,
  attack: Attack,
  choice: Guard | undefined,
): string | undefined {
  if (!isParry(choice)) return undefined;
  if (parriesAgainst(target, attack).some((parry) => fits(parry, choice))) return undefined;
  if (choice === 'parry') return `${target.name} has nothing in hand that can parry this.`;
  return `${target.name} has no ${typeof choice === 'string' ? 'shield' : choice.name} in hand that can parry this.`;
}

/** There is no roll against a missile: half the dodge comes off the shot. */
export function dodgePenalty(target: RipActor, more: readonly Modifier[]): Modifier[] {
  const bonus = total([...dodgeBonus(target.character), ...hindrances(target, 'melee'), ...more]);
  return modifier(-Math.max(0, Math.round(bonus / 2)), 'dodging');
}

interface Way extends Omit<Defense, 'bonus'> {
  readonly modifiers: readonly Modifier[];
  readonly weapon?: Weapon;
}

function fits({ kind, weapon }: Way, choice: Guard | undefined): boolean {
  return choice === 'parry with shield'
    ? weapon?.shield === true
    : choice === kind || (weapon !== undefined && choice === weapon);
}

function dodge({ character }: RipActor): Way {
  return { kind: 'dodge', label: 'Dodge', modifiers: dodgeBonus(character) };
}

function parriesAgainst(target: RipActor, attack: Attack): Way[] {
  const held = weaponInHand(target);
  const isAtHand = ({ weapon, shield, onlyUnarmed }: Parry): boolean => {
    if (onlyUnarmed) return attack.weapon.unarmed;
    return shield ? !held?.twoHanded : weapon === held;
  };
  return parriesOf(target.character, ability(target, 'STR'))
    .filter(isAtHand)
    .map(({ weapon, bonus }) => ({
      kind: 'parry',
      label: `Parry with ${weapon.name}`,
      modifiers: [...bonus, ...modifier(attack.weapon.flail ? -FLAIL : 0, 'flail')],
      weapon,
    }));
}
