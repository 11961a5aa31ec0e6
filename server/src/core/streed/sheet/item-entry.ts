import { type Catalog, keyOf } from '../../catalog.ts';
import { readCarried, suspicion, titleOf, unknownKind } from '../../sheet/carried.ts';
import { doubt, type Fault, lacking, mismatch, syntaxFault } from '../../sheet/findings.ts';
import { type Piece, quoted } from '../../sheet/phrase.ts';
import type { Weapon } from '../attacks.ts';

export interface ArmorKind {
  readonly name: string;
  readonly armor: number;
}

export interface Tables {
  readonly weapons: Catalog<Weapon>;
  readonly armor: Catalog<ArmorKind>;
}

/** A line of Gear. */
export interface ItemEntry {
  readonly name: Piece;
  readonly identity: string;
  readonly weapon?: Weapon;
  readonly armor?: number;
  readonly faults: readonly Fault[];
}

type Measure = 'armor' | 'strength' | 'melee' | 'brawl' | 'bonus' | 'extensive' | 'range';
type Figures = Partial<Record<Measure, { readonly at: Piece; readonly value: number }>>;

const MEASURES: readonly (readonly [Measure, RegExp])[] = [
  ['armor', /^(?:armou?r[: ]*\+?(\d{1,3})|\+?(\d{1,3}) +armou?r)$/i],
  ['strength', /^(?:strength|str)[: ]*(\d{1,3})$/i],
  ['melee', /^melee[: ]*([-+]?\d{1,3})$/i],
  ['brawl', /^brawl[: ]*([-+]?\d{1,3})$/i],
  ['extensive', /^(?:extensive(?: +damage)?[: ]*([-+]?\d{1,3})|([-+]?\d{1,3}) +extensive(?: +damage)?)$/i],
  ['bonus', /^([-+]\d{1,3})(?: +damage)?$/i],
  ['range', /^(?:range|r)[: ]*(\d{1,3})(?: +squares)?$/i],
];

/** Names that look as if they should count, and the figures with which they would. */
const LOOKS = [
  [/\b(?:rifle|shotgun)$/i, '(as Karbine)'],
  [/\b(?:revolver|gun)$/i, '(as Pistol)'],
  [/\b(?:armou?r|vest|helmet)$/i, '(armor 1)'],
] as const;

const EXAMPLES = '(melee +2, +1 extensive), (strength 5, range 20) or (armor 1)';

export function readItem(text: string, tables: Tables): ItemEntry {
  const carried = readCarried(text);
  const { name, like, details } = carried;
  const faults = [...carried.faults];
  const figures = readFigures(details, faults);
  const row = tables.weapons.findAny((like ?? name).text);
  const worn = tables.armor.findAny((like ?? name).text);
  const weapon = weaponFrom(titleOf(carried), row, figures, like !== undefined);
  const armor = figures.armor?.value ?? worn?.armor;
  if (like && !row && !worn)
    faults.push(unknownKind(like, [tables.weapons, tables.armor], 'Sword or Pistol'));
  else if (!like && row) faults.push(...mismatches(row, figures));
  else if (!like && worn && figures.armor && armor !== worn.armor)
    faults.push(differs(worn.name, figures.armor.at, `armor ${worn.armor}`));
  else if (weapon?.skill === 'Firearms' && weapon.range === undefined) {
    faults.push(
      lacking(
        details.at(-1) ?? name,
        'range 20',
        'A gun needs a range in squares, as in (strength 5, range 20).',
      ),
    );
  } else if (!weapon && armor === undefined && faults.length === 0) faults.push(...doubtsAbout(name, tables));
  return { name, identity: keyOf((like ? undefined : row?.name) ?? name.text), weapon, armor, faults };
}

function readFigures(details: readonly Piece[], faults: Fault[]): Figures {
  const figures: Figures = {};
  for (const at of details) {
    const [measure, pattern] = MEASURES.find(([, each]) => each.test(at.text)) ?? [];
    const [, first, second] = pattern?.exec(at.text) ?? [];
    if (measure) figures[measure] = { at, value: Number(first ?? second) };
    else if (/^(?:(?:armou?r|strength|melee|brawl|extensive|range)\b[^\p{L}]*\p{L}?|as)$/iu.test(at.text)) {
      faults.push(syntaxFault(at, `${quoted(at.text)} is not a figure. Write them like ${EXAMPLES}.`));
    }
  }
  return figures;
}

/** On a weapon that is like another, `+1` adds to that one's figure. On any other it is the figure. */
function weaponFrom(
  name: string,
  row: Weapon | undefined,
  figures: Figures,
  isLike: boolean,
): Weapon | undefined {
  const { strength, melee, brawl, bonus, extensive, range } = figures;
  const stated = strength ?? melee ?? brawl;
  if (!row && !stated && !extensive && (!bonus || figures.armor)) return undefined;
  const own = brawl ? 'Brawl' : strength ? 'Firearms' : 'Melee';
  const base = stated?.value ?? (isLike || !bonus ? (row?.bonus ?? 0) : 0);
  return {
    name,
    kind: row?.kind,
    skill: row?.skill ?? own,
    bonus: base + (bonus?.value ?? 0),
    extensive: extensive?.value ?? row?.extensive ?? 0,
    range: range?.value ?? row?.range,
  };
}

function mismatches(row: Weapon, { strength, melee, brawl, bonus, extensive, range }: Figures): Fault[] {
  const stated = strength ?? melee ?? brawl ?? bonus;
  const rating =
    row.skill === 'Firearms' ? `strength ${row.bonus}` : `${row.skill.toLowerCase()} +${row.bonus}`;
  const table = [
    { written: stated, value: row.bonus, words: rating },
    { written: extensive, value: row.extensive, words: `+${row.extensive} extensive` },
    { written: range, value: row.range ?? 1, words: `range ${row.range ?? 1}` },
  ];
  return table.flatMap(({ written, value, words }) =>
    written && written.value !== value ? differs(row.name, written.at, words) : [],
  );
}

function differs(name: string, at: Piece, right: string): Fault {
  return mismatch(at, `${name} has ${right} by the table, not ${at.text}.`, right);
}

function doubtsAbout(name: Piece, { weapons, armor }: Tables): Fault[] {
  const figures = LOOKS.find(([pattern]) => pattern.test(name.text))?.[1];
  if (!figures) return suspicion(name, [weapons, armor], EXAMPLES);
  const written = `${name.text} ${figures}`;
  return [
    doubt(name, `${quoted(name.text)} is only carried. For it to count, write ${quoted(written)}.`, [
      written,
    ]),
  ];
}
