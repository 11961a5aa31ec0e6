import type { RipCharacter } from './character.ts';

/** What common folk are built with. The rest of a budget counts as experience. */
const COMMON_BUDGET = 10;
const EXPERIENCE_FOR_POW = 10;
const STARTING_REROLLS = 5;

export function totalExperience(budget: number, experience: number): number {
  return Math.max(0, budget - COMMON_BUDGET + experience);
}

export function powBonus(budget: number | undefined, experience: number): number {
  return budget === undefined ? 0 : Math.floor(totalExperience(budget, experience) / EXPERIENCE_FOR_POW);
}

/** The rerolls that a character has been given in all, spent or not. */
export function fateRerolls(character: RipCharacter, experience: number): number {
  return character.fate ?? (character.player === undefined ? 0 : STARTING_REROLLS + experience);
}
