import { Catalog, keyOf, type Listed, singular } from '../catalog.ts';
import { memoized } from '../memo.ts';
import type { DamageType, Weapon, WeaponFigures } from './character.ts';

export type WeaponKind = Weapon & Listed;

export const WOODEN = 1 / 3;
export const SPIKED = 1 / 2;
export const UNARMED = 'unarmed';
export const DODGE = 'dodge';

/** What holds for a weapon unless its row says otherwise. */
export const ORDINARY: WeaponFigures = {
  family: '',
  use: 'melee',
  type: 'krunch',
  damage: 0,
  addsStrength: true,
  toHit: 0,
  minimum: 0,
  parry: 0,
  fraction: 1,
  heavy: false,
  armorPiercing: 0,
  flail: false,
  shield: false,
  unarmed: false,
  twoHanded: false,
  secondHand: { relief: 1, damage: 0, parry: 0 },
  parriesOneHanded: true,
  thrust: undefined,
  throwStep: undefined,
  throwToHit: 0,
  step: undefined,
  accuracy: 0,
  loading: 1,
  crossbow: false,
};

type Special = Partial<WeaponFigures>;

/** `names` are the table's name, then other spellings. */
function melee(
  names: string,
  family: string,
  [minimum, type, damage, parry]: [number, DamageType, number, number],
  special: Special = {},
): WeaponKind {
  const [name = '', ...aliases] = names.split(', ');
  return {
    ...ORDINARY,
    family,
    minimum,
    type,
    damage,
    parry,
    ...special,
    name,
    kind: name,
    aliases,
    count: 1,
  };
}

function thrown(
  names: string,
  family: string,
  type: DamageType,
  damage: number,
  special: Special,
): WeaponKind {
  return melee(names, family, [0, type, damage, 0], { use: 'thrown', ...special });
}

function missile(
  names: string,
  family: 'bow' | 'crossbow',
  [minimum, step, damage, accuracy, armorPiercing]: [number, number, number, number, number],
): WeaponKind {
  const special = { addsStrength: false, step, accuracy, armorPiercing, crossbow: family === 'crossbow' };
  return melee(names, family, [minimum, 'pierce', damage, 0], { use: 'missile', ...special });
}

function inTwoHands(gain: Partial<WeaponFigures['secondHand']>): Special {
  return { secondHand: { ...ORDINARY.secondHand, ...gain } };
}

const heavy = true;
const twoHanded = true;

export const FIST = melee('Fist, Punch, Unarmed, Bare hands', UNARMED, [0, 'krunch', -3, 0], {
  fraction: 1 / 4,
  unarmed: true,
});

// The figures are: STR minimum, damage type, damage beside STR, parry.
const MELEE_WEAPONS = [
  melee('Dagger, Knife, Long knife, Throwing knife', 'dagger', [0, 'pierce', -3, -3], { throwStep: 2 }),
  melee('Sword (1h), Sword, Broadsword, Longsword, One-handed sword', 'sword', [3, 'slash', -1, 0]),
  melee('Bastard Sword', 'sword', [4, 'slash', -1, 0], inTwoHands({ damage: 1 })),
  melee('Sword (2h), Two-handed sword, 2h sword, Greatsword', 'sword', [4, 'slash', 1, 0], {
    heavy,
    twoHanded,
  }),
  melee('Club, Baton, Club/baton, Cudgel', 'club', [2, 'krunch', -2, 0], { fraction: WOODEN }),
  melee('Big bat, Big bat (2h)', 'club', [3, 'krunch', 1, 0], { fraction: WOODEN, twoHanded }),
  melee('Mace', 'mace', [3, 'krunch', -1, -1], { fraction: 2 / 3 }),
  melee('Morning Star', 'morning star', [4, 'krunch', 0, -1], { fraction: 2 / 3 }),
  melee('Flail, Flail (1h)', 'flail', [4, 'krunch', 0, -3], { fraction: 2 / 3, flail: true }),
  melee('Flail (2h), Two-handed flail, 2h flail', 'flail', [4, 'krunch', 1, -1], {
    fraction: 2 / 3,
    flail: true,
    twoHanded,
  }),
  melee('Axe, Axe (1h), Ax, Hand axe, Throwing axe', 'axe', [4, 'slash', -1, -1], {
    heavy,
    throwStep: 1,
    throwToHit: -1,
    ...inTwoHands({ relief: 2 }),
  }),
  melee('Battle Axe', 'axe', [5, 'slash', 0, -1], { heavy, ...inTwoHands({ relief: 2, parry: 1 }) }),
  melee('Axe (2h), Two-handed axe, 2h axe, Great axe', 'axe', [5, 'slash', 1, 0], {
    heavy,
    twoHanded,
    armorPiercing: 1,
  }),
  melee('Spear', 'spear', [3, 'pierce', -2, 0], { parriesOneHanded: false, ...inTwoHands({ damage: 2 }) }),
  melee('Staff, Staff (2h), Quarterstaff', 'staff', [2, 'krunch', -1, 1], { fraction: WOODEN, twoHanded }),
  melee('Halberd, Halberd (2h), Halbard, Halbard (2h)', 'halberd', [3, 'slash', 0, 0], {
    heavy,
    twoHanded,
    thrust: -1,
  }),
  melee('Shield', 'shield', [3, 'krunch', -2, 1], { fraction: WOODEN, shield: true }),
  FIST,
];

const THROWN_WEAPONS = [
  thrown('Javelin', 'javelin', 'pierce', -1, { throwStep: 3 }),
  thrown('Rock, Grenade, Rock (grenade)', 'rock', 'krunch', -3, { throwStep: 3, fraction: 1 / 2 }),
];

// The figures are: STR to draw, range step, damage, accuracy, armor pierced.
const MISSILE_WEAPONS = [
  missile('Bow, Short bow', 'bow', [3, 30, 2, 1, 0]),
  missile('Long bow', 'bow', [3, 50, 3, 1, 1]),
  missile('Crossbow', 'crossbow', [4, 30, 4, 2, 1]),
  missile('Heavy crossbow', 'crossbow', [6, 40, 6, 2, 2]),
];

export const WEAPONS = new Catalog([...MELEE_WEAPONS, ...THROWN_WEAPONS, ...MISSILE_WEAPONS]);

const STYLES = new Catalog([
  { name: DODGE, aliases: ['dodging'] },
  {
    name: UNARMED,
    aliases: ['karate', 'brawl', 'brawling', 'boxing', 'wrestling', 'martial arts', 'natural'],
  },
]);

/** A way to fight that needs no weapon: `Dodging`, `Karate`. */
export function isStyle(name: string): boolean {
  return STYLES.find(name) !== undefined;
}

/** The family that a specialization covers, as a key: `knives` and `Dagger` give the same. */
export const familyKey: (name: string) => string = memoized((name) =>
  keyOf(STYLES.find(name)?.name ?? WEAPONS.findAny(name)?.family ?? singular(name)),
);
