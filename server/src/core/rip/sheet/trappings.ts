import type { Fix } from '../../problem.ts';
import { settingStat } from '../../sheet/additions.ts';
import { removing, rewriting } from '../../sheet/edits.ts';
import { readList } from '../../sheet/lists.ts';
import { type Phrase, partOf } from '../../sheet/phrase.ts';
import type { Entry } from '../../sheet/sheet.ts';
import { SmallMap } from '../../small-map.ts';
import type { Armor, Poison, Weapon } from '../character.ts';
import { UNARMED } from '../weapon-table.ts';
import { type Grip, grip, hasShield, loadingPhases, toHitPenalty } from '../wielding.ts';
import { limitsOf } from './abilities.ts';
import type { Context } from './context.ts';
import type { ItemEntry } from './item-entry.ts';
import { TRAPPINGS } from './keys.ts';
import { inHandsOf, weaponMismatches } from './weapon-entry.ts';

export interface ItemLine {
  readonly entry: Entry;
  readonly identity: string;
  readonly read: ItemEntry;
  readonly weapon?: Weapon;
}

export interface Trappings {
  readonly lines: readonly ItemLine[];
  readonly weapons: readonly Weapon[];
  readonly armor: readonly Armor[];
}

/** `body` are the natural weapons and armor under Special, and `poison` is what its natural weapons carry. */
export function assessTrappings(
  body: readonly Entry[],
  poison: Poison | undefined,
  context: Context,
): Trappings {
  const { lineage, findings } = context;
  const lines = readList(lineage, TRAPPINGS, (entry) => lineOf(entry, poison, context), findings);
  for (const entry of body) lines.push(lineOf(entry, poison, context));
  const weapons: Weapon[] = [];
  for (const { weapon } of lines) if (weapon) weapons.push(weapon);
  const shielded = hasShield(weapons);
  for (const line of lines) checkWeapon(line, shielded, context);
  return { lines, weapons, armor: worn(lines, context) };
}

function lineOf(
  entry: Entry,
  poison: Poison | undefined,
  { campaign, abilities, findings }: Context,
): ItemLine {
  const read = campaign.readItem(entry.text);
  findings.report(entry, read.faults);
  let weapon = read.weapon && inHandsOf(abilities.STR, read.weapon, read.figures);
  if (weapon && entry.list !== TRAPPINGS) weapon = { ...weapon, unarmed: true, family: UNARMED };
  if (weapon?.unarmed && poison) weapon = { ...weapon, poison: weapon.poison ?? poison };
  return { entry, identity: read.identity, read, weapon };
}

/** A sheet's own piece takes the place of an inherited one on the same part of the body. */
function worn(lines: readonly ItemLine[], context: Context): Armor[] {
  const pieces: Armor[] = [];
  const taken = new SmallMap<string, Entry>();
  for (const { entry, identity, read } of lines) {
    const { armor } = read;
    if (!armor) continue;
    const place = ` ${armor.place ?? identity}`;
    if (taken.get(identity)) reportRepeat(entry, armor, context);
    else if ((taken.get(place) ?? entry).lines === entry.lines) {
      pieces.push(armor);
      taken.swap(identity, entry);
      taken.swap(place, entry);
    }
  }
  return pieces;
}

function reportRepeat(entry: Entry, { name }: Armor, { findings }: Context): void {
  findings.error('duplicate', entry, `This sheet already has ${name}, and it counts once.`, () => [
    removing(entry),
  ]);
}

function checkWeapon({ entry, read, weapon }: ItemLine, shielded: boolean, context: Context): void {
  const { findings, abilities } = context;
  if (!weapon) return;
  if (read.listed && entry.text.length > read.name.end) {
    findings.report(entry, weaponMismatches(read.listed, read.figures, abilities.STR, shielded));
  }
  const held = grip(weapon, abilities.STR, shielded);
  if (held.short > 0) reportWeakness(partOf(entry, read.name), entry, weapon, held, shielded, context);
}

function reportWeakness(
  at: Phrase,
  entry: Entry,
  weapon: Weapon,
  held: Grip,
  shielded: boolean,
  context: Context,
): void {
  const { findings, abilities } = context;
  const hands = held.secondHand
    ? ' in two hands'
    : weapon.use === 'melee' && !weapon.twoHanded && !weapon.shield
      ? ' beside a shield'
      : '';
  const message = `${weapon.name} needs STR ${held.minimum}${hands}, and this is ${abilities.STR}: ${weakness(weapon, held)}.`;
  const fixes = (): Fix[] => strengthFixes(entry, weapon, held, shielded, context);
  if (weapon.crossbow && held.short === 1) findings.inform('str-minimum', at, message, fixes);
  else findings.warn('str-minimum', at, message, fixes);
}

/** What too little STR does. */
export function weakness(weapon: Weapon, { short }: Grip): string {
  if (weapon.crossbow)
    return `it is loaded by ${short === 1 ? 'foot' : 'machine'}, in ${loadingPhases(weapon, short)} phases`;
  if (weapon.use === 'missile') return 'it cannot be used';
  return toHitPenalty(short) > 0
    ? `−${short} to parry and −${toHitPenalty(short)} to hit`
    : `−${short} to parry`;
}

const MOST_OFFERED = 3;

function strengthFixes(
  entry: Entry,
  weapon: Weapon,
  { minimum }: Grip,
  shielded: boolean,
  context: Context,
): Fix[] {
  const {
    campaign,
    abilities,
    budget,
    lineage: [sheet],
  } = context;
  const usable = campaign.weapons.rows
    .filter(
      (row) =>
        row.use === weapon.use &&
        !row.unarmed &&
        !row.shield &&
        !weapon.shield &&
        !(shielded && row.twoHanded),
    )
    .map((row) => ({ row, held: grip(row, abilities.STR, shielded) }))
    .filter(({ held }) => held.short === 0)
    .sort(
      (a, b) =>
        Number(b.row.family === weapon.family) - Number(a.row.family === weapon.family) ||
        b.held.damage + 3 * b.row.fraction - (a.held.damage + 3 * a.row.fraction),
    );
  const canRaise = budget === undefined || minimum <= limitsOf('STR', campaign).most;
  return [
    ...usable
      .slice(0, MOST_OFFERED)
      .map(({ row }) =>
        rewriting(entry, row.name, `Take a weapon that STR ${abilities.STR} can use: ${row.name}`),
      ),
    ...(canRaise ? [{ title: `Raise STR to ${minimum}`, edits: [settingStat(sheet, 'STR', minimum)] }] : []),
  ];
}
