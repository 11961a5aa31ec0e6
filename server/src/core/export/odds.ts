import { fold } from '../names.ts';
import { ROLLING_OPTIONS, SAMPLES } from '../play/options.ts';
import { type CellRun, runScript } from '../play/run.ts';
import { Scene } from '../play/scene.ts';
import type { Scope } from '../play/scope.ts';
import type { Work } from '../play/work.ts';
import type { Report } from '../report/report.ts';
import type { Script } from '../script/parse.ts';

type Line = Script['lines'][number];

export interface Odds {
  readonly report: Report;
  /** In a word or a few, to stand in a sentence. */
  readonly brief: string;
}

/** Always the same, so that an adventure that has not changed gives the same page. */
const SEED = 'export';
const MOST_REMEMBERED = 50;

/**
 * Reads an adventure from the top and tells each line's odds for the sheets as they are written.
 * A line has none if they hang on dice that only the evening will roll.
 */
export class Forecast {
  private scene: Scene;
  private readonly known = new Map<string, Odds | undefined>();
  /** Folded: named values, and foes of whom some number has entered. */
  private readonly leftToChance = { values: new Set<string>(), foes: new Set<string>() };

  constructor(scope: Scope) {
    this.scene = new Scene(scope);
  }

  *of(line: Line): Work<Odds | undefined> {
    if (!line.odds && line.main.form.kind === 'staging') return yield* this.setStage(line);
    if (!isWorthTelling(line)) return undefined;
    if (!this.known.has(line.text)) this.known.set(line.text, yield* this.workOut(line));
    return this.known.get(line.text);
  }

  private *workOut(line: Line): Work<Odds | undefined> {
    const options = line.options.filter(({ form }) => form === SAMPLES || !ROLLING_OPTIONS.includes(form));
    const run = yield* this.run({ ...line, odds: true, options });
    const told = run?.lines[0];
    if (!told || this.hangsOnChance(line, run)) return undefined;
    const isTest = told.data.odds?.outcomes?.success !== undefined;
    return { report: told.report, brief: isTest ? told.value : told.report.outcome };
  }

  private *setStage(line: Line): Work<undefined> {
    const run = yield* this.run({ ...line, options: [] });
    if (!run) return;
    this.scene = run.after;
    this.known.clear();
    forgetOldFoes(this.scene);
    const { value, who = [] } = line.main.slots;
    const { values, foes } = this.leftToChance;
    const byChance = this.hangsOnChance(line, run) || run.lines.some(({ data }) => data.dice.length > 0);
    if (value && byChance) values.add(fold(value.text));
    else if (value) values.delete(fold(value.text));
    if (byChance) for (const { name } of who) foes.add(fold(name.text));
    const endsFight = !value && who.length === 0;
    if (endsFight) foes.clear();
  }

  private hangsOnChance({ main: { slots } }: Line, { after }: CellRun): boolean {
    const { who = [], foes = [] } = slots;
    return (
      [...after.read].some((name) => this.leftToChance.values.has(fold(name))) ||
      [...who, ...foes].some(({ name, count }) => !count && this.leftToChance.foes.has(fold(name.text)))
    );
  }

  private *run(line: Line): Work<CellRun | undefined> {
    const run = yield* runScript({ lines: [line], problems: [], marks: [] }, this.scene, { seed: SEED });
    return 'problems' in run ? undefined : run;
  }
}

/** Tests, attacks, traps and fights. Nobody needs the mean of a table, or of a purse of coins. */
function isWorthTelling({ odds, main: { form, slots } }: Line): boolean {
  if (odds) return true;
  if (slots.roll) return slots.roll.kind === 'comparison';
  return form.kind === 'risk';
}

/** Each line copies the scene, so it must not grow with the adventure. */
function forgetOldFoes({ actors }: Scene): void {
  for (const [key, { present }] of actors) if (!present && actors.size > MOST_REMEMBERED) actors.delete(key);
}
