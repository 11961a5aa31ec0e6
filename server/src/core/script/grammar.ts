import type { Problem } from '../problem.ts';
import { splitLines } from '../text.ts';
import { wordsOf } from './comments.ts';
import { Cursor } from './cursor.ts';
import { matchSentence } from './match.ts';
import { keywordsOf, piecesOf } from './pattern.ts';
import { GROUPS, type Line, type Mark, type Script, type Sentence } from './syntax.ts';

const WORDS = /"[^"]*"|“[^”]*”|[^\s,:"“”+]+/g;
const LABEL = /((?:"[^"]*"|“[^”]*”|[^:"“])+):/y;
const ODDS = /odds(?:\s+of)?(?=\s|$)/iy;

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
      for (const keyword of keywordsOf(sentence))
        index.set(keyword, [...(index.get(keyword) ?? []), sentence]);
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
      if (line) lines.push(line);
      else if (cursor.failure) problems.push(cursor.failure);
    }
    return { lines, problems, marks };
  }

  get keywords(): string[] {
    return [...this.commands.keys(), ...this.statements.keys()];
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
    const isGroup = GROUPS.some((word) => word === name.toLowerCase());
    return !isGroup && read.filter((each) => each?.text === name).length === 7 ? name : `"${name}"`;
  }

  /** A colon ends a label, unless the line reads as a whole without one, as `table Room 1: Loot` does. */
  private parseLine(source: string, index: number, start: number): Attempt<S> {
    const begin = (): Cursor => new Cursor(source.replace(/(?<=[^\s.])\.$/, ''), index, start);
    const whole = { text: source.slice(start), span: { line: index, start, end: source.length } };
    const unlabelled = this.parseSentence(begin(), whole);
    const cursor = begin();
    const label = unlabelled.line ? undefined : cursor.take(LABEL)?.[1];
    if (label === undefined) return unlabelled;
    cursor.mark('label', { line: index, start, end: start + label.length + 1 });
    return this.parseSentence(cursor, { ...whole, label: label.trim() });
  }

  private parseSentence(before: Cursor, whole: Pick<Line, 'text' | 'span' | 'label'>): Attempt<S> {
    const start = before.at;
    const odds = before.take(ODDS) !== undefined;
    if (odds) before.mark('keyword', before.spanFrom(start));

    let furthest: Cursor | undefined;
    for (const sentence of this.candidates(before)) {
      const cursor = before.fork();
      cursor.marks.push(...before.marks);
      const match = matchSentence(cursor, sentence);
      if (match) return { cursor, line: { ...whole, odds, ...match } };
      if (!furthest || failsAt(cursor) > failsAt(furthest)) furthest = cursor;
    }
    return { cursor: furthest ?? before };
  }

  /** The sentences whose keywords the line holds, from left to right. */
  private candidates(cursor: Cursor): S[] {
    const [first = '', ...rest] = cursor.text.slice(cursor.at).toLowerCase().match(WORDS) ?? [];
    const statements = [...new Set(rest)].flatMap((word) => this.statements.get(word) ?? []);
    const found = [...(this.commands.get(first) ?? []), ...statements];
    if (found.length > 0) return found;
    return this.statements.get(first) ?? [this.plain];
  }
}

function failsAt({ failure }: Cursor): number {
  return failure?.span.start ?? 0;
}
