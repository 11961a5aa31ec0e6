import { expect, it } from 'vitest';
import { total } from '../../../server/src/core/modifier.ts';
import { armorLineup, visorPenalty } from '../../../server/src/core/rip/armor.ts';
import type { RipCharacter } from '../../../server/src/core/rip/character.ts';
import { dodgeBonus, skillLevel } from '../../../server/src/core/rip/skills.ts';
import { answersTo, attacksOf, parriesOf } from '../../../server/src/core/rip/wielding.ts';
import { rip } from '../sheet/harness.ts';

function fighter(items: string, skills = '', strength = 4): RipCharacter {
  return rip.character(`# A\nBudget: none\nSTR ${strength}\nSkills: ${skills}\nGear: ${items}`);
}

it.each<[string, string, number, object]>([
  ['Dagger', 'pierce', 1, { fraction: 1 }],
  ['Broadsword', 'slash', 3, { twoHanded: false }],
  ['Bastard Sword', 'slash', 4, {}],
  ['Bastard Sword, Shield', 'slash', 3, {}],
  ['Sword (2h)', 'slash', 5, { heavy: true, twoHanded: true }],
  ['Baton', 'krunch', 2, { fraction: 1 / 3 }],
  ['Spiked club', 'krunch', 2, { fraction: 1 / 2 }],
  ['Big bat', 'krunch', 5, { fraction: 1 / 3, twoHanded: true }],
  ['Mace', 'krunch', 3, { fraction: 2 / 3 }],
  ['Morningstar', 'krunch', 4, { fraction: 2 / 3 }],
  ['Flail', 'krunch', 4, { fraction: 2 / 3, flail: true }],
  ['Flail (2h, wooden)', 'krunch', 5, { fraction: 1 / 3, flail: true }],
  ['Axe', 'slash', 3, { heavy: true }],
  ['Battle Axe', 'slash', 4, { heavy: true }],
  ['Two-handed axe', 'slash', 5, { heavy: true, armorPiercing: 1 }],
  ['Spear', 'pierce', 4, {}],
  ['Spear, Shield', 'pierce', 2, {}],
  ['Staff', 'krunch', 3, { fraction: 1 / 3 }],
  ['Halbard', 'slash', 4, { heavy: true }],
  ['Shield', 'krunch', 2, { shield: true }],
  ['Rope', 'krunch', 1, { fraction: 1 / 4, unarmed: true }],
  [
    '3 javelins',
    'pierce',
    3,
    { use: 'thrown', range: { step: 12, loading: 0 }, weapon: { name: 'javelin', count: 3 } },
  ],
  ['Rock', 'krunch', 1, { fraction: 1 / 2, range: { step: 12 } }],
  ['Bow', 'pierce', 2, { range: { step: 30, accuracy: 1, loading: 1 }, armorPiercing: 0 }],
  ['Longbow', 'pierce', 3, { range: { step: 50, accuracy: 1 }, armorPiercing: 1 }],
  [
    'Crossbow with 10 quarrels',
    'pierce',
    4,
    { range: { step: 30, accuracy: 2, loading: 1 }, armorPiercing: 1 },
  ],
  ['Heavy crossbow', 'pierce', 6, { range: { step: 40, accuracy: 2, loading: 5 }, armorPiercing: 2 }],
  ['Frostbite (as Sword, +1 damage)', 'slash', 4, { weapon: { name: 'Frostbite', kind: 'Sword (1h)' } }],
  ['Spear (P:7)', 'pierce', 7, {}],
  ['Pistol (F:4, r10, acc 1)', 'firearm', 4, { range: { step: 10, accuracy: 1, loading: 0 } }],
  ['Musket (F:6, r20, loading 3)', 'firearm', 6, { range: { loading: 3 } }],
])('at STR 4, %s does %s %i', (items, type, strength, rest) => {
  const [attack] = attacksOf(fighter(items), 4);
  expect({ ...attack?.weapon, ...attack }).toMatchObject({ type, strength, ...rest });
});

it('lists every use, with the fist last', () => {
  const attacks = attacksOf(fighter('Halberd, Axe', 'Thrown-4'), 4);
  expect(attacks.map(({ weapon, use }) => `${weapon.name} ${use}`)).toEqual([
    'Halberd melee',
    'Halberd thrust',
    'Axe melee',
    'Axe thrown',
    'Fist melee',
  ]);
  expect(attacks[1]).toMatchObject({ type: 'pierce', strength: 3, heavy: false });
  expect(total(attacks[3]?.toHit ?? [])).toBe(3);
});

it('lowers a written figure when STR is lost, and refuses a bow', () => {
  const [sword, bow] = attacksOf(fighter('Sword (S:6), Bow'), 2);
  expect(sword?.strength).toBe(4);
  expect(bow?.refusal).toBe('Bow needs STR 3, and A has 2.');
});

it.each([
  ['Bastard Sword', 'Melee(sword)-5', 4, 5, 5],
  ['Big bat', 'Melee(club)-3', 4, 3, 3],
  ['Mace', 'Melee(sword)-5', 4, 4, 3],
  ['Mace', 'Melee(sword)-1', 4, 1, 0],
  ['Sword', 'Melee(axe)-5, Melee(sword)-2', 4, 4, 4],
  ['Battle Axe', 'Axe-4', 3, 4, 4],
  ['Battle Axe, Shield', 'Axe-4', 3, 3, 1],
  ['Shield', 'Melee(shield)-5', 3, 5, 6],
  ['Katana (S:4)', 'Melee(katana)-5', 3, 5, 5],
  ['Bite (P:2)', 'Melee(bite)-4', 3, 4, 4],
  ['Long bow', 'Firing(bow)-5', 3, 5, undefined],
  ['Crossbow', 'Firing(bow)-5', 4, 1, undefined],
  ['Heavy pistol (F:5, r10)', 'Pistol-4', 3, 4, undefined],
  ['Spear, Shield', 'Spear-4', 3, 4, undefined],
])('%s with %s at STR %i hits at %i and parries at %s', (items, skills, strength, toHit, parry) => {
  const character = fighter(items, skills, strength);
  const parries = parriesOf(character, strength).find(({ weapon }) => weapon === character.weapons[0]);
  expect([total(attacksOf(character, strength)[0]?.toHit ?? []), parries && total(parries.bonus)]).toEqual([
    toHit,
    parry,
  ]);
});

it.each([
  ['', 1],
  ['Dodging-3', 3],
  ['Melee(sword)-5', 4],
  ['Melee(sword)-3, Acrobatics-5', 4],
])('dodges with %j at %i', (skills, bonus) => expect(total(dodgeBonus(fighter('', skills)))).toBe(bonus));

it.each([
  ['lockpick', 3, true],
  ['first aid', 2, true],
  ['Melee', 5, true],
  ['Melee(sword)', 5, true],
  ['Axe', 4, true],
  ['Bow', 4, true],
  ['Crossbow', 1, false],
  ['Elvish', 2, true],
  ['Swimming', 1, false],
])('finds %s at %i', (name, level, trained) => {
  const character = fighter(
    '',
    'Lockpicking-3, First-aid-2, Melee(sword)-5, Firing(bow)-4, Language(elvish)-2',
  );
  expect(skillLevel(character, name)).toMatchObject({ level, trained });
});

it('knows a weapon by its name, kind or family', () => {
  const weapons = attacksOf(fighter('Frostbite (as Sword), 3 long knives'), 4).map(({ weapon }) => weapon);
  const meant = ['frostbite', 'SWORD', 'knife', 'dagger', 'punch', 'axe'].map(
    (words) => weapons.find((weapon) => answersTo(weapon, words))?.name,
  );
  expect(meant).toEqual(['Frostbite', 'Frostbite', 'long knife', 'long knife', 'Fist', undefined]);
});

it('lines armor up, best first', () => {
  const knight = fighter(
    'Leather Bracers, Chain Hauberk, Steel Greaves, Steel Shoulder Pads, Steel Full Helmet (opaque)',
  );
  expect(armorLineup(knight).map(({ armor, upTo }) => `${armor.name} ${upTo}`)).toEqual([
    'Steel Greaves 0.5',
    'Steel Full Helmet 2.5',
    'Chain Hauberk 6.5',
    'Leather Bracers 7',
  ]);
  expect(total(visorPenalty(knight))).toBe(-3);
});
