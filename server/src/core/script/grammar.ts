import { FUNCTIONS } from '../dice/arithmetic.ts';
import { addTo } from '../lists.ts';
import { type Problem, Refusal } from '../problem.ts';
import { splitLines } from '../text.ts';
import { TIME_UNITS } from '../units.ts';
import { doubtPlainRoll, wordsOf } from './comments.ts';
import { Cursor } from './cursor.ts';
import { matchSentence } from './match.ts';
import { mistypedVerb, NO_VERB } from './misspelling.ts';
import { anyOf, fixedWordsOf, keywordsOf, piecesOf } from './pattern.ts';
import {
  type Beginning,
  isGroupWord,
  type Line,
  type Mark,
  type Script,
  type Sentence,
  type Wanted,
} from './syntax.ts';

const WORDS = /"[^"]*"|“[^“”]*”|[^\s,:"“”+]+/g;
const LABEL = /((?:"[^"]*"|“[^“”]*”|[^:"“])+):/y;
const ONLY_ODDS = /odds(?:\s+of)?\s*:/iy;
const ODDS = /odds(?:\s+of)?(?=\s|$)/iy;

/** How often `spell` writes a name into its trial lines. */
const PLACES_TRIED = 7;

interface Attempt<S extends Sentence> {
  readonly cursor: Cursor;
  readonly line?: Line<S>;
}

/** Parses roll lines made of the given sentences. It never fails: a line gives either itself or a problem. */
export class Grammar<S extends Sentence> {
  /** Sentences that begin with their keyword, and those that have a subject before it. */
  private readonly commands = new Map<string, S[]>();
  private readonly statements = new Map<string, S[]>();

  /** `plain` is what a line without a keyword is read as. */
  constructor(
    readonly sentences: readonly S[],
    readonly plain: S,
  ) {
    for (const sentence of sentences) {
      const [first] = piecesOf(sentence);
      const index = first && 'words' in first ? this.commands : this.statements;
      for (const keyword of keywordsOf(sentence)) addTo(index, keyword, sentence);
    }
  }

  parse(text: string): Script<S> {
    const lines: Line<S>[] = [];
    const problems: Problem[] = [];
    const marks: Mark[] = [];
    for (const [index, source] of splitLines(text).entries()) {
      const { start, end } = wordsOf(source);
      if (start === end) continue;
      const { cursor, line } = this.parseLine(source.slice(0, end), index, start);
      for (const mark of cursor.marks) marks.push(mark);
      const doubt = line?.main.form === this.plain ? doubtPlainRoll(line, source) : undefined;
      if (line) lines.push(doubt ? { ...line, doubt } : line);
      else if (cursor.failure) problems.push(cursor.failure);
    }
    return { lines, problems, marks };
  }

  /** Every way to read a line that is still being typed, with a label and without. */
  beginnings(source: string): Beginning<S>[] {
    const unlabelled = new Cursor(source, 0, wordsOf(source).start);
    const labelled = unlabelled.fork();
    return [unlabelled, ...(labelled.take(LABEL) ? [labelled] : [])].flatMap((before) => {
      const odds = before.take(ODDS) !== undefined;
      return this.prospects(before).map((sentence) => {
        const wanted: Wanted[] = [];
        const cursor = new Cursor(source, 0, before.at, wanted);
        const whole = matchSentence(cursor, sentence) !== undefined;
        return { sentence, odds, marks: cursor.marks, wanted, whole };
      });
    });
  }

  get keywords(): string[] {
    return [...this.commands.keys(), ...this.statements.keys()];
  }

  /** Every word that is no name. */
  get vocabulary(): string[] {
    const forms = new Set([this.plain, ...this.sentences].flatMap((each) => [each, ...(each.options ?? [])]));
    const ofDice = ['count', ...Object.keys(FUNCTIONS)];
    return [...new Set(['odds', ...[...forms].flatMap(fixedWordsOf), ...TIME_UNITS.keys(), ...ofDice])];
  }

  /** A name as a line must spell it: in quotes, if it would be misread in any place without them. */
  spell(name: string): string {
    const trial = [`${name} attacks ${name} with ${name}`, `fight ${name}, ${name} vs ${name}, ${name}`];
    const read = this.parse(trial.join('\n')).lines.flatMap(({ main: { slots }, options }) => [
      ...[slots.actor, slots.target, ...(slots.who ?? []), ...(slots.foes ?? [])].map(
        (mention) => mention?.name,
      ),
      ...options.map((option) => option.slots.weapon),
    ]);
    const readsBack = read.filter((each) => each?.text === name).length === PLACES_TRIED;
    return readsBack && !isGroupWord(name) ? name : `"${name}"`;
  }

  /** A colon ends a label, unless the line reads as a whole without one, as `table Room 1: Loot` does. */
  private parseLine(source: string, index: number, start: number): Attempt<S> {
    const begin = (): Cursor => new Cursor(source.replace(/(?<=[^\s.])\.$/, ''), index, start);
    const whole = { text: source.slice(start), span: { line: index, start, end: source.length } };
    const unlabelled = this.parseSentence(begin(), whole);
    const cursor = begin();
    // `odds Hit: …` asks for odds, and must not roll. `Odds: …` is only a label.
    const odds = !cursor.peek(ONLY_ODDS) && takeOdds(cursor);
    const from = cursor.at;
    const label = unlabelled.line ? undefined : cursor.take(LABEL)?.[1];
    if (label === undefined) return unlabelled;
    cursor.mark('label', { line: index, start: from, end: from + label.length + 1 });
    return this.parseSentence(cursor, { ...whole, label: label.trim() }, odds);
  }

  private parseSentence(
    before: Cursor,
    whole: Pick<Line, 'text' | 'span' | 'label'>,
    asked = false,
  ): Attempt<S> {
    const odds = takeOdds(before) || asked;
    let furthest: Cursor | undefined;
    const failed: Cursor[] = [];
    for (const sentence of this.candidates(before)) {
      const cursor = before.fork();
      cursor.marks.push(...before.marks);
      const match = matchSentence(cursor, sentence);
      if (match) return { cursor, line: { ...whole, odds, ...match } };
      if (!furthest || tellsMore(cursor, furthest)) furthest = cursor;
      failed.push(cursor);
    }
    if (!furthest) return { cursor: before };
    listAlternatives(furthest, failed);
    this.blameVerb(furthest);
    return { cursor: furthest };
  }

  /** Without its verb, `Brad atacks Orc, parry` is read as a value, and would fail only at its option. */
  private blameVerb(cursor: Cursor): void {
    const roll = cursor.marks.find(({ form }) => form === this.plain)?.slots?.roll;
    if (roll?.kind !== 'reference' || roll.owner || !roll.name.text.includes(' ')) return;
    const { text, span } = roll.name;
    const message = `\`${text}\` is not understood. ${NO_VERB}`;
    const refusal = mistypedVerb(roll.name, this.keywords) ?? new Refusal('syntax', message);
    cursor.failure = refusal.toProblem(span);
  }

  /** Until a line holds a keyword, it can become anything. */
  private prospects(cursor: Cursor): S[] {
    const candidates = this.candidates(cursor);
    if (candidates.includes(this.plain)) return [...this.sentences, this.plain];
    // `party` starts `party is`, and any line about the party too.
    return isGroupWord(cursor.text.slice(cursor.at)) ? [...this.sentences] : candidates;
  }

  /** The sentences whose keywords the line holds, from left to right. A name runs over one only if it is capitalized. */
  private candidates(cursor: Cursor): S[] {
    const [opening = '', ...rest] = cursor.text.slice(cursor.at).match(WORDS) ?? [];
    const first = opening.toLowerCase();
    const verb = rest.findIndex((word) => this.statements.has(word));
    const words = (verb < 0 ? rest : rest.slice(0, verb + 1)).map((word) => word.toLowerCase());
    const statements = [...new Set(words)].flatMap((word) => this.statements.get(word) ?? []);
    const found = [...(this.commands.get(first) ?? []), ...statements];
    if (found.length > 0) return found;
    return this.statements.get(first) ?? [this.plain];
  }
}

function takeOdds(cursor: Cursor): boolean {
  const start = cursor.at;
  if (!cursor.take(ODDS)) return false;
  cursor.mark('keyword', cursor.spanFrom(start));
  return true;
}

/** Where several sentences fail at one place, each for want of its own word, the message names them all. */
function listAlternatives(furthest: Cursor, failed: readonly Cursor[]): void {
  const rivals = failed.filter((cursor) => failsAt(cursor) === failsAt(furthest));
  const words = [...new Set(rivals.flatMap(({ missing }) => missing ?? []))];
  if (!furthest.failure || !furthest.missing || words.length < 2) return;
  furthest.failure = { ...furthest.failure, message: `Write ${anyOf(words)} here.` };
}

/** After `Orc is`, a condition is more likely to be wanted than the `no` of `no longer`. */
function tellsMore(cursor: Cursor, rival: Cursor): boolean {
  const lead = failsAt(cursor) - failsAt(rival);
  return lead > 0 || (lead === 0 && rival.missing !== undefined && cursor.missing === undefined);
}

function failsAt({ failure }: Cursor): number {
  return failure?.span.start ?? 0;
}
