import { Catalog, type Listed } from '../catalog.ts';
import type { Armor } from './character.ts';

export type ArmorKind = Armor & Listed;

export const TORSO = 'torso';
export const SHOULDERS = 'shoulders';

export function protection(krunch: number, edge: number, firearm: number): Armor['protection'] {
  return { krunch, pierce: edge, slash: edge, firearm };
}

const STEEL = protection(2, 4, 2);
const CHAIN = protection(1, 3, 1);
const RING = protection(0, 2, 0);
const LEATHER = protection(1, 1, 0);
const KEVLAR = protection(0, 2, 3);

const MATERIALS = [
  { name: 'Steel', aliases: ['Plate', 'Plate mail'], protection: STEEL },
  { name: 'Chain', aliases: ['Chain mail', 'Mail'], protection: CHAIN },
  { name: 'Ring', aliases: ['Ring mail'], protection: RING },
  { name: 'Leather', aliases: [], protection: LEATHER },
];

/** These take their protection from a material. */
export const PIECES = new Catalog([
  { name: 'Hauberk', place: TORSO, coverage: 4 },
  { name: 'Greaves', place: 'legs', coverage: 0.5 },
  { name: 'Bracers', place: 'arms', coverage: 0.5 },
  { name: 'Shoulder Pads', place: SHOULDERS, coverage: 0.5 },
  { name: 'Full Helmet', place: 'head', coverage: 2 },
]);

const head = { place: 'head', coverage: 1 };
const torso = { place: TORSO, coverage: 3 };

export const ARMOR = new Catalog<ArmorKind>([
  { name: 'Steel Helmet', aliases: ['Steel helm'], ...head, protection: STEEL },
  { name: 'Chain Coif', aliases: ['Mail coif'], ...head, protection: CHAIN },
  { name: 'Leather Vest', aliases: ['Leather armor'], ...torso, protection: LEATHER },
  { name: 'Ring Mail', ...torso, protection: RING },
  { name: 'Chain Mail', aliases: ['Chain shirt', 'Mail shirt'], ...torso, protection: CHAIN },
  { name: 'Plate Mail', aliases: ['Plate armor'], ...torso, protection: STEEL },
  { name: 'Kevlar Vest', ...torso, protection: KEVLAR },
  ...PIECES.rows.flatMap((piece) =>
    MATERIALS.map(({ name, aliases, protection }) => ({
      ...piece,
      name: `${name} ${piece.name}`,
      aliases: [
        ...aliases.map((alias) => `${alias} ${piece.name}`),
        `${piece.name} (${name})`,
        ...(piece.place === 'head' ? [`Full ${name} Helmet`] : []),
      ],
      protection,
    })),
  ),
]);
