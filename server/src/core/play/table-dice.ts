import type { Dice, Die, Faces, Purpose, Rule } from '../dice/dice.ts';
import type { Rolled } from '../dice/roll.ts';
import type { Fact, Trace } from '../dice/trace.ts';
import { LIMITS } from '../limits.ts';
import { Refusal } from '../problem.ts';
import type { Report, Step, Thrown, Tone } from '../report/report.ts';
import { factStep, rollStep } from '../report/steps.ts';
import type { Actor } from './actor.ts';
import { GivenDice } from './given-dice.ts';

/** The least that a face and a step add to a saved result, in its text and its JSON together. */
const BYTES = { face: 4, step: 100 };

/** The dice on the GM's table: the players' own where they gave any, and each one written down. */
export class TableDice implements Dice, Trace {
  /** Every face since this was last emptied, as it showed. */
  faces: number[] = [];
  private steps: Step[] = [];
  private headlines: string[] = [];
  /** Thrown since the last fact. */
  private thrown: Thrown[] = [];
  private purpose: Purpose | undefined;
  private roller: (purpose?: Purpose) => Actor | undefined = () => undefined;
  private bytes = 0;

  constructor(
    private readonly source: Faces,
    readonly given = new GivenDice([], []),
  ) {}

  /** Says whose dice the next ones are. An opponent rolls only those that are for `opposition`. */
  handTo(actor: Actor | undefined, opponent?: Actor): void {
    this.roller = (purpose) => (purpose === 'opposition' ? opponent : actor);
    this.given.expect([], [actor ?? [], opponent ?? []].flat());
  }

  /** In an attack, each side makes its own rolls. */
  handToBoth(attacker: Actor | undefined, target: Actor): void {
    const { purposes } = target.rules;
    this.roller = (purpose = '') => (purposes.attacker.includes(purpose) ? attacker : target);
    this.given.expect([...purposes.attacker, ...purposes.target], attacker ? [attacker, target] : [target]);
  }

  face(sides: number, lowest?: number): number {
    this.spend(BYTES.face);
    const { purpose } = this;
    // A given die uses up a draw too, so that adding `rolled` to a line leaves its other dice as they were.
    const drawn = this.source.face(sides);
    const face = this.given.take({ sides, lowest, purpose, roller: this.roller(purpose) }) ?? drawn;
    const last = this.thrown.at(-1);
    if (last?.d === sides) last.f.push(face);
    else this.thrown.push({ d: sides, f: [face] });
    this.faces.push(face + (lowest ?? 1) - 1);
    return face;
  }

  roll<T>(die: Die<T>, purpose: Purpose): T {
    this.purpose = purpose;
    const roll = die(this);
    this.purpose = undefined;
    return roll;
  }

  stage<Input, Output>(rule: Rule<Input, Output>, input: Input, trace?: Trace): Output {
    return rule(input, this, trace);
  }

  /** Rolls an expression, which keeps a fuller record of its own. */
  throwFor(label: string, roll: (faces: Faces) => Rolled): Rolled {
    const rolled = roll(this);
    this.thrown = [];
    this.addStep(rollStep(label, rolled));
    return rolled;
  }

  note(fact: Fact): void {
    this.addStep(factStep(fact, this.thrown));
    this.thrown = [];
    if (fact.headline && fact.verdict) this.headlines.push(fact.verdict);
  }

  addStep(step: Step): void {
    this.spend(BYTES.step);
    this.steps.push(step);
  }

  /** The verdicts that were noted for the one-line outcome since this was last called. */
  takeHeadlines(): string[] {
    return this.headlines.splice(0);
  }

  /** A report of the steps since the last one. */
  report(outcome: string, tone?: Tone): Report {
    const { steps } = this;
    this.steps = [];
    this.headlines = [];
    return { outcome, ...(tone && { tone }), ...(steps.length > 0 && { steps }) };
  }

  private spend(bytes: number): void {
    this.bytes += bytes;
    if (this.bytes <= LIMITS.fileBytes) return;
    throw new Refusal(
      'limit',
      'This result would be larger than the 10 MB that a file may be. Roll less at once.',
    );
  }
}
