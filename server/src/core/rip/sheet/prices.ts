import type { Ability } from '../character.ts';

const PHYSICAL: readonly Ability[] = ['STR', 'END', 'SPD'];
export const FIXED: readonly Ability[] = ['TGN', 'MOV'];

/** 4 a level for the physical abilities and 3 for the others. The step to 5 costs twice that, and so on. */
export function abilityPrice(ability: Ability, level: number): number {
  if (FIXED.includes(ability)) return 0;
  const above = level - 3;
  return (PHYSICAL.includes(ability) ? 4 : 3) * (above > 0 ? (above * (above + 1)) / 2 : above);
}

/** 1, 2, 4, 7, 11 for levels 2 to 6: after the first point, each raise costs the old level less 1. */
export function levelPrice(level: number): number {
  return level < 2 ? 0 : 1 + ((level - 1) * (level - 2)) / 2;
}

/** A line of a bought skill. */
export interface Purchase {
  /** The same for all lines of one skill. */
  readonly key: string;
  readonly level: number;
  readonly category?: string;
  readonly specializations: number;
}

export interface SkillPrice<Line extends Purchase = Purchase> {
  readonly line: Line;
  readonly total: number;
  /** For its specializations. */
  readonly extra: number;
  /** The higher line of the same skill, whose level this one shares. */
  readonly follows?: Line;
  /** The skill of the same category that pays in full, and makes this one 1 cheaper. */
  readonly discountedBy?: Line;
}

const DISCOUNT_FROM = 3;

/** Among equals the first listed pays in full, so order never changes the sum. */
export function priceSkills<Line extends Purchase>(lines: readonly Line[]): SkillPrice<Line>[] {
  const mains = new Map<string, Line>();
  for (const line of lines) if (line.level > (mains.get(line.key)?.level ?? -1)) mains.set(line.key, line);
  const leaders = new Map<string | undefined, Line>();
  for (const line of lines) {
    const leads = line.category !== undefined && line.level > (leaders.get(line.category)?.level ?? -1);
    if (leads && mains.get(line.key) === line) leaders.set(line.category, line);
  }
  return lines.map((line) => {
    const main = mains.get(line.key);
    if (main !== line) {
      const extra = Math.max(1, line.specializations);
      return { line, total: extra, extra, follows: main, discountedBy: undefined };
    }
    const extra = Math.max(0, line.specializations - 1);
    const leader = line.level >= DISCOUNT_FROM ? leaders.get(line.category) : undefined;
    const discountedBy = leader === line ? undefined : leader;
    return {
      line,
      total: levelPrice(line.level) - (discountedBy ? 1 : 0) + extra,
      extra,
      follows: undefined,
      discountedBy,
    };
  });
}

export function skillsPrice(lines: readonly Purchase[]): number {
  return priceSkills(lines).reduce((sum, { total }) => sum + total, 0);
}

/** How many free skills a character has at each of the two levels. */
export function freeSlots(intelligence: number): { readonly 2: number; readonly 3: number } {
  return { 2: Math.max(0, intelligence), 3: Math.max(0, intelligence - 2) };
}

export const MANA_FOR_A_POINT = 3;

export function manaPrice(mana: number): number {
  return Math.ceil(mana / MANA_FOR_A_POINT);
}

export function slpsForAPoint(intelligence: number): number {
  return 5 * Math.max(1, intelligence);
}

export function slpPrice(slps: number, intelligence: number): number {
  return Math.ceil(slps / slpsForAPoint(intelligence));
}

/** In SLPs. */
export function spellPrice(circle: number, level: number, schoolSkill: number): number {
  return circle * Math.max(1, level - schoolSkill + circle + 1);
}
