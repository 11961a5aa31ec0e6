import { keyOf, singular } from '../catalog.ts';
import { modifier } from '../modifier.ts';
import { fold } from '../names.ts';
import type { Attack, Parry, RipCharacter, Weapon, WeaponFigures } from './character.ts';
import { weaponSkill } from './skills.ts';
import { FIST, WEAPONS } from './weapon-table.ts';

const LOADING_BY_FOOT = 2;
const LOADING_BY_MACHINE = 5;

/** A weapon's figures in the hands that hold it. */
export interface Grip {
  /** A one-handed weapon, held in two. */
  readonly secondHand: boolean;
  readonly minimum: number;
  /** How much STR is lacking. */
  readonly short: number;
  readonly damage: number;
  readonly parry: number;
}

export function hasShield(weapons: readonly Weapon[]): boolean {
  return weapons.some(({ shield }) => shield);
}

/** Whoever has no shield puts both hands to a weapon. */
export function grip(weapon: WeaponFigures, strength: number, shielded: boolean): Grip {
  const secondHand =
    weapon.use === 'melee' && !(shielded || weapon.twoHanded || weapon.shield || weapon.unarmed);
  const gain = secondHand ? weapon.secondHand : { relief: 0, damage: 0, parry: 0 };
  const minimum = Math.max(0, weapon.minimum - gain.relief);
  return {
    secondHand,
    minimum,
    short: minimum === 0 ? 0 : Math.max(0, minimum - strength),
    damage: bareDamage(weapon, strength) + gain.damage,
    parry: weapon.parry + gain.parry,
  };
}

export function bareDamage({ damage, addsStrength }: WeaponFigures, strength: number): number {
  return damage + (addsStrength ? strength : 0);
}

export function toHitPenalty(short: number): number {
  return Math.floor(short / 2);
}

export function loadingPhases({ crossbow, loading }: WeaponFigures, short: number): number {
  if (!crossbow || short === 0) return loading;
  return Math.max(loading, short === 1 ? LOADING_BY_FOOT : LOADING_BY_MACHINE);
}

/** Every way to attack at this STR, in the order of the sheet, the fist last. */
export function attacksOf(character: RipCharacter, strength: number): Attack[] {
  return withFist(character).flatMap((weapon) => attacksWith(character, weapon, strength));
}

export function attacksWith(character: RipCharacter, weapon: Weapon, strength: number): Attack[] {
  const held = grip(weapon, strength, hasShield(character.weapons));
  if (weapon.use === 'missile') return [shot(character, weapon, held)];
  if (weapon.use === 'thrown') return [cast(character, weapon, strength)];
  const strike = plainAttack(character, weapon, 'melee', held.damage, -toHitPenalty(held.short), 'too weak');
  const attacks = [strike];
  if (weapon.thrust !== undefined) {
    attacks.push({
      ...strike,
      use: 'thrust',
      type: 'pierce',
      strength: strength + weapon.thrust,
      heavy: false,
    });
  }
  if (weapon.throwStep !== undefined) attacks.push(cast(character, weapon, strength));
  return attacks;
}

export function parriesOf(character: RipCharacter, strength: number): Parry[] {
  return withFist(character).flatMap((weapon) => parryWith(character, weapon, strength) ?? []);
}

export function parryWith(character: RipCharacter, weapon: Weapon, strength: number): Parry | undefined {
  const held = grip(weapon, strength, hasShield(character.weapons));
  if (weapon.use !== 'melee' || !(weapon.parriesOneHanded || held.secondHand)) return undefined;
  const bonus = [
    ...weaponSkill(character, weapon, 'melee'),
    ...modifier(held.parry, weapon.name),
    ...modifier(-held.short, 'too weak'),
  ];
  return { weapon, bonus, shield: weapon.shield, onlyUnarmed: weapon.unarmed };
}

/** Whether a roll line may mean this weapon: by its name, a word of it, its kind or its family. */
export function answersTo(weapon: Weapon, words: string): boolean {
  const key = keyOf(singular(words));
  const names = [weapon.name, weapon.family, ...fold(weapon.name).split(' ')];
  if (key !== '' && names.some((name) => keyOf(singular(name)) === key)) return true;
  return weapon.kind !== undefined && WEAPONS.findAny(words)?.name === weapon.kind;
}

function withFist({ weapons }: RipCharacter): readonly Weapon[] {
  return weapons.some(({ kind }) => kind === FIST.kind) ? weapons : [...weapons, FIST];
}

function plainAttack(
  character: RipCharacter,
  weapon: Weapon,
  use: Weapon['use'],
  strength: number,
  penalty = 0,
  reason = '',
): Attack {
  const toHit = [
    ...weaponSkill(character, weapon, use),
    ...modifier(weapon.toHit, weapon.name),
    ...modifier(penalty, reason),
  ];
  return { weapon, use, toHit, type: weapon.type, strength, heavy: weapon.heavy };
}

function cast(character: RipCharacter, weapon: Weapon, strength: number): Attack {
  const step = weapon.step ?? Math.max(1, strength) * (weapon.throwStep ?? 1);
  return {
    ...plainAttack(
      character,
      weapon,
      'thrown',
      bareDamage(weapon, strength),
      weapon.throwToHit,
      'hard to throw',
    ),
    range: { step, accuracy: weapon.accuracy, loading: 0 },
  };
}

function shot(character: RipCharacter, weapon: Weapon, { damage, short, minimum }: Grip): Attack {
  return {
    ...plainAttack(character, weapon, 'missile', damage),
    range: { step: weapon.step ?? 1, accuracy: weapon.accuracy, loading: loadingPhases(weapon, short) },
    refusal:
      short > 0 && !weapon.crossbow
        ? `${weapon.name} needs STR ${minimum}, and ${character.name} has ${minimum - short}.`
        : undefined,
  };
}
