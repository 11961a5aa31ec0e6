import { type Catalog, keyOf, singular } from '../../catalog.ts';
import { type Carried, readCarried, suspicion, titleOf, unknownKind } from '../../sheet/carried.ts';
import { doubt, type Fault, mismatch, syntaxFault } from '../../sheet/findings.ts';
import { type Piece, quoted } from '../../sheet/phrase.ts';
import { type ArmorKind, PIECES, protection } from '../armor-table.ts';
import type { Armor, Weapon } from '../character.ts';
import { GUNS } from '../skill-table.ts';
import type { WeaponKind } from '../weapon-table.ts';
import { type Figures, protectionText, readFigures, tagOf } from './figures.ts';
import { weaponFrom } from './weapon-entry.ts';

export interface Tables {
  readonly weapons: Catalog<WeaponKind>;
  readonly armor: Catalog<ArmorKind>;
}

/** A line of Trappings, as far as it can be read without knowing who carries it. */
export interface ItemEntry {
  readonly name: Piece;
  readonly identity: string;
  readonly weapon?: Weapon;
  /** The row that the written figures are checked against. */
  readonly listed?: WeaponKind;
  readonly armor?: Armor;
  readonly figures: Figures;
  readonly faults: readonly Fault[];
}

type Reading = Pick<ItemEntry, 'weapon' | 'listed' | 'armor' | 'faults'>;

export function readItem(text: string, tables: Tables): ItemEntry {
  const carried = readCarried(text);
  const figures = readFigures(carried.details);
  const reading = carried.like
    ? readLike(carried, carried.like, figures, tables)
    : readNamed(carried, figures, tables);
  const { listed, armor } = reading;
  const weapon = reading.weapon && { ...reading.weapon, count: carried.count };
  const faults = [
    ...carried.faults,
    ...(weapon || armor || figures.faults.some(isDamage) ? figures.faults : []),
    ...reading.faults,
  ];
  const identity = keyOf(listed?.name ?? armor?.name ?? carried.name.text);
  return { name: carried.name, identity, weapon, listed, armor, figures, faults };
}

function isDamage({ at }: Fault): boolean {
  return /^(?:\w ?:|as$)/i.test(at.text);
}

function readLike({ name }: Carried, like: Piece, figures: Figures, { weapons, armor }: Tables): Reading {
  const wanted = like.text;
  const weapon =
    (figures.tags.has('2h') ? weapons.find(`${wanted} 2h`) : undefined) ?? weapons.findAny(wanted);
  if (weapon) return weaponFrom(name, name.text, weapon, figures);
  const piece = armor.findAny(wanted);
  if (piece) return { armor: armorFrom(name.text, piece, figures), faults: [] };
  return { faults: [unknownKind(like, [weapons, armor], 'Sword or Chain Mail')] };
}

function readNamed(carried: Carried, figures: Figures, tables: Tables): Reading {
  const { name } = carried;
  const title = titleOf(carried);
  const listed = findIn(tables.weapons, carried, figures);
  if (listed) {
    const isTwoHanded =
      listed.twoHanded && !tables.weapons.findAny(name.text)?.twoHanded && figures.tags.has('2h');
    return { ...weaponFrom(name, isTwoHanded ? `${title} (2h)` : title, listed, figures), listed };
  }
  const piece = findIn(tables.armor, carried, figures);
  if (piece)
    return {
      armor: armorFrom(tables.armor.findAny(name.text) ? name.text : piece.name, piece, figures),
      faults: armorMismatches(piece, figures),
    };
  if (figures.damage) return weaponFrom(name, title, undefined, figures);
  const shape = PIECES.findAny(name.text);
  if (figures.protection && (figures.coverage || shape)) {
    return {
      armor: armorFrom(
        name.text,
        { coverage: 0, ...shape, name: name.text, protection: protection(0, 0, 0) },
        figures,
      ),
      faults: [],
    };
  }
  return { faults: doubtsAbout(name, figures, tables) };
}

/** By its name and a word in its brackets (`Sword (2h)`), by its name, or by its name after a tag (`Spiked club`). */
function findIn<Row extends WeaponKind | ArmorKind>(
  table: Catalog<Row>,
  { name, details }: Carried,
  figures: Figures,
): Row | undefined {
  for (const { text } of details) {
    const row =
      table.find(`${singular(name.text)} ${tagOf(text) ?? text}`) ?? table.find(`${name.text} ${text}`);
    if (row) return row;
  }
  const plain = table.findAny(name.text);
  if (plain) return plain;
  const [first = '', ...rest] = name.text.split(' ');
  const tag = tagOf(first);
  const row = tag && tag !== 'heavy' ? table.findAny(rest.join(' ')) : undefined;
  if (tag && row) figures.tags.set(tag, name);
  return row;
}

function armorFrom(name: string, row: Armor, { coverage, protection: written, tags }: Figures): Armor {
  const firearm = written?.hasFirearm ? written.value.firearm : row.protection.firearm;
  return {
    name,
    coverage: coverage?.value ?? row.coverage,
    protection: written ? { ...written.value, firearm } : row.protection,
    place: row.place,
    opaque: tags.has('opaque') || row.opaque,
  };
}

function armorMismatches(row: Armor, figures: Figures): Fault[] {
  const { coverage, protection: written } = figures;
  const faults: Fault[] = [];
  if (coverage && coverage.value !== row.coverage) {
    faults.push(
      mismatch(
        coverage.at,
        `${row.name} covers ${row.coverage} by the table, not ${coverage.value}.`,
        String(row.coverage),
      ),
    );
  }
  const right = protectionText(row.protection);
  if (written && protectionText(armorFrom(row.name, row, figures).protection) !== right) {
    faults.push(
      mismatch(written.at, `${row.name} protects ${right} by the table, not ${written.at.text}.`, right),
    );
  }
  return faults;
}

/** Nobody should be left unarmed or unarmored without a word. */
function doubtsAbout(name: Piece, figures: Figures, { weapons, armor }: Tables): Fault[] {
  const shape = PIECES.findAny(name.text)?.name ?? (/^helm(?:et)?$/i.test(name.text) ? 'Helmet' : undefined);
  if (shape) {
    const made = ['Steel', 'Chain', 'Leather']
      .map((material) => `${material} ${shape}`)
      .filter((each) => armor.find(each));
    return [doubt(name, `${shape} protects by its material. Write "${made[0]}", or give its figures.`, made)];
  }
  const slips = suspicion(name, [weapons, armor], '(S:3) or (3, 1/3)');
  if (slips.length > 0 || figures.faults.some(isDamage)) return slips;
  if (figures.protection?.hasFirearm)
    return [
      syntaxFault(figures.protection.at, 'Write the coverage before the protection, as in (3, 1/3/1).'),
    ];
  if (GUNS.includes(keyOf(singular(name.text)))) {
    return [
      doubt(name, `The tables have no firearms. Give its figures, as in "${name.text} (F:4, r10, acc 1)".`),
    ];
  }
  const isArmor =
    figures.protection !== undefined || /\b(?:armou?r|helm|helmet|breastplate|cuirass)$/i.test(name.text);
  if (isArmor)
    return [
      doubt(
        name,
        `${quoted(name.text)} is only carried. To wear it, give coverage and protection, as in (3, 1/3).`,
      ),
    ];
  const isWeapon =
    figures.measures.has('parry') ||
    figures.measures.has('accuracy') ||
    /damage/i.test(figures.bonus?.at.text ?? '');
  return isWeapon
    ? [
        doubt(
          name,
          `${quoted(name.text)} is only carried. To use it, give its damage, as in (S:3), or write (as Sword).`,
        ),
      ]
    : [];
}
