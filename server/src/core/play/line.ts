import { SeededDice } from '../dice/seeded.ts';
import { LIMITS } from '../limits.ts';
import { sampleOutcomes } from '../odds/sampling.ts';
import { changeTo, Refusal } from '../problem.ts';
import { figure } from '../report/numbers.ts';
import { surveyOutcome } from '../report/odds.ts';
import { type Line, said } from '../script/syntax.ts';
import { replacing, type Span } from '../text.ts';
import { doubtRollers } from './given-dice.ts';
import { ROLLING_OPTIONS, SAMPLES, TIMES } from './options.ts';
import { impossible } from './refusals.ts';
import type { Scene } from './scene.ts';
import { TableDice } from './table-dice.ts';
import type { Inquiry, Outcome, Plan, Verb } from './verb.ts';
import type { Work } from './work.ts';

/** What running a line costs beside its dice, in the units by which sampling is paced. */
const LINE_COST = 200;
const MOST_TOLD = 6;
const MOST_UNFOLDED = 12;

/** Checks a line as far as that can be done without rolling it. */
export function planLine(line: Line<Verb>, scene: Scene): Plan {
  const { form, slots } = line.main;
  if (line.odds && !form.rolls) throw noOdds(line);
  if (line.doubt) scene.warnings.push(line.doubt);
  const plan = form.plan(slots, scene, line);
  const forOdds = line.odds || !plan.run;
  for (const { form: option, span: at } of line.options) {
    if (option === SAMPLES && !forOdds) throw impossible('`samples` goes with `odds`.', at);
    if (forOdds && option !== SAMPLES && ROLLING_OPTIONS.includes(option)) {
      throw impossible('Odds are for one roll that has not been made. Leave this out.', at);
    }
  }
  requireWithin(said(line, TIMES), LIMITS.times, 'times');
  requireWithin(said(line, SAMPLES), LIMITS.samples, 'samples');
  if (scene.rehearsal) scene.warnings.push(...doubtRollers(line, scene));
  return plan;
}

function noOdds({ text, span, main }: Line): Refusal {
  const fix = { title: 'Remove odds', edits: [replacing(span, text.replace(/\bodds(?: of)?\s+/i, ''))] };
  return new Refusal('impossible', 'This line rolls nothing, so it has no odds.', main.span, () => [fix]);
}

function requireWithin(
  given: { readonly number: number; readonly span: Span } | undefined,
  most: number,
  what: string,
): void {
  if (!given) return;
  if (given.number < 1) throw impossible(`Write 1 or more ${what}.`, given.span);
  if (given.number <= most) return;
  const fix = changeTo(given.span, `${most} ${what}`);
  throw new Refusal('limit', `The most is ${most.toLocaleString('en')} ${what}.`, given.span, () => [fix]);
}

/** Rolls a line on the scene, or works out its odds and leaves the scene alone. */
export function* performLine(line: Line<Verb>, scene: Scene, dice: TableDice, seed: string): Work<Outcome> {
  const stage = line.odds ? scene.fork() : scene;
  stage.supposed = line.odds;
  const plan = planLine(line, stage);
  if (!line.odds && plan.run) {
    dice.given.beginLine(line);
    dice.handTo(undefined);
    const outcome = rollPlan(line, plan, dice);
    const unused = dice.given.endLine();
    if (unused.length > 0)
      outcome.report.steps = [...(outcome.report.steps ?? []), ['Not needed', unused.join(', ')]];
    return outcome;
  }
  const inquiry = { firstSeed: (Number.parseInt(seed, 36) % 9e8) + 1, samples: said(line, SAMPLES)?.number };
  return yield* plan.odds?.(inquiry) ?? sampleLine(line, stage, inquiry);
}

export function rollPlan(line: Line, { run }: Plan, dice: TableDice): Outcome {
  if (!run || line.odds) throw impossible('Odds cannot be asked for here.');
  const times = said(line, TIMES)?.number ?? 1;
  if (times === 1) return run(dice);
  const outcomes: Outcome[] = [];
  while (outcomes.length < times && !outcomes.at(-1)?.final) outcomes.push(run(dice));
  return repeated(outcomes, times > MOST_UNFOLDED);
}

function repeated(outcomes: readonly Outcome[], folded: boolean): Outcome {
  const values = outcomes.map(valueWords);
  const value = values.join(values.some((each) => /[,;]/.test(each)) ? ' · ' : ', ');
  // "5, 4" would not tell that the second blow killed.
  const isTold = outcomes.length <= MOST_TOLD && outcomes.some(({ data }) => data?.characters);
  const totals = outcomes.flatMap(({ data }) => data?.total ?? []);
  return {
    report: {
      outcome: isTold ? outcomes.map(({ report }) => report.outcome).join(' · ') : value,
      parts: outcomes.map(({ report }) => report),
      ...(folded && { folded }),
    },
    value,
    data: {
      ...(totals.length > 0 && { totals }),
      results: outcomes.map(({ data, report }) => ({ outcome: report.outcome, ...data })),
    },
  };
}

export function valueWords({ value, report }: Outcome): string {
  return typeof value === 'number' ? figure(value) : (value ?? report.outcome);
}

/** The odds of any line: it is run again and again, each time on a copy of the scene. */
function* sampleLine(line: Line<Verb>, scene: Scene, inquiry: Inquiry): Work<Outcome> {
  const survey = yield* sampleOutcomes(inquiry, (seed) => {
    const dice = new TableDice(new SeededDice(seed));
    const { value, report } = rollPlan({ ...line, odds: false }, planLine(line, scene.fork()), dice);
    return {
      outcome: value ?? report.outcome,
      cost: LINE_COST + 20 * (dice.faces.length + scene.actors.size),
    };
  });
  return surveyOutcome(survey);
}
