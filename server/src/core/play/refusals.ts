import { nearest } from '../names.ts';
import { changeTo, type Problem, Refusal, unlessRefused } from '../problem.ts';
import { listed } from '../report/numbers.ts';
import type { Name } from '../script/syntax.ts';
import type { Span } from '../text.ts';
import { type Actor, isDead, isStanding } from './actor.ts';

export function impossible(message: string, span?: Span): Refusal {
  return new Refusal('impossible', message, span);
}

/** Says what is missing, then the nearest known name or else `advice`. */
export function unknownName(
  name: Name,
  missing: string,
  known: Iterable<string>,
  advice = '',
  spell = spellingOf(name),
): Refusal {
  const meant = nearest(name.text, known);
  const message = `${missing} ${meant ? `Did you mean ${meant}?` : advice}`.trim();
  return new Refusal('unknown-name', message, name.span, () =>
    meant ? [changeTo(name.span, spell(meant))] : [],
  );
}

/** A character has few enough weapons for all to be offered, where none is near. */
export function unknownWeapon(name: Name, owner: string, carried: readonly string[]): Refusal {
  const missing = `${owner} has no ${name.text}.`;
  if (nearest(name.text, carried)) return unknownName(name, missing, carried);
  return new Refusal('unknown-name', `${missing} Write ${listed(carried, 'or')}.`, name.span, () =>
    carried.map((each) => changeTo(name.span, spellingOf(name)(each))),
  );
}

function spellingOf({ quoted }: Name): (meant: string) => string {
  return (meant) => (quoted ? `"${meant}"` : meant);
}

export function definedTwice(name: Name, files: readonly string[]): Refusal {
  return new Refusal('duplicate', `${describeClash(name.text, files)}. Rename one.`, name.span);
}

export function describeClash(name: string, files: readonly string[]): string {
  return `${name} is defined in ${listed(files)}`;
}

export function asWarning({ code, message, span, fixes }: Refusal, line: Span): Problem {
  return { code, severity: 'warning', message, span: span ?? line, fixes };
}

export function isRefused(requirement: () => void): boolean {
  const isMet = unlessRefused(() => {
    requirement();
    return true;
  });
  return !isMet;
}

export function requireAlive(actor: Actor): void {
  if (isDead(actor)) throw impossible(`${actor.name} is dead.`);
}

export function requireStanding(actor: Actor): void {
  requireAlive(actor);
  if (isStanding(actor)) return;
  throw impossible(`${actor.name} is out and cannot act. \`wake\` brings them round.`);
}

/** For what takes a turn. */
export function requireAction(actor: Actor): void {
  requireStanding(actor);
  if (actor.status.lostAction) throw impossible(`${actor.name} has lost this action. Go on with \`next\`.`);
}

export function requireOneGame(actors: readonly Actor[]): void {
  const [first] = actors;
  const other = actors.find(({ rules }) => rules !== first?.rules);
  if (!first || !other) return;
  const [a, b] = [first, other].map(({ name, rules }) => `${name} is a ${rules.title} character`);
  throw impossible(`${a} and ${b}: they cannot fight each other.`);
}
