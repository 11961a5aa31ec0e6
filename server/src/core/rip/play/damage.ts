import type { Dice, Faces } from '../../dice/dice.ts';
import { openEnded, openEndedFrom } from '../../dice/open-ended.ts';
import type { Trace } from '../../dice/trace.ts';
import { type Modifier, modifier, total } from '../../modifier.ts';
import type { LinedUp } from '../armor.ts';
import type { DamageType, Reduction } from '../character.ts';
import type { Grade } from './contest.ts';
import { type Constitution, withstand } from './shock.ts';

// The second half of an attack, and the whole of a trap: from the armor to the wounds.

const CRITICAL_DAMAGE = 2;
const CRITICAL_COVERAGE = 3;
const PARRY = 6;

/** A source of damage and the body that it strikes. */
export interface Threat {
  /** Its strength and all that changes it, less the target's toughness. */
  readonly modifiers: readonly Modifier[];
  /** Poison has none. */
  readonly type: DamageType | undefined;
  readonly fraction: number;
  readonly heavy: boolean;
  readonly armorPiercing: number;
  readonly armor: readonly LinedUp[];
  readonly typeReduction: Reduction | undefined;
  readonly generalReduction: Reduction | undefined;
  readonly constitution: Constitution;
}

export interface Hit {
  readonly threat: Threat;
  readonly grade: Grade;
  readonly parried: boolean;
  /** The target's rerolls, and the wounds that they would spend one to escape. */
  readonly fate: number;
  readonly lethal: number;
}

export interface Harm {
  readonly wounds: number;
  readonly drewBlood: boolean;
  readonly killed: boolean;
  readonly knockedOut: boolean;
  readonly fateSpent: number;
}

export function harm({ threat, grade, parried, fate, lethal }: Hit, dice: Dice, trace?: Trace): Harm {
  const protection = threat.armor.length > 0 ? dice.stage(armorStruck, { threat, grade }, trace) : undefined;
  const blow = { threat, grade, parried, protection };

  let fateLeft = fate;
  let damage: number | undefined;
  while (fateLeft > 0 && damage === undefined) {
    damage = dice.stage(damageShortOfDeath, { ...blow, lethal }, trace);
    if (damage !== undefined) break;
    fateLeft--;
    trace?.note({ label: 'Fate', verdict: `that would kill, so it is rolled again (${fateLeft} left)` });
  }
  damage ??= dice.stage(rollDamage, blow, trace);

  const pierces = threat.type === 'pierce' || threat.type === 'firearm';
  const vital = pierces && grade === 'critical hit' && protection === undefined && !parried;
  const shock = dice.stage(
    withstand,
    { constitution: threat.constitution, damage, vital, fate: fateLeft },
    trace,
  );

  const wounds = woundsFrom(damage, threat);
  if (wounds !== damage) trace?.note({ label: 'Wounds', verdict: woundsWords(damage, wounds, threat) });
  const { killed, knockedOut } = shock;
  return { wounds, drewBlood: damage > 0, killed, knockedOut, fateSpent: fate - shock.fate };
}

/** What the piece that is struck takes off the damage. Nothing, if the blow finds a gap. */
function armorStruck(
  { threat, grade }: Pick<Hit, 'threat' | 'grade'>,
  dice: Dice,
  trace?: Trace,
): number | undefined {
  const roll = dice.roll(grade === 'hit' ? plainD6 : higherOfTwo, 'armor');
  const aim = grade === 'critical hit' ? CRITICAL_COVERAGE : 0;
  const piece = threat.armor.find(({ upTo }) => upTo >= roll + aim)?.armor;
  trace?.note({
    label: 'Armor',
    roll,
    modifiers: modifier(aim, 'critical'),
    verdict: piece?.name ?? 'none struck',
  });
  if (!piece || !threat.type) return undefined;
  const { protection } = piece;
  const against = threat.heavy
    ? Math.min(protection[threat.type], protection.krunch + 1)
    : protection[threat.type];
  return Math.max(0, against - threat.armorPiercing);
}

interface Blow extends Pick<Hit, 'threat' | 'grade' | 'parried'> {
  readonly protection: number | undefined;
}

function rollDamage({ threat, grade, parried, protection = 0 }: Blow, dice: Dice, trace?: Trace): number {
  const roll = dice.roll(grade === 'hit' ? openEnded : openEndedFromHigher, 'damage');
  const critical = grade === 'critical hit' ? CRITICAL_DAMAGE : 0;
  const parry = parried ? PARRY : 0;
  const full = Math.max(0, roll + total(threat.modifiers) + critical - parry - protection);
  const damage = reduced(full, threat.typeReduction);
  trace?.note({
    label: 'Damage',
    roll,
    modifiers: [
      ...threat.modifiers,
      ...modifier(critical, 'critical'),
      ...modifier(-parry, 'parried'),
      ...modifier(-protection, 'armor'),
    ],
    verdict: damage === full ? undefined : `${damage} after its reduction against ${threat.type}`,
  });
  return damage;
}

function damageShortOfDeath(blow: Blow & Pick<Hit, 'lethal'>, dice: Dice, trace?: Trace): number | undefined {
  const damage = rollDamage(blow, dice, trace);
  return woundsFrom(damage, blow.threat) < blow.lethal ? damage : undefined;
}

function woundsFrom(damage: number, { fraction, generalReduction }: Threat): number {
  return reduced(Math.round(damage * fraction), generalReduction);
}

function reduced(damage: number, reduction: Reduction | undefined): number {
  return reduction ? Math.max(0, Math.round(damage / reduction.divisor) - reduction.minus) : damage;
}

function woundsWords(damage: number, wounds: number, { fraction, generalReduction }: Threat): string {
  const parts =
    [2, 3, 4, 5, 6, 8, 10].find((each) => Number.isInteger(Number((fraction * each).toFixed(6)))) ?? 100;
  const share = fraction === 1 ? '' : ` × ${Math.round(fraction * parts)}/${parts}`;
  return `${damage}${share}${generalReduction ? ', less its reduction,' : ''} gives ${wounds > 0 ? wounds : 'a scratch'}`;
}

function plainD6(faces: Faces): number {
  return faces.face(6);
}

function higherOfTwo(faces: Faces): number {
  return Math.max(faces.face(6), faces.face(6));
}

function openEndedFromHigher(faces: Faces): number {
  return openEndedFrom(higherOfTwo(faces), faces).value;
}
