import { references } from '../dice/expression.ts';
import { digest, SeededDice } from '../dice/seeded.ts';
import { type Problem, Refusal } from '../problem.ts';
import type { Report } from '../report/report.ts';
import { parseScript, type Script } from '../script/parse.ts';
import { changesBetween } from './changes.ts';
import { GivenDice, Question } from './given-dice.ts';
import { performLine, valueWords } from './line.ts';
import { replay } from './replay.ts';
import type { Changes, Result } from './result.ts';
import type { Scene } from './scene.ts';
import type { Scope } from './scope.ts';
import { TableDice } from './table-dice.ts';
import type { LineData } from './verb.ts';
import type { Work } from './work.ts';

export interface LineRun {
  readonly report: Report;
  /** For `roll --format json`. */
  readonly data: LineData & { readonly text: string; readonly dice: readonly number[] };
  /** For a chip. */
  readonly value: string;
}

export interface CellRun {
  readonly lines: readonly LineRun[];
  readonly act: boolean;
  readonly changes?: Changes;
  readonly answers: readonly number[];
  readonly warnings: readonly Problem[];
  /** The state afterwards. The one that the cell was run on is as it was. */
  readonly after: Scene;
}

export interface Failure {
  readonly problems: readonly Problem[];
}

export interface Throws {
  readonly seed: string;
  /** The first faces, in the order in which they are needed. */
  readonly faces?: readonly number[];
  readonly answers?: readonly number[];
}

export interface LinesRequest extends Omit<Throws, 'answers'> {
  readonly text: string;
  readonly results?: readonly Result[];
}

/** Runs lines as the next cell of an adventure with these results, and keeps nothing. */
export function* runLines(
  { text, results = [], seed, faces }: LinesRequest,
  scope: Scope,
): Work<CellRun | Failure> {
  const { state } = replay(results, scope);
  return yield* runScript(parseScript(text), state, { seed: digest(seed, nextPlace(results)), faces });
}

export function nextPlace(results: readonly Result[]): number {
  return results.reduce((last, { place }) => Math.max(last, place), 0) + 1;
}

export function* runScript(script: Script, before: Scene, throws: Throws): Work<CellRun | Failure> {
  if (script.problems.length > 0) return { problems: script.problems };
  const answers = [...(throws.answers ?? [])];
  for (;;) {
    try {
      return yield* attempt(script, before, { ...throws, answers });
    } catch (error) {
      if (!(error instanceof Question)) throw error;
      answers.push((yield { prompt: error.prompt, sides: error.sides }) ?? Number.NaN);
    }
  }
}

function* attempt(
  script: Script,
  before: Scene,
  { seed, faces = [], answers = [] }: Throws,
): Work<CellRun | Failure> {
  const after = before.fork();
  after.read = new Set();
  after.warnings = [];
  const dice = new TableDice(new SeededDice(seed), new GivenDice(faces, answers));
  const lines: LineRun[] = [];
  for (const [index, line] of script.lines.entries()) {
    try {
      const outcome = yield* performLine(line, after, dice, digest(seed, index));
      const { report, data } = outcome;
      if (index === script.lines.length - 1) dice.given.endCell();
      lines.push({
        report: { line: line.text, ...report },
        data: { text: line.text, dice: dice.faces.splice(0), outcome: report.outcome, ...data },
        value: valueWords(outcome),
      });
    } catch (error) {
      if (error instanceof Refusal) return { problems: [error.toProblem(line.span)] };
      throw error;
    }
  }
  const changes = changesBetween(before, after);
  const changedState = Object.keys(changes ?? {}).some((part) => part !== 'tested');
  return { lines, act: changedState || isAct(script), changes, answers, warnings: after.warnings, after };
}

/** Whether running it is an act of play, whatever the dice do. A table may turn out to be one too. */
export function isAct({ lines }: Script): boolean {
  return lines.some(({ odds, main }) => main.form.act && !odds);
}

/** False where the lines are only dice and named values, so that no campaign need be read. */
export function needsScope({ lines }: Script): boolean {
  return lines.some(({ main: { slots } }) => {
    const dice = slots.value ? slots.amount : slots.roll;
    return !dice || references(dice).some(({ owner }) => owner);
  });
}
