import { plainDie } from '../../dice/dice.ts';
import { type Modifier, modifier, total } from '../../modifier.ts';
import { fold } from '../../names.ts';
import { conditionModifiers, wound } from '../../play/actor.ts';
import { AT, modifiersOn, NO_ARMOR, WITH } from '../../play/options.ts';
import { impossible, unknownWeapon } from '../../play/refusals.ts';
import type { Assault, FightOrders, Hazard } from '../../play/rules.ts';
import { figure } from '../../report/numbers.ts';
import { type Line, type Name, option, said } from '../../script/syntax.ts';
import { METERS_IN_A_SQUARE } from '../../units.ts';
import { answersTo, ladder, ratingWords } from '../attacks.ts';
import type { Attack } from '../character.ts';
import { type DamageRoll, rollDamage } from './damage.ts';
import type { StreedActor } from './status.ts';

/** The book has no rule for moving. This much can be crossed on the way to a blow. */
export const PACE = 2 * METERS_IN_A_SQUARE;

export const KI = option({
  says: 'ki',
  about:
    'Adds Ki to the damage, at the price of exhaustion, hit or miss. In a `fight`, the whole first side does.',
});

export const USES_KI = option({
  says: '{actor} uses|use ki',
  about: 'They spend Ki on every attack.',
  repeatable: true,
});

export function planAttack(attacker: StreedActor, target: StreedActor, line: Line): Assault {
  const named = said(line, WITH)?.weapon;
  const meters = said(line, AT)?.distance ?? 0;
  const { attacks } = attacker.character;
  const attack = named
    ? attackNamed(attacker, named)
    : (attacks.find((each) => reachOf(each) >= meters) ?? attacks[0]);
  const refusal = attack?.refusal ?? (attack && whyOutOfRange(attack, meters));
  if (!attack || refusal) throw impossible(refusal ?? `${attacker.name} has no attack.`);
  return assault(attacker, target, attack, said(line, KI) !== undefined, modifiersOn(line));
}

export function assaults(
  attacker: StreedActor,
  target: StreedActor,
  meters: number,
  orders: FightOrders,
): Assault[] {
  const ki = orders.includes(KI) || orders.includes(USES_KI);
  return attacker.character.attacks
    .filter((attack) => !attack.refusal && reachOf(attack) >= meters)
    .map((attack) => assault(attacker, target, attack, ki, []));
}

/** A trap's strength goes on the ladder like a gun's. It can miss, and a fumble is just another miss. */
export function planTrap(target: StreedActor, strength: number, line: Line): Hazard {
  const { sides, lowestRung } = ladder(strength, target.character.house);
  const roll = damageRoll(
    target,
    sides,
    `strength ${strength}`,
    [...rungPenalty(lowestRung), ...modifiersOn(line)],
    !said(line, NO_ARMOR),
  );
  return {
    strike(dice, trace) {
      const { wounds, landed } = dice.stage(rollDamage, roll, trace);
      wound(target, wounds);
      return { wounds, landed, drewBlood: wounds > 0, again: false };
    },
  };
}

function assault(
  attacker: StreedActor,
  target: StreedActor,
  attack: Attack,
  ki: boolean,
  more: readonly Modifier[],
): Assault {
  const { name, sides, lowestRung, extensive, rating, unarmed, range } = attack;
  const sum = ratingWords(attack);
  const rollNow = (): DamageRoll =>
    damageRoll(target, sides, rating.length > 1 ? `${sum} = ${total(rating)}` : sum, [
      ...rungPenalty(lowestRung),
      ...modifier(extensive, 'Extensive'),
      ...modifier(ki ? attacker.character.attributes.Ki : 0, 'Ki'),
      ...conditionModifiers(attacker),
      ...more,
    ]);
  let [roll, conditions] = [rollNow(), attacker.conditions];
  return {
    weapon: name,
    ranged: range !== undefined,
    holds: unarmed ? undefined : name,
    obstacle: () =>
      attacker.status.exhausted
        ? `${attacker.name} is exhausted from spending Ki, and cannot attack before recovering.`
        : undefined,
    strike(dice, trace) {
      if (conditions !== attacker.conditions) [roll, conditions] = [rollNow(), attacker.conditions];
      const { wounds, landed, fumbled } = dice.stage(rollDamage, roll, trace);
      wound(target, wounds);
      attacker.status.lostAction ||= fumbled;
      attacker.status.exhausted ||= ki;
      if (fumbled) trace?.note({ label: attacker.name, verdict: 'the next turn is lost', headline: true });
      if (ki) trace?.note({ label: attacker.name, verdict: 'exhausted' });
      return { wounds, landed, drewBlood: wounds > 0, again: false };
    },
  };
}

function damageRoll(
  { character }: StreedActor,
  sides: number,
  source: string,
  modifiers: readonly Modifier[],
  armored = true,
): DamageRoll {
  const resistance = Math.max(1, character.attributes.Body + (armored ? character.armor : 0));
  return {
    die: plainDie(sides),
    label: source ? `Damage, d${sides} for ${source}` : `Damage, d${sides}`,
    modifiers,
    resistance,
  };
}

function rungPenalty(lowestRung: boolean): Modifier[] {
  return modifier(lowestRung ? -1 : 0, 'lowest rung');
}

function attackNamed({ character: { attacks }, name: who }: StreedActor, name: Name): Attack {
  const attack =
    attacks.find((each) => fold(each.name) === fold(name.text)) ??
    attacks.find((each) => answersTo(each, name.text));
  if (attack) return attack;
  const known = attacks.map((each) => each.name);
  throw unknownWeapon(name, who, known);
}

function reachOf({ range }: Attack): number {
  return range === undefined ? PACE : range * METERS_IN_A_SQUARE;
}

function whyOutOfRange(attack: Attack, meters: number): string | undefined {
  const reach = reachOf(attack);
  if (meters <= reach) return undefined;
  const squares = reach / METERS_IN_A_SQUARE;
  return `Out of range: ${attack.name} reaches ${figure(squares)} squares (${figure(reach)} m), and the target is at ${figure(meters)} m.`;
}
