import { SmallMap } from '../../small-map.ts';
import type { Ability } from '../character.ts';

const STEP: Readonly<Record<Ability, number>> = {
  STR: 4,
  END: 4,
  SPD: 4,
  INT: 3,
  AWR: 3,
  WIL: 3,
  POW: 3,
  TGN: 0,
  MOV: 0,
};

/** Points cannot change it. */
export function isFixed(ability: Ability): boolean {
  return STEP[ability] === 0;
}

/** The step to 5 costs twice as much as that to 4, and so on. */
export function abilityPrice(ability: Ability, level: number): number {
  const above = level - 3;
  return isFixed(ability) ? 0 : STEP[ability] * (above > 0 ? (above * (above + 1)) / 2 : above);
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
  const mains = new SmallMap<string, Line>();
  for (const line of lines) keepHighest(mains, line.key, line);
  const leaders = new SmallMap<string, Line>();
  for (const line of lines)
    if (line.category !== undefined && mains.get(line.key) === line)
      keepHighest(leaders, line.category, line);

  const prices: SkillPrice<Line>[] = [];
  for (const line of lines) {
    const main = mains.get(line.key);
    const isDiscounted = line.category !== undefined && line.level >= DISCOUNT_FROM;
    const leader = isDiscounted ? leaders.get(line.category) : undefined;
    prices.push(
      main === line ? mainPrice(line, leader === line ? undefined : leader) : furtherPrice(line, main),
    );
  }
  return prices;
}

function keepHighest<Line extends Purchase>(
  highest: SmallMap<string, Line>,
  group: string,
  line: Line,
): void {
  if (line.level > (highest.get(group)?.level ?? -1)) highest.swap(group, line);
}

function mainPrice<Line extends Purchase>(line: Line, discountedBy: Line | undefined): SkillPrice<Line> {
  const extra = Math.max(0, line.specializations - 1);
  const total = levelPrice(line.level) - (discountedBy ? 1 : 0) + extra;
  return { line, total, extra, follows: undefined, discountedBy };
}

function furtherPrice<Line extends Purchase>(line: Line, follows: Line | undefined): SkillPrice<Line> {
  const extra = Math.max(1, line.specializations);
  return { line, total: extra, extra, follows, discountedBy: undefined };
}

export function skillsPrice(lines: readonly Purchase[]): number {
  return priceSkills(lines).reduce((sum, { total }) => sum + total, 0);
}

/** How many free skills a character has at each of the two levels. */
export function freeSlots(intelligence: number): { 2: number; 3: number } {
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
