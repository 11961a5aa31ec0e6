import { hazardProcess } from '../odds/hazard.ts';
import { survey } from '../odds/survey.ts';
import { figure } from '../report/numbers.ts';
import { harmOdds, successOdds } from '../report/odds.ts';
import type { Report, Tone } from '../report/report.ts';
import { blowWords, characterData, harmTone } from '../report/status.ts';
import { type Actor, isDead, stateOf } from './actor.ts';
import { impossible, isRefused } from './refusals.ts';
import type { Hazard, Trial } from './rules.ts';
import type { TableDice } from './table-dice.ts';
import type { Inquiry, Outcome, Plan } from './verb.ts';
import type { Work } from './work.ts';

// The makings that the plans of several verbs share.

/** The outcome of a line that is told in one sentence. */
export function told(dice: TableDice, words: string, tone?: Tone): Outcome {
  return { report: dice.report(words, tone) };
}

/** The outcome of a roll at which nothing is at stake. */
export function totalled(dice: TableDice, total: number, words = figure(total)): Outcome {
  return { report: dice.report(words), value: total, data: { total } };
}

/** The outcome of a roll that succeeds or fails. */
export function judged(dice: TableDice, total: number, success: boolean, words: string): Outcome {
  const report = dice.report(words, success ? 'good' : 'bad');
  return { report, value: success ? 'success' : 'failure', data: { total, success } };
}

/** Runs a line that changes each of several characters, and tells what became of them. */
export function changing<A extends Actor>(
  actors: readonly A[],
  change: (actor: A, dice: TableDice) => Outcome | string,
): FullPlan {
  return together(actors, (actor) => ({
    run(dice) {
      actor.present = true;
      const outcome = change(actor, dice);
      const whole = typeof outcome === 'string' ? told(dice, outcome) : outcome;
      return { ...whole, data: { ...whole.data, characters: [characterData(actor)] } };
    },
  }));
}

export type FullPlan = Plan & Required<Pick<Plan, 'run'>>;

/** What came of a line for one of its characters. */
export interface Share {
  readonly name: string;
  readonly outcome: Outcome;
}

/** One plan for a whole list of characters. Of a list of one, it is that one's own. */
export function together<A extends Actor>(
  actors: readonly A[],
  planFor: (actor: A) => FullPlan,
  headline = eachInTurn,
): FullPlan {
  const plans = new Map(actors.map((actor) => [actor, planFor(actor)]));
  const remaining = new Map(plans);

  function run(dice: TableDice): Outcome {
    const shares = [...remaining].map(([actor, plan]) => {
      dice.handTo(actor);
      const outcome = plan.run(dice);
      if (outcome.final) remaining.delete(actor);
      return { name: actor.name, outcome };
    });
    return { ...gathered(shares, headline), final: remaining.size === 0 };
  }

  function* odds(inquiry: Inquiry): Work<Outcome> {
    const shares: Share[] = [];
    for (const [{ name }, plan] of plans)
      if (plan.odds) shares.push({ name, outcome: yield* plan.odds(inquiry) });
    return gathered(shares.length > 1 ? shares.map(foldedUnderName) : shares, valuesByName);
  }

  return [...plans.values()].every((plan) => plan.odds) ? { run, odds } : { run };
}

function eachInTurn(shares: readonly Share[]): string {
  return shares.map(({ outcome }) => outcome.report.outcome).join('; ');
}

function valuesByName(shares: readonly Share[]): string {
  return shares.map(({ name, outcome }) => `${name} ${outcome.value}`).join('; ');
}

function foldedUnderName({ name, outcome }: Share): Share {
  const report: Report = { ...outcome.report, outcome: `${name}: ${outcome.report.outcome}`, folded: true };
  return { name, outcome: { ...outcome, report } };
}

function gathered(shares: readonly Share[], headline: (all: readonly Share[]) => string): Outcome {
  const [first, second] = shares;
  if (!first) return { report: { outcome: 'Nobody is affected' }, data: { characters: [] } };
  if (!second) return first.outcome;
  const parts = shares.map(({ outcome }) => outcome.report);
  const report: Report = { outcome: headline(shares) };
  if (parts.some(({ steps, parts }) => steps ?? parts)) report.parts = parts;
  const characters = shares.map(({ name, outcome }) => {
    const { characters: [own] = [], ...data } = outcome.data ?? {};
    return { name, ...own, ...data };
  });
  return { report, data: { characters } };
}

export interface Stakes {
  readonly roller: Actor;
  readonly opponent?: Actor;
  /** Refuses the test if it cannot be made now. */
  before(): void;
  /** Applies what came of it, and gives the words for that. */
  after(success: boolean, total: number): string;
}

export function testing(trial: Trial, { roller, opponent, before, after }: Stakes): FullPlan {
  return {
    run(dice) {
      before();
      dice.handTo(roller, opponent);
      const { total, success } = trial(dice, dice);
      if (success === undefined) return totalled(dice, total);
      return { ...judged(dice, total, success, after(success, total)), final: isRefused(before) };
    },
    *odds(inquiry) {
      before();
      const found = yield* survey({ parts: [], step: (dice) => ({ success: trial(dice).success }) }, inquiry);
      if (found.results.some(([{ success }]) => success === undefined))
        throw impossible('Nothing is rolled here, so there are no odds.');
      return successOdds(found, ({ success }) => success);
    },
  };
}

/** Rolls a hazard's blows, and what follows a death. */
export function suffer(hazard: Hazard, target: Actor, dice: TableDice): Outcome {
  const before = stateOf(target);
  const all = { wounds: 0, landed: false };
  const blows: Report[] = [];
  const verdicts: string[] = [];
  for (let again = true; again; ) {
    const was = stateOf(target);
    const blow = hazard.strike(dice, dice);
    hazard.linger?.(blow);
    const verdict = `${blows.length > 0 ? 'free attack: ' : ''}${dice.takeHeadlines().join(', ')}`;
    if (isDead(target)) target.rules.died?.(target, dice, dice);
    blows.push(dice.report(blowWords(verdict, target, blow, was), harmTone(target, blow.wounds, was)));
    verdicts.push(verdict);
    all.wounds += blow.wounds;
    all.landed ||= blow.landed;
    again = blow.again;
  }
  target.present = true;
  const { wounds, landed } = all;
  const whole = dice.report(
    blowWords(verdicts.join('; '), target, all, before),
    harmTone(target, wounds, before),
  );
  return {
    report: blows.length > 1 ? { ...whole, parts: blows } : (blows[0] ?? whole),
    value: wounds,
    data: { success: landed, total: wounds, characters: [characterData(target)] },
    final: isDead(target),
  };
}

export function* hazardOdds(
  hazard: Hazard,
  inquiry: Inquiry,
  target: Actor,
  attacker?: Actor,
): Work<Outcome> {
  const process = hazardProcess(hazard, target, attacker);
  const found = yield* survey(process, inquiry);
  const unaided = target.rules.forgoRerolls?.(target) ? yield* survey(process, inquiry) : undefined;
  return harmOdds(target.name, found, unaided);
}
