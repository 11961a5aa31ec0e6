import type { Faces } from '../dice/dice.ts';
import { SeededDice } from '../dice/seeded.ts';
import { LIMITS } from '../limits.ts';
import { fold, nearest } from '../names.ts';
import { Refusal } from '../problem.ts';
import { listed } from '../report/numbers.ts';
import type { Settings } from '../settings.ts';
import { pick } from './chance.ts';
import { quoted } from './phrase.ts';
import type { SheetRules } from './rules.ts';

export interface Order {
  readonly seed: string | number;
  readonly count?: number;
  /** By default, the campaign's. */
  readonly budget?: number;
  /** By default, any for each. */
  readonly role?: string;
  /** For the first character. */
  readonly name?: string;
  /** Names that the campaign already uses. */
  readonly taken?: Iterable<string>;
}

const MOST_CHARACTERS = 100_000;

/** Legal characters with distinct names, the same for the same order. */
export function generateSheets(rules: SheetRules, settings: Settings, order: Order): string {
  const { count = 1, budget } = order;
  requireCount('count', count, 1, MOST_CHARACTERS);
  if (budget !== undefined) requireCount('budget', budget, 0, LIMITS.points);
  const role = order.role === undefined ? undefined : roleNamed(order.role, rules);
  const rulebook = settings.rulebook(rules);
  const faces = new SeededDice(order.seed);
  const taken = new Set(Array.from(order.taken ?? [], fold));
  return Array.from({ length: count }, (_, index) => {
    const name = (index === 0 && order.name) || freshName(rules, taken, faces);
    taken.add(fold(name));
    return `${nameLine(name)}\n${rulebook.generate(role ?? pick(rules.roles, faces), budget, faces)}\n`;
  }).join('\n');
}

/** A sheet for an extra, with nothing to complain of. */
export function blankSheet(rules: SheetRules, name: string): string {
  return `${nameLine(name)}\n${rules.blank}\n`;
}

function nameLine(name: string): string {
  return `# ${name.replace(/\s+/g, ' ').trim()}`;
}

function requireCount(what: string, value: number, least: number, most: number): void {
  if (value > most) throw new Refusal('limit', `The ${what} can be at most ${most}.`);
  if (!Number.isInteger(value) || value < least)
    throw new Refusal('syntax', `The ${what} must be a whole number from ${least} to ${most}.`);
}

function roleNamed(written: string, { roles }: SheetRules): string {
  const role = roles.find((each) => each === fold(written));
  if (role) return role;
  const meant = nearest(written, roles);
  const advice = meant ? `Did you mean ${meant}?` : `There are ${listed(roles)}.`;
  throw new Refusal('unknown-name', `${quoted(written)} is not a role. ${advice}`);
}

function freshName({ names }: SheetRules, taken: ReadonlySet<string>, faces: Faces): string {
  let name = pick(names.given, faces);
  // A small party should not hold both Nia and Nia Lund.
  for (let tries = 0; tries < names.given.length && taken.has(fold(name)); tries++)
    name = pick(names.given, faces);
  while (taken.has(fold(name))) name += ` ${pick(names.family, faces)}`;
  return name;
}
