import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import type { Problem } from '../../../server/src/core/problem.ts';
import type { RipCharacter } from '../../../server/src/core/rip/character.ts';
import { ripSheets } from '../../../server/src/core/rip/sheet/rules.ts';
import { parseSettings } from '../../../server/src/core/settings.ts';
import { readSheets } from '../../../server/src/core/sheet/read.ts';
import type { Review } from '../../../server/src/core/sheet/review.ts';
import type { SheetRules } from '../../../server/src/core/sheet/rules.ts';
import type { StreedCharacter } from '../../../server/src/core/streed/character.ts';
import { streedSheets } from '../../../server/src/core/streed/sheet/rules.ts';
import { type Edit, type Position, splitLines } from '../../../server/src/core/text.ts';

export function fixture(name: string): string {
  return readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), 'utf8');
}

/** Reads texts by one game's rules and one campaign's settings. */
export class Reader<C> {
  readonly settings;

  constructor(
    readonly rules: SheetRules,
    settings: object = {},
  ) {
    const parsed = parseSettings(JSON.stringify({ [rules.game]: settings }));
    expect(parsed.problems).toEqual([]);
    this.settings = parsed.settings;
  }

  with(settings: object): Reader<C> {
    return new Reader(this.rules, settings);
  }

  all(text: string): { line: number; review: Review }[] {
    return readSheets(text, this.rules, this.settings);
  }

  last(text: string): Review {
    const last = this.all(text).at(-1);
    if (!last) throw new Error('The text has no sheet.');
    return last.review;
  }

  character(text: string): C {
    return this.last(text).character as C;
  }

  /** The text with each problem marked in it as `«words|code»`. Points left to spend are not marked. */
  marked(text: string): string {
    const edits = this.all(text).flatMap(({ line, review }) =>
      faultsOf(review).flatMap(({ code, span }) => [
        insertion({ line: line + span.line, character: span.start }, '«'),
        insertion({ line: line + span.line, character: span.end }, `|${code}»`),
      ]),
    );
    return applied(text, edits);
  }

  /** The text has just the problems that are marked in it. */
  check(marked: string): void {
    expect(this.marked(marked.replace(/«|\|[a-z-]+»/g, ''))).toBe(marked);
  }
}

export const rip = new Reader<RipCharacter>(ripSheets);
export const streed = new Reader<StreedCharacter>(streedSheets);

export function faultsOf({ problems }: Review): Problem[] {
  return problems.filter(({ code }) => code !== 'unspent');
}

function insertion(at: Position, text: string): Edit {
  return { start: at, end: at, text };
}

/** As an editor applies them: it refuses edits that overlap or lie outside the text. */
export function applied(text: string, edits: readonly Edit[]): string {
  const lines = splitLines(text);
  const starts = [0, ...Array.from(text.matchAll(/\r\n?|\n/g), ({ 0: end, index }) => index + end.length)];
  const offset = ({ line, character }: Position): number => {
    if (!(character >= 0 && character <= (lines[line]?.length ?? -1)))
      throw new Error(`${line}:${character} is outside the text.`);
    return (starts[line] ?? 0) + character;
  };
  let result = '';
  let at = 0;
  for (const edit of edits.toSorted((a, b) => offset(a.start) - offset(b.start))) {
    if (offset(edit.start) < at || offset(edit.end) < offset(edit.start)) throw new Error('Edits overlap.');
    result += text.slice(at, offset(edit.start)) + edit.text;
    at = offset(edit.end);
  }
  return result + text.slice(at);
}

/** Takes the cursor, `‸`, out of a text. */
export function cursorIn(marked: string): [string, Position] {
  const before = splitLines(marked.slice(0, marked.indexOf('‸')));
  return [marked.replace('‸', ''), { line: before.length - 1, character: before.at(-1)?.length ?? 0 }];
}

/** All that a text means, and nothing of where it says it. */
export function meaning(reader: Reader<unknown>, text: string): unknown {
  return reader.all(text).map(({ review: { character, points, problems } }) => ({
    character: { ...character, campaignSkills: undefined },
    points,
    problems: problems.map(({ code, severity }) => `${severity} ${code}`).sort(),
  }));
}
