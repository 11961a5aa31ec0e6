import { type Actor, isStanding, type State, stateOf } from '../play/actor.ts';
import type { Condition } from '../play/result.ts';
import type { Blow } from '../play/rules.ts';
import type { CharacterData } from '../play/verb.ts';
import { DAY, HOUR, MINUTE } from '../units.ts';
import { counted, figure, signed } from './numbers.ts';
import type { Tone } from './report.ts';
import { capitalized } from './steps.ts';

export function characterData(actor: Actor): CharacterData {
  return { name: actor.name, wounds: actor.status.wounds, state: stateOf(actor) };
}

export function notesOn(actor: Actor, clock: number): string[] {
  const lostAction = actor.status.lostAction && isStanding(actor) ? ['loses the next action'] : [];
  const conditions = actor.conditions.map((condition) => conditionWords(condition, clock));
  return [...actor.rules.notes(actor), ...lostAction, ...conditions];
}

export function conditionWords({ name, modifier, until }: Condition, clock: number): string {
  const effect = modifier === 0 ? name : `${name} ${signed(modifier)}`;
  return until === undefined ? effect : `${effect} (${durationWords(until - clock)} left)`;
}

/** In the largest unit that divides it. */
export function durationWords(phases: number): string {
  const units = [
    [DAY, 'day'],
    [HOUR, 'hour'],
    [MINUTE, 'minute'],
  ] as const;
  const [size, unit] = units.find(([each]) => phases > 0 && phases % each === 0) ?? [1, 'phase'];
  return counted(phases / size, unit);
}

/** "Orc takes 3 wounds (5 in all) and is knocked out". */
export function harmWords(target: Actor, wounds: number, before: State): string {
  const inAll = wounds > 0 && target.status.wounds > wounds ? ` (${target.status.wounds} in all)` : '';
  const taken = `${target.name} takes ${wounds > 0 ? counted(wounds, 'wound') : 'no wounds'}${inAll}`;
  const state = stateOf(target);
  if (state === before || isStanding(target)) return taken;
  return `${taken} and is ${state === 'out' && target.status.knockedOut ? 'knocked out' : state}`;
}

/** "Good hit, parried. Orc takes 1 wound", or just "Miss". */
export function blowWords(
  verdict: string,
  target: Actor,
  blow: Pick<Blow, 'wounds' | 'landed'>,
  before: State,
): string {
  return [capitalized(verdict), blow.landed && harmWords(target, blow.wounds, before)]
    .filter(Boolean)
    .join('. ');
}

export function harmTone(target: Actor, wounds: number, before: State): Tone | undefined {
  if (!isStanding(target) && stateOf(target) !== before) return 'grave';
  return wounds > 0 ? 'bad' : undefined;
}

export function successWords(success: boolean, total: number): string {
  return `${success ? 'Success' : 'Failure'}, ${figure(total)}`;
}

/** "Orc has 2 wounds and is out". */
export function standingWords(actor: Actor): string {
  const { wounds } = actor.status;
  const has = `${actor.name} has ${wounds > 0 ? counted(wounds, 'wound') : 'no wounds'}`;
  return isStanding(actor) ? has : `${has} and is ${stateOf(actor)}`;
}

export function statusGrid(actors: readonly Actor[], clock: number, turn?: Actor): string[][] {
  const rows = actors.map((actor) => [
    actor === turn ? `▸ ${actor.name}` : actor.name,
    String(actor.status.wounds),
    stateOf(actor),
    notesOn(actor, clock).join(', '),
  ]);
  const grid = [['Name', 'Wounds', 'State', 'Notes'], ...rows];
  return rows.some((row) => row[3]) ? grid : grid.map((row) => row.slice(0, 3));
}
