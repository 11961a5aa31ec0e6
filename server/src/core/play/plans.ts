import { hazardProcess } from '../odds/hazard.ts';
import { survey } from '../odds/survey.ts';
import { figure } from '../report/numbers.ts';
import { harmOdds, successOdds } from '../report/odds.ts';
import type { Report, Tone } from '../report/report.ts';
import { blowWords, characterData, harmTone } from '../report/status.ts';
import { type Actor, isDead, stateOf } from './actor.ts';
import { impossible } from './refusals.ts';
import type { Hazard, Trial } from './rules.ts';
import type { TableDice } from './table-dice.ts';
import type { Inquiry, Outcome, Plan } from './verb.ts';
import type { Work } from './work.ts';

// The makings that the plans of several verbs share.

/** The outcome of a line that is told in one sentence. */
export function told(dice: TableDice, words: string, tone?: Tone): Outcome {
  return { report: dice.report(words, tone) };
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

/** One plan for a whole list of characters. Of a list of one, it is that one's own. */
export function together<A extends Actor>(
  actors: readonly A[],
  planFor: (actor: A) => FullPlan,
  headline: (outcomes: readonly Outcome[]) => string = (outcomes) =>
    outcomes.map(({ report }) => report.outcome).join('; '),
): FullPlan {
  const plans = actors.map((actor) => ({ actor, plan: planFor(actor) }));
  const run = (dice: TableDice): Outcome => {
    const outcomes = plans.map(({ actor, plan }) => {
      dice.handTo(actor);
      return plan.run(dice);
    });
    return gathered(actors, outcomes, headline);
  };
  function* odds(inquiry: Inquiry): Work<Outcome> {
    const outcomes: Outcome[] = [];
    for (const { plan } of plans) if (plan.odds) outcomes.push(yield* plan.odds(inquiry));
    const [only] = outcomes;
    if (only && outcomes.length === 1) return only;
    const named = outcomes.map((outcome, index) => ({
      ...outcome,
      report: {
        ...outcome.report,
        outcome: `${actors[index]?.name}: ${outcome.report.outcome}`,
        folded: true as const,
      },
    }));
    return gathered(actors, named, () =>
      outcomes.map(({ value }, index) => `${actors[index]?.name} ${value}`).join('; '),
    );
  }
  return plans.every(({ plan }) => plan.odds) ? { run, odds } : { run };
}

function gathered(
  actors: readonly Actor[],
  outcomes: readonly Outcome[],
  headline: (all: readonly Outcome[]) => string,
): Outcome {
  const [only] = outcomes;
  if (!only) return { report: { outcome: 'Nobody is affected' }, data: { characters: [] } };
  if (outcomes.length === 1) return only;
  const parts = outcomes.map(({ report }) => report);
  const report: Report = { outcome: headline(outcomes) };
  if (parts.some(({ steps, parts }) => steps ?? parts)) report.parts = parts;
  const characters = outcomes.map(({ data: { characters = [], ...data } = {} }, index) => ({
    name: actors[index]?.name ?? '',
    ...characters[0],
    ...data,
  }));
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
      if (success === undefined) return { report: dice.report(figure(total)), value: total, data: { total } };
      const report = dice.report(after(success, total), success ? 'good' : 'bad');
      return { report, value: success ? 'success' : 'failure', data: { total, success } };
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
