import { type Fence, type Fences, findFences, toFence } from './fences.ts';
import { findInlineRolls, type InlineRoll } from './inline-rolls.ts';
import { linesOf, type Markdown, parseMarkdown } from './markdown.ts';
import { findOutline, type Outline } from './tables/find.ts';

/** What Rollbook finds in a stretch of Markdown. */
export interface Contents extends Fences {
  readonly inlineRolls: readonly InlineRoll[];
  readonly outline: Outline;
}

/** A stretch of a page that reads the same on its own, so that a keystroke need not parse the rest. */
export class Section {
  readonly lines: readonly string[];
  /** It ends within a block, so the text after it must be read with it. */
  readonly runsOn: boolean;
  private readonly contents: Contents;
  private placed: { readonly line: number; readonly contents: Contents };

  constructor(text: string) {
    const markdown = parseMarkdown(text);
    this.lines = markdown.lines;
    this.runsOn = runsOn(markdown);
    this.contents = {
      ...findFences(markdown),
      inlineRolls: findInlineRolls(markdown),
      outline: findOutline(markdown),
    };
    this.placed = { line: 0, contents: this.contents };
  }

  /** With every place counted from the top of the page. They are the same objects until the section moves. */
  at(line: number): Contents {
    if (line !== this.placed.line) this.placed = { line, contents: lowered(this.contents, line) };
    return this.placed.contents;
  }
}

/** At the very start of a line, these end every block but a fence or HTML. */
const BREAK = /[\r\n](?=#{1,6} |```roll)/g;
const ENDS_FRONT_MATTER = /^(?:(?:---|\.\.\.)\s*$|```|~~~)/;

/** Each section of a page, and its first line. `read` may give one that it has made before. */
export function* sectionsOf(text: string, read: (text: string) => Section): Generator<[Section, number]> {
  const starts = [0, ...Array.from(text.matchAll(BREAK), ({ index }) => index + 1)];
  for (let [at, line] = [0, 0]; at < starts.length; ) {
    let taken = 1;
    let section = read(text.slice(starts[at], starts[at + 1]));
    // Doubling keeps the work linear where a fence holds many characters.
    while (section.runsOn && at + taken < starts.length) {
      taken *= 2;
      section = read(text.slice(starts[at], starts[at + taken]));
    }
    yield [section, line];
    at += taken;
    line += section.lines.length - 1;
  }
}

function runsOn({ tokens, lines }: Markdown): boolean {
  const [first = '', ...rest] = lines;
  if (first.trimEnd() === '---' && !rest.some((line) => ENDS_FRONT_MATTER.test(line))) return true;
  const last = tokens.findLast(({ nesting }) => nesting === 0);
  if (last?.type === 'fence') return !toFence(last).closed;
  return last?.type === 'html_block' && linesOf(last)[1] >= lines.length - 1;
}

function lowered({ cells, strays, inlineRolls, outline }: Contents, by: number): Contents {
  const place = <T extends { readonly line: number }>(at: T): T => ({ ...at, line: at.line + by });
  const spanned = <T extends { readonly span: { readonly line: number } }>(it: T): T => ({
    ...it,
    span: place(it.span),
  });
  const fence = <T extends Fence>(it: T): T => ({ ...it, start: it.start + by, end: it.end + by });
  return {
    cells: cells.map((cell) => ({ ...fence(cell), results: cell.results.map(fence) })),
    strays: strays.map(fence),
    inlineRolls: inlineRolls.map((roll) => ({
      ...roll,
      start: place(roll.start),
      end: place(roll.end),
      anchors: roll.anchors.map(place),
      slot: { start: place(roll.slot.start), end: place(roll.slot.end) },
    })),
    outline: outline.map((item) =>
      'level' in item
        ? spanned(item)
        : {
            ...spanned(item),
            rows: item.rows.map(spanned),
            ...(item.caption && { caption: spanned(item.caption) }),
          },
    ),
  };
}
