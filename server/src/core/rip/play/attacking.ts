import { total } from '../../modifier.ts';
import { fold } from '../../names.ts';
import { fixedFigure } from '../../play/amounts.ts';
import { AT, modifiersOn, NO_ARMOR, WITH } from '../../play/options.ts';
import { impossible, unknownWeapon } from '../../play/refusals.ts';
import type { Armament, Assault, Hazard } from '../../play/rules.ts';
import type { Scene } from '../../play/scene.ts';
import { figure, signed } from '../../report/numbers.ts';
import { allSaid, type Line, type Name, type Option, oneOf, said } from '../../script/syntax.ts';
import type { Attack } from '../character.ts';
import { damageText } from '../sheet/figures.ts';
import { answersTo, attacksOf, hasShield } from '../wielding.ts';
import { type Circumstances, RipAssault } from './assault.ts';
import { type Guard, isParry } from './defense.ts';
import { hazardTo, poison } from './injury.ts';
import { longestRun, pace } from './moving.ts';
import * as options from './options.ts';
import { farthest } from './shooting.ts';
import { ability, type RipActor, weaponInHand } from './status.ts';

// From the words of a line to the attack or trap that it means.

export function planAttack(attacker: RipActor, target: RipActor, line: Line): Assault {
  const running = said(line, options.RUNNING) !== undefined;
  const attack = chosenAttack(attacker, line, running);
  const meters = said(line, AT)?.distance;
  const refusal = attack.refusal ?? whyOutOfReach(attacker, attack, meters ?? 0, running);
  if (refusal) throw impossible(refusal);
  const unfit: readonly Option[] = attack.range
    ? [options.RUNNING]
    : [options.CAREFUL_AIM, options.SNAP_SHOT, options.ON_THE_MOVE];
  const misplaced = line.options.find(({ form }) => unfit.includes(form));
  if (misplaced)
    throw impossible(
      `This goes with ${attack.range ? 'a melee' : 'a ranged'} attack, and ${attack.weapon.name} here is not one.`,
      misplaced.span,
    );

  const defense = chosenDefense(target, line);
  if (attack.range && isParry(defense)) throw impossible('A missile cannot be parried, only dodged.');
  if (defense === 'parry with shield' && !hasShield(target.character.weapons))
    throw impossible(`${target.name} has no shield.`);

  return new RipAssault(attacker, target, attack, {
    meters,
    aim: oneOf(line, AIMS) ?? 'ordinary',
    stationary: said(line, options.STATIONARY) !== undefined,
    onTheMove: said(line, options.ON_THE_MOVE) !== undefined,
    running,
    defense,
    toHit: modifiersOn(line),
    toDefense: allSaid(line, options.TO_DEFENSE).map(({ bonus }) => ({ value: bonus, reason: 'modifier' })),
    toDamage: allSaid(line, options.TO_DAMAGE).map(({ bonus }) => ({ value: bonus, reason: 'modifier' })),
  });
}

const AIMS = new Map<Option, Circumstances['aim']>([
  [options.CAREFUL_AIM, 'careful'],
  [options.SNAP_SHOT, 'snap'],
]);

const USES = new Map<Option, Attack['use']>([
  [options.THROWN, 'thrown'],
  [options.THRUST, 'thrust'],
]);

export function assaults(attacker: RipActor, target: RipActor, meters: number): Assault[] {
  const plainly: Circumstances = {
    // Within reach is not so close as to count as a very close shot.
    meters: meters > 0 ? meters : undefined,
    aim: 'ordinary',
    stationary: false,
    onTheMove: false,
    running: false,
    defense: undefined,
    toHit: [],
    toDefense: [],
    toDamage: [],
  };
  return attacksNow(attacker)
    .filter((attack) => !attack.refusal && !whyOutOfReach(attacker, attack, meters))
    .map((attack) => new RipAssault(attacker, target, attack, plainly))
    .filter(({ supply }) => supply !== 0);
}

export function arsenal(actor: RipActor): Armament[] {
  const usable = byPreference(actor, attacksNow(actor)).filter(({ refusal }) => !refusal);
  return usable.map((attack) => {
    const { weapon, use, range, toHit } = attack;
    const reach = range && farthest(attack, range);
    const how = use === 'thrust' || (use === 'thrown' && weapon.use === 'melee') ? use : undefined;
    return {
      name: how ? `${weapon.name}, ${how}` : weapon.name,
      weapon: weapon.name,
      how,
      figures: `${signed(total(toHit))} to hit, ${damageText(attack.type, figure(attack.strength))}`,
      ranged: range !== undefined,
      reach: reach === Infinity ? undefined : reach,
      prowess: total(toHit),
      needs: actor.status.unloaded.includes(weapon.name) ? { action: 'Load', verb: 'loads' } : undefined,
    };
  });
}

export function attacksNow(actor: RipActor): Attack[] {
  return attacksOf(actor.character, ability(actor, 'STR'));
}

/** The ways to use the weapon of this name. Its own name wins over that of its kind. */
export function attacksWithNamed(actor: RipActor, name: Name): Attack[] {
  const attacks = attacksNow(actor);
  const exact = attacks.filter(({ weapon }) => fold(weapon.name) === fold(name.text));
  const named = exact.length > 0 ? exact : attacks.filter(({ weapon }) => answersTo(weapon, name.text));
  if (named.length > 0) return named;
  const carried = [...new Set(attacks.map(({ weapon }) => weapon.name))];
  throw unknownWeapon(name, actor.name, carried);
}

function chosenAttack(attacker: RipActor, line: Line, running: boolean): Attack {
  const named = said(line, WITH)?.weapon;
  const use = oneOf(line, USES);
  const all = byPreference(attacker, named ? attacksWithNamed(attacker, named) : attacksNow(attacker));
  const candidates = use ? all.filter((attack) => attack.use === use) : all;
  const meters = said(line, AT)?.distance;
  const shoots =
    ((meters ?? 0) > 1 && !running) ||
    line.options.some(({ form }) => AIMS.has(form) || form === options.ON_THE_MOVE);
  const ranged = shoots ? candidates.filter(({ range }) => range) : [];
  const chosen =
    ranged.find((attack) => attack.use === 'missile' && !attack.refusal) ?? ranged[0] ?? candidates[0];
  if (chosen) return chosen;
  const what = named ? `${named.text} is not` : `${attacker.name} has no`;
  throw impossible(
    `${what} ${named ? 'a ' : ''}weapon that can be ${use === 'thrown' ? 'thrown' : 'thrust with'}.`,
  );
}

function chosenDefense(target: RipActor, line: Line): Guard | undefined {
  const named = said(line, options.PARRY_WITH)?.weapon;
  const weapon = named && attacksWithNamed(target, named)[0]?.weapon;
  return oneOf(line, new Map<Option, Guard | undefined>([...options.DEFENSES, [options.PARRY_WITH, weapon]]));
}

/** What is in hand to strike with, then other melee weapons, missiles, throws, and last a shield or a fist. */
function byPreference(actor: RipActor, attacks: readonly Attack[]): Attack[] {
  const held = weaponInHand(actor);
  const rank = ({ weapon, use, refusal }: Attack): number => {
    if (refusal) return 5;
    if (use === 'missile' || use === 'thrown') return use === 'missile' ? 2 : 3;
    if (weapon.shield || weapon.kind === 'Fist') return 4;
    return weapon === held ? 0 : 1;
  };
  return attacks.toSorted((a, b) => rank(a) - rank(b));
}

function whyOutOfReach(
  attacker: RipActor,
  attack: Attack,
  meters: number,
  running = false,
): string | undefined {
  const { name } = attack.weapon;
  const reach = attack.range
    ? farthest(attack, attack.range)
    : running
      ? longestRun(attacker)
      : pace(attacker);
  if (meters <= reach) return undefined;
  const limit = attack.range
    ? `can throw ${name} ${figure(reach)} m`
    : `can move ${figure(reach)} m and strike with ${name}`;
  return `Out of range: ${attacker.name} ${limit}, and the target is at ${figure(meters)} m.`;
}

const HARMLESS: Hazard = {
  strike(_, trace) {
    trace?.note({ label: 'Poison', verdict: 'there is no END for it to work on' });
    return { wounds: 0, landed: true, drewBlood: false, again: false };
  },
};

export function planTrap(target: RipActor, strength: number, line: Line, scene: Scene): Hazard {
  const type = oneOf(line, options.TRAP_TYPES);
  const every = said(line, options.EVERY);
  if (!type)
    throw impossible('Say the type of damage after the strength: krunch, pierce, slash, firearm or poison.');
  if (every && type !== 'poison') throw impossible('Only poison strikes again and again.', every.span);
  if (type === 'poison' && target.character.traits.noEnd) return HARMLESS;
  const trap = hazardTo(target, {
    modifiers: [{ value: strength, reason: 'strength' }, ...modifiersOn(line)],
    type: type === 'poison' ? undefined : type,
    heavy: said(line, options.HEAVY) !== undefined,
    pastArmor: said(line, NO_ARMOR) !== undefined,
  });
  if (!every) return trap;
  const interval = fixedFigure(scene, every.duration.amount) * every.duration.phases;
  return { ...trap, linger: () => poison(target, strength, interval) };
}
