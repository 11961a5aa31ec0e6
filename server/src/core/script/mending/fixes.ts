import { applyEdits, sharedEnds } from '../../edits.ts';
import { checkLine } from '../../play/check.ts';
import type { Scene } from '../../play/scene.ts';
import type { Fix, Problem } from '../../problem.ts';
import { replacing, splitLines } from '../../text.ts';
import { wordsOf } from '../comments.ts';
import { distinct, insertions, labelled, otherOptions, rewordings, type Slip } from './guesses.ts';

const LONGEST_LINE = 200;
const MOST_SUGGESTED = 10;
const MOST_GUESSES = 6;
/** Of first guesses, how many are tried with a second. */
const MOST_FOLLOWED = 20;

/** Each problem of a script, with only such fixes as remove it. The scene is a rehearsal. */
export function withFixes(script: string, problems: readonly Problem[], scene: () => Scene): Problem[] {
  const lines = problems.length > 0 ? splitLines(script) : [];
  return problems.map((problem) => ({
    ...problem,
    fixes: () => new Mending(lines[problem.span.line] ?? '', problem, scene()).fixes(),
  }));
}

/** Where no editor offers fixes, the message tells the line that was probably meant. */
export function withSuggestions(script: string, problems: readonly Problem[], scene: Scene): Problem[] {
  const lines = splitLines(script);
  return problems.map((problem, at) => {
    if (at >= MOST_SUGGESTED || problem.message.includes('Did you mean')) return problem;
    const meant = new Mending(lines[problem.span.line] ?? '', problem, scene).evident();
    return meant && !problem.message.includes(meant)
      ? { ...problem, message: `${problem.message} Did you mean \`${meant}\`?` }
      : problem;
  });
}

/** Guesses are cheap and often wrong, so each is read and checked as if the GM had typed it. */
class Mending {
  private readonly slip: Slip;
  /** Where the slip's text starts on its line. */
  private readonly start: number;

  constructor(
    private readonly typed: string,
    private readonly problem: Problem,
    private readonly scene: Scene,
  ) {
    const { span } = problem;
    const { start, end } = wordsOf(typed);
    this.start = start;
    this.slip = { text: typed.slice(start, end), at: { start: span.start - start, end: span.end - start } };
  }

  /** Those that put the whole line right; failing that, those that remove this problem. */
  fixes(): Fix[] {
    const own = (this.problem.fixes?.() ?? []).map((fix) => ({ fix, line: this.lineAfter(fix) }));
    const whole = own.filter(({ line }) => this.isRight(line)).map(({ fix }) => fix);
    if (whole.length > 0 && !this.mayRunOn) return whole;
    const guessed = this.guesses().slice(0, MOST_GUESSES);
    if (guessed.length > 0) return guessed.map((text) => this.fixTo(text));
    return whole.length > 0
      ? whole
      : own.filter(({ line }) => this.isRidOfProblem(line)).map(({ fix }) => fix);
  }

  /** What only the state of play refuses is no slip of the hand. */
  evident(): string | undefined {
    const [only, other] = this.isRidOfProblem(this.slip.text) ? [] : this.fixes();
    return only && !other ? this.lineAfter(only).slice(this.start).trim() : undefined;
  }

  /** In `with sword parry`, putting a known name in place of the unknown would lose the parry. */
  private get mayRunOn(): boolean {
    const { text, at } = this.slip;
    return this.problem.code === 'unknown-name' && text.slice(at.start, at.end).includes(' ');
  }

  /** The first kind of guess that does any good, from the surest to the boldest. */
  private guesses(): string[] {
    const { slip, problem } = this;
    const { grammar } = this.scene;
    if (slip.text.length > LONGEST_LINE) return [];
    const { vocabulary } = grammar;
    const [line] = grammar.parse(slip.text).lines;
    const reworded = rewordings(slip.text, vocabulary);
    const kinds = [
      () => reworded,
      () => (line && problem.code === 'impossible' ? otherOptions(slip, line) : insertions(slip)),
      () => reworded.slice(0, MOST_FOLLOWED).flatMap((text) => rewordings(text, vocabulary)),
      () => labelled(slip),
    ];
    for (const guess of kinds) {
      const right = [...new Set(guess())].filter((text) => this.isRight(text));
      if (right.length > 0) return distinct(right, grammar);
    }
    const readable = line ? [] : reworded.filter((text) => this.readsAsSentence(text));
    return distinct(readable, grammar);
  }

  private isRight(text: string): boolean {
    return this.problemsOf(text).length === 0;
  }

  /** Nearly any words read as a plain roll of one long name. */
  private readsAsSentence(text: string): boolean {
    const [line] = this.scene.grammar.parse(text).lines;
    return line !== undefined && line.main.slots.roll?.kind !== 'reference';
  }

  private problemsOf(text: string): Problem[] {
    const { lines, problems } = this.scene.grammar.parse(text);
    return [...problems, ...lines.flatMap((line) => checkLine(line, this.scene))];
  }

  /** It may leave another problem, and what cannot be read must be in a later option. */
  private isRidOfProblem(text: string): boolean {
    const { message, span } = this.problem;
    const isLeft = this.problemsOf(text).some((left) => left.message === message);
    const [unread] = this.scene.grammar.parse(text).problems;
    return !isLeft && (!unread || text.slice(span.end, unread.span.start).includes(','));
  }

  private lineAfter({ edits }: Fix): string {
    const onItsOwn = edits.map(({ start, end, text }) =>
      replacing({ line: 0, start: start.character, end: end.character }, text),
    );
    return applyEdits(this.typed, onItsOwn);
  }

  /** It changes only the words that differ. */
  private fixTo(meant: string): Fix {
    const [before, after] = [[...this.slip.text], [...meant]];
    const { head, tail } = sharedEnds(before, after);
    const upTo = (count: number): number => this.start + before.slice(0, count).join('').length;
    const span = { line: this.problem.span.line, start: upTo(head), end: upTo(before.length - tail) };
    return {
      title: `Change to ${meant}`,
      edits: [replacing(span, after.slice(head, after.length - tail).join(''))],
    };
  }
}
