import { type Fence, ROLL } from '../../core/adventure/fences.ts';
import type { InlineRoll } from '../../core/adventure/inline-rolls.ts';
import { PROSE } from '../../core/adventure/notebook.ts';
import { looksSaved, type Reading, readResult } from '../../core/adventure/saved-result.ts';
import { type Contents, Section, sectionsOf } from '../../core/adventure/sections.ts';
import type { Outline } from '../../core/adventure/tables/find.ts';
import { withoutMark } from '../../core/edits.ts';
import type { Game } from '../../core/game.ts';
import { findGame } from '../../core/games.ts';
import type { Problem } from '../../core/problem.ts';
import { parseScript, type Script } from '../../core/script/parse.ts';
import { splitSheets } from '../../core/sheet/blocks.ts';
import type { Span } from '../../core/text.ts';
import { FenceOrigin, InlineOrigin, LowerOrigin, type Origin, WHOLE } from './origin.ts';
import { Recent, RecentSheets } from './recent.ts';
import type { SheetBlock } from './sheet-block.ts';

/** What one editor shows: a whole file, or one cell of a notebook. */
export interface Text {
  readonly uri: string;
  readonly language: string;
  readonly text: string;
  readonly version?: number;
  /** Of a cell: the text inside each of its `result` fences. */
  readonly results?: readonly string[];
  /** Why the file was not read. */
  readonly fault?: Problem;
}

interface Embedded {
  readonly part: Part;
  readonly text: string;
  /** Leads from places in `text` to places in the part, and back. */
  readonly origin: Origin;
}

/** One character. */
export interface SheetSnippet extends Embedded {
  readonly kind: 'sheet';
  readonly block: SheetBlock;
}

/** A roll cell, fence or file, or an inline roll. */
export interface RollSnippet extends Embedded {
  readonly kind: 'roll';
  readonly script: Script;
  readonly saved: readonly Saved[];
  readonly inline?: InlineRoll;
}

export type Snippet = SheetSnippet | RollSnippet;

export interface Saved {
  readonly reading: Reading;
  /** In the part: the line that opens its fence, or the first line of its cell. */
  readonly span: Span;
  /** Absent in a notebook, where a result is an output. */
  readonly fence?: Fence;
}

class Memory {
  readonly sections = new Recent<Section>();
  readonly scripts = new Recent<Script>();
  readonly readings = new Recent<Reading>();
  readonly sheets = new RecentSheets();

  turn(): void {
    for (const recent of [this.sections, this.scripts, this.readings, this.sheets]) recent.turn();
  }
}

/** A text and the sheets, rolls and tables in it. What its previous version also held is not parsed again. */
export class Part {
  readonly sheets: SheetSnippet[] = [];
  /** In the order of the page. */
  readonly rolls: RollSnippet[] = [];
  /** Saved results that are under no cell. */
  readonly strays: Saved[] = [];
  readonly outline: Outline = [];

  constructor(
    readonly source: Text,
    readonly memory = new Memory(),
  ) {
    memory.turn();
    const text = withoutMark(source.text);
    if (source.language === PROSE) this.outline = this.readMarkdown(text);
    else this.readCode(source.language, text, WHOLE, this.outputs(text));
  }

  private readMarkdown(text: string): Outline {
    const outline: Outline[number][] = [];
    const read = (part: string): Section => this.memory.sections.get(part, readSection);
    for (const [section, top] of sectionsOf(text, read)) {
      const contents = section.at(top);
      this.readContents(contents, section.lines, top);
      for (const item of contents.outline) outline.push(item);
    }
    return outline;
  }

  /** `lines` start at the line `top` of the page. */
  private readContents(
    { cells, strays, inlineRolls }: Contents,
    lines: readonly string[],
    top: number,
  ): void {
    const saved = (fence: Fence): Saved => ({
      reading: this.memory.readings.get(fence.text, readResult),
      span: { line: fence.start, start: 0, end: lines[fence.start - top]?.length ?? 0 },
      fence,
    });
    const first = this.rolls.length;
    for (const cell of cells)
      this.readCode(cell.language, cell.text, new FenceOrigin(cell, lines, top), cell.results.map(saved));
    for (const inline of inlineRolls) this.addRoll(inline.text, new InlineOrigin(inline), [], inline);
    for (const stray of strays) if (looksSaved(stray.text)) this.strays.push(saved(stray));
    if (cells.length === 0 || inlineRolls.length === 0) return;
    for (const roll of this.rolls.splice(first).sort((a, b) => firstLine(a) - firstLine(b)))
      this.rolls.push(roll);
  }

  private outputs(text: string): Saved[] {
    const span = { line: 0, start: 0, end: text.search(/[\r\n]|$/) };
    return (this.source.results ?? []).map((each) => ({
      reading: this.memory.readings.get(each, readResult),
      span,
    }));
  }

  private readCode(language: string, text: string, origin: Origin, saved: readonly Saved[]): void {
    const game = findGame(language);
    if (game) this.addSheets(game, text, origin);
    if (language === ROLL) this.addRoll(text, origin, saved);
  }

  private addRoll(text: string, origin: Origin, saved: readonly Saved[], inline?: InlineRoll): void {
    const script = this.memory.scripts.get(text, parseScript);
    this.rolls.push({ kind: 'roll', part: this, text, origin, script, saved, inline });
  }

  private addSheets(game: Game, all: string, origin: Origin): void {
    const blocks = splitSheets(all);
    // A blank text is still a place to start typing a character.
    for (const lines of blocks.length > 0 ? blocks : [{ line: 0, text: all }]) {
      const { text } = lines;
      const block = this.memory.sheets.get(text, game);
      this.sheets.push({ kind: 'sheet', part: this, text, origin: new LowerOrigin(origin, lines), block });
    }
  }
}

export function firstLine({ origin }: Snippet): number {
  return origin.outward({ line: 0, character: 0 }).line;
}

function readSection(text: string): Section {
  return new Section(text);
}
