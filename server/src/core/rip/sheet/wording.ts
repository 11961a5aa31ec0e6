import { total } from '../../modifier.ts';
import { counted, figure, signed } from '../../report/numbers.ts';
import type { Armor, Attack, RipCharacter, Weapon } from '../character.ts';
import { attacksWith, grip, hasShield, parryWith } from '../wielding.ts';
import { damageText, fractionText, protectionText } from './figures.ts';
import { weakness } from './trappings.ts';

export function attackName({ weapon, use }: Attack): string {
  return use === 'thrust' || (use === 'thrown' && weapon.use !== use)
    ? `${weapon.name}, ${use}`
    : weapon.name;
}

export function attackDamage({ type, strength }: Attack): string {
  return damageText(type, figure(strength));
}

/** All but its name, its bonus to hit and its damage. */
export function attackNotes({ weapon, range, heavy, refusal }: Attack): string[] {
  const { fraction, armorPiercing, flail, poison } = weapon;
  return [
    fraction !== 1 && `${fractionText(fraction)} damage`,
    heavy && 'heavy',
    armorPiercing > 0 && `−${armorPiercing} armor`,
    flail && 'parried at −2',
    range && `range step ${range.step} m`,
    range && range.accuracy > 0 && `acc ${range.accuracy}`,
    range && range.loading > 0 && `loads in ${counted(range.loading, 'phase')}`,
    poison && `poison ${poison.strength} every ${counted(poison.everyMinutes, 'minute')}`,
    refusal && 'too weak to use it',
  ].filter((note) => typeof note === 'string');
}

/** A paragraph for each way to use a weapon, and one for how it is held. */
export function weaponInHands(character: RipCharacter, weapon: Weapon): string[] {
  const strength = character.abilities.STR;
  const uses = attacksWith(character, weapon, strength).map((attack) => {
    const verb = { melee: 'Strike', thrust: 'Thrust', thrown: 'Throw', missile: 'Shoot' }[attack.use];
    const reasons = attack.toHit.map(({ reason, value }) => `${reason} ${signed(value)}`).join(', ');
    return `${verb} at ${signed(total(attack.toHit))} (${reasons}) for ${[attackDamage(attack), ...attackNotes(attack)].join(', ')}.`;
  });
  const parry = parryWith(character, weapon, strength);
  const parries =
    parry &&
    `Parry at ${signed(total(parry.bonus))}${parry.onlyUnarmed ? ', against the unarmed only' : ''}.`;
  return [...uses, parries ?? '', strengthNeeded(character, weapon)];
}

export function strengthNeeded({ abilities, weapons }: RipCharacter, weapon: Weapon): string {
  const held = grip(weapon, abilities.STR, hasShield(weapons));
  if (held.minimum === 0) return '';
  const needs = `Needs STR ${held.minimum}${held.secondHand || weapon.twoHanded ? ' in two hands' : ''}`;
  return held.short > 0 ? `${needs}: ${weakness(weapon, held)}.` : `${needs}.`;
}

export function armorFigures({ coverage, protection }: Armor): string {
  return `coverage ${coverage}, protection ${protectionText(protection)}`;
}

/** The faces of the coverage roll from just above one running total to the next. */
export function facesBetween(after: number, upTo: number): string {
  const [first, last] = [Math.floor(after) + 1, Math.floor(upTo)];
  return first > last ? 'never' : first === last ? String(first) : `${first}–${last}`;
}
