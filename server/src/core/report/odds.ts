import type { Distribution } from '../dice/distribution.ts';
import type { Harmed } from '../odds/hazard.ts';
import { type Certainty, chanceThat, distributionOf, type Survey } from '../odds/survey.ts';
import { STATES } from '../play/actor.ts';
import type { OddsData, Outcome } from '../play/verb.ts';
import { distributionChart, outcomesChart } from './charts.ts';
import { figure, margin, percent } from './numbers.ts';
import type { Step } from './report.ts';

const MOST_ROWS = 100;

export function certaintyStep({ method, error, samples = 0 }: Certainty): Step {
  if (method === 'exact') return ['Method', 'exact'];
  return ['Method', `sampled ${samples.toLocaleString('en')} times, ${margin(error)} points at 95%`];
}

/** The margin to put after a sampled chance. */
export function giveOrTake({ method, error }: Certainty): string {
  return method === 'exact' ? '' : ` (${margin(error)})`;
}

export function oddsData({ method, error, samples }: Certainty, distribution?: Distribution): OddsData {
  return {
    method,
    error,
    ...(samples && { samples }),
    ...(distribution && {
      mean: distribution.mean,
      sd: distribution.sd,
      distribution: distribution.entries(),
    }),
  };
}

export function numberOdds(survey: Survey<number>, of = 'Total'): Outcome {
  const distribution = distributionOf(survey, (value) => value);
  const about = survey.method === 'exact' ? '' : 'about ';
  const outcome = `${about}${figure(distribution.mean)} on average, standard deviation ${figure(distribution.sd)}`;
  return {
    report: { outcome, steps: [certaintyStep(survey)], charts: [distributionChart(of, distribution)] },
    value: distribution.mean,
    data: { odds: oddsData(survey, distribution) },
  };
}

export function successOdds<T>(survey: Survey<T>, succeeds: (result: T) => boolean | undefined): Outcome {
  const outcomes = {
    success: chanceThat(survey, succeeds),
    failure: chanceThat(survey, (result) => !succeeds(result)),
  };
  return {
    report: {
      outcome: `${percent(outcomes.success)}${giveOrTake(survey)} to succeed`,
      steps: [certaintyStep(survey)],
      charts: [outcomesChart(outcomes)],
    },
    value: percent(outcomes.success),
    data: { odds: { ...oddsData(survey), outcomes } },
  };
}

/** `unaided` is the same harm to a target with no rerolls, where it has some. */
export function harmOdds(target: string, survey: Survey<Harmed>, unaided?: Survey<Harmed>): Outcome {
  const chances = (of: Survey<Harmed>): Record<string, number> =>
    Object.fromEntries(STATES.map((state) => [state, chanceThat(of, (end) => end.state === state)]));
  const outcomes = chances(survey);
  const withoutFate = unaided && chances(unaided);
  const wounds = distributionOf(survey, (end) => end.wounds);
  const hurts = chanceThat(survey, (end) => end.wounds > 0);
  const { unhurt = 0, wounded = 0, out = 0, dead = 0 } = outcomes;
  const couldStand = unhurt + wounded > 0;
  const worst = couldStand
    ? { chance: out + dead, verb: 'put out or kill', state: 'out' }
    : { chance: dead, verb: 'kill', state: 'dead' };

  const steps: Step[] = [['Wounds', `${figure(wounds.mean)} on average`]];
  if (withoutFate) {
    steps.push(['Death', `${percent(dead)} with fate rerolls, ${percent(withoutFate.dead ?? 0)} without`]);
  }
  return {
    report: {
      outcome: `${percent(hurts)}${giveOrTake(survey)} to wound ${target}, ${percent(worst.chance)} to ${worst.verb}`,
      steps: [...steps, certaintyStep(survey)],
      charts: [outcomesChart(outcomes), distributionChart('Wounds', wounds)],
    },
    value: `${percent(hurts)} to wound, ${percent(worst.chance)} ${worst.state}`,
    data: { odds: { ...oddsData(survey, wounds), outcomes, ...(withoutFate && { withoutFate }) } },
  };
}

/** The odds of outcomes that are words, in the order given. */
export function wordOdds(survey: Survey<string>, heading = 'Outcome'): Outcome {
  const chances = new Map<string, number>();
  for (const [words, chance] of survey.results) chances.set(words, (chances.get(words) ?? 0) + chance);
  const rows = [...chances];
  const [likeliest = '', best = 0] = rows.toSorted((a, b) => b[1] - a[1])[0] ?? [];
  const even = rows.length > 1 && rows.every(([, chance]) => best - chance < 1e-9);
  const grid = [
    [heading, 'Chance'],
    ...rows.slice(0, MOST_ROWS).map(([words, chance]) => [words, percent(chance)]),
  ];
  if (rows.length > MOST_ROWS) {
    grid.push([
      `${rows.length - MOST_ROWS} others`,
      percent(rows.slice(MOST_ROWS).reduce((sum, row) => sum + row[1], 0)),
    ]);
  }
  const outcome = even
    ? `${percent(best)} each`
    : `Most likely: ${likeliest}, ${percent(best)}${giveOrTake(survey)}`;
  return {
    report: { outcome, steps: [certaintyStep(survey)], grid },
    data: { odds: { ...oddsData(survey), outcomes: Object.fromEntries(rows) } },
  };
}

export function surveyOutcome(survey: Survey<number | string>): Outcome {
  const { results } = survey;
  if (results.every(([value]) => typeof value === 'number')) return numberOdds(survey as Survey<number>);
  const likeliestFirst = results
    .map(([value, chance]) => [String(value), chance] as const)
    .sort((a, b) => b[1] - a[1]);
  return wordOdds({ ...survey, results: likeliestFirst });
}
