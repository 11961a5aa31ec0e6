import { keyOf, singular } from '../../catalog.ts';
import { type Fault, lacking, mismatch } from '../../sheet/findings.ts';
import type { Piece } from '../../sheet/phrase.ts';
import type { Weapon } from '../character.ts';
import { familyKey, ORDINARY, SPIKED, UNARMED, WOODEN } from '../weapon-table.ts';
import { bareDamage, grip } from '../wielding.ts';
import { damageText, type Figures, MEASURES, type Measure } from './figures.ts';

const BODY_PARTS = new Set([
  'bite',
  'claw',
  'fang',
  'horn',
  'tusk',
  'sting',
  'tail',
  'talon',
  'beak',
  'hoof',
  'hoove',
  'kick',
  'tentacle',
  'teeth',
  'jaw',
]);
const USUAL_GUN_STEP = 10;
const USUAL_THROW_STEP = 2;

/** A row of the tables with the written figures laid over it, or, without a row, a weapon of the GM's own. */
export function weaponFrom(
  at: Piece,
  name: string,
  row: Weapon | undefined,
  figures: Figures,
): { weapon: Weapon; faults: Fault[] } {
  const { tags, measures, damage, bonus } = figures;
  const base = row ?? ownWeapon(name, figures);
  const isThrust = base.thrust !== undefined && damage?.type === 'pierce';
  const strike = isThrust ? undefined : damage;
  const secondHand = { ...base.secondHand, ...figures.secondHand };
  const weapon: Weapon = {
    ...base,
    name,
    family: figures.skill ? familyKey(figures.skill) : base.family,
    fraction: tags.has('spiked') ? SPIKED : tags.has('wooden') ? WOODEN : base.fraction,
    ...Object.fromEntries([...measures].map(([measure, { value }]) => [measure, value])),
    type: strike?.type ?? base.type,
    damage: (strike?.value ?? base.damage) + (bonus?.value ?? 0),
    addsStrength: strike?.addsStrength ?? base.addsStrength,
    thrust: base.thrust === undefined ? undefined : base.thrust + (bonus?.value ?? 0),
    throwStep: base.throwStep ?? (tags.has('thrown') ? USUAL_THROW_STEP : undefined),
    // A written figure is the whole figure, however many hands hold the weapon.
    secondHand: {
      relief: secondHand.relief,
      damage: strike && !strike.addsStrength ? 0 : secondHand.damage,
      parry: measures.has('parry') && !figures.secondHand ? 0 : secondHand.parry,
    },
    heavy: base.heavy || tags.has('heavy'),
    flail: base.flail || tags.has('flail'),
    shield: base.shield || tags.has('shield'),
    unarmed: base.unarmed || tags.has('natural'),
    twoHanded: base.twoHanded || tags.has('2h'),
    poison: figures.poison ?? base.poison,
  };
  const lacksRange = !row && weapon.use === 'missile' && !measures.has('step');
  return {
    weapon,
    faults: lacksRange
      ? [
          lacking(
            damage?.at ?? at,
            `r${USUAL_GUN_STEP}`,
            `${name} needs a range step in meters, as in (F:4, r10).`,
          ),
        ]
      : [],
  };
}

function ownWeapon(name: string, { damage, measures, tags }: Figures): Weapon {
  const natural = tags.has('natural') || BODY_PARTS.has(keyOf(singular(name)));
  const ranged = measures.has('step') || damage?.type === 'firearm';
  const use = tags.has('thrown') ? 'thrown' : ranged ? 'missile' : 'melee';
  const shield = /\b(?:shield|buckler)$/i.test(name);
  return {
    ...ORDINARY,
    name,
    family: natural ? UNARMED : familyKey(name),
    use,
    unarmed: natural,
    shield,
    count: 1,
    loading: damage?.type === 'firearm' ? 0 : ORDINARY.loading,
    step: use === 'missile' ? USUAL_GUN_STEP : undefined,
  };
}

/** `S:3` is the damage at the sheet's own STR. It is kept as STR − 1, so that it falls when STR is lost. */
export function inHandsOf(strength: number, weapon: Weapon, { damage, bonus }: Figures): Weapon {
  if (!damage || weapon.use === 'missile') return weapon;
  if (weapon.thrust !== undefined && damage.type === 'pierce') {
    return { ...weapon, thrust: damage.value + (bonus?.value ?? 0) - (damage.addsStrength ? 0 : strength) };
  }
  return damage.addsStrength ? weapon : { ...weapon, damage: weapon.damage - strength, addsStrength: true };
}

/** A figure is right if the table gives it, or if these hands do. */
export function weaponMismatches(
  row: Weapon,
  figures: Figures,
  strength: number,
  shielded: boolean,
): Fault[] {
  const { damage, bonus, measures, tags } = figures;
  const held = grip(row, strength, shielded);
  const faults: Fault[] = [];
  const differs = (at: Piece, right: string): void => {
    faults.push(mismatch(at, `${row.name} has ${right} by the table, not ${at.text}.`, right));
  };
  if (damage) {
    const written = damage.value + (damage.addsStrength ? strength : 0);
    const isStrike = damage.type === row.type && [held.damage, bareDamage(row, strength)].includes(written);
    const isThrust = damage.type === 'pierce' && row.thrust === written - strength;
    if (!isStrike && !isThrust) differs(damage.at, damageText(row.type, held.damage));
  }
  if (bonus && bonus.value !== 0) {
    const message = `${row.name} has no ${bonus.at.text} by the table. For a special weapon, write "Name (as ${row.name}, ${bonus.at.text})".`;
    faults.push(mismatch(bonus.at, message, `as ${row.name}, ${bonus.at.text}`));
  }
  for (const [measure, { at, value }] of measures) {
    const right = rightValues(row, measure, held, strength, tags.has('modern'));
    if (!right.includes(value)) differs(at, MEASURES[measure][1](right[0] ?? 0));
  }
  return faults;
}

function rightValues(
  row: Weapon,
  measure: Measure,
  held: ReturnType<typeof grip>,
  strength: number,
  modern: boolean,
): number[] {
  const listed = row[measure] ?? strength * (row.throwStep ?? 0);
  if (measure === 'parry') return [held.parry, listed, held.parry - held.short];
  if (measure === 'minimum') return [listed, held.minimum];
  if (measure === 'fraction' && (listed === WOODEN || row.flail)) return [listed, WOODEN, SPIKED];
  if (measure === 'step' && modern) return [listed, listed + 10];
  if (measure === 'accuracy' && modern) return [listed, listed + 1];
  return [listed];
}
