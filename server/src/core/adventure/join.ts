import { BYTE_ORDER_MARK, endedLines, joinLines, withoutLineEnd } from '../edits.ts';
import { splitLines } from '../text.ts';
import { ROLL } from './fences.ts';
import { isBlank, parseMarkdown } from './markdown.ts';
import { type Cell, type Layout, type Notebook, PROSE, type Source } from './notebook.ts';
import { cellExtents, type Extent } from './split.ts';
import { closerFor } from './unclosed.ts';
import { writeCell } from './write-cell.ts';

export interface Joined {
  readonly text: string;
  /** For each roll cell, which of the text's it is. A `roll` fence typed into prose counts too. */
  readonly rollNumbers: ReadonlyMap<Cell, number>;
}

interface Draft {
  readonly text: string;
  /** The first line of each cell. */
  readonly starts: readonly number[];
}

const NEW_FILE: Layout = { byteOrderMark: false, lineEnd: '\n', finalLineEnd: true, lead: '', trail: '' };
const MOST_DRAFTS = 8;

/**
 * What a line of Markdown means depends on the lines above it, so the bytes of a moved cell may no
 * longer read as that cell. Each draft is read back, and a cell that did not survive is written
 * afresh, along with the prose above it.
 */
export function joinCells({ cells: all, layout = NEW_FILE }: Notebook): Joined {
  const cells = all.filter(({ language, text }) => language !== PROSE || !splitLines(text).every(isEmpty));
  const afresh = cells.map(() => false);
  for (let drafts = 1; ; drafts++) {
    const { text, starts } = draft(cells, layout, afresh);
    const found = new Map(cellExtents(parseMarkdown(text)).map((extent) => [extent.start, extent]));
    const lost = cells.findIndex((cell, at) => !survives(cell, found.get(starts[at] ?? 0), afresh[at]));
    if (lost < 0 || afresh.every(Boolean)) return { text, rollNumbers: numberRolls(cells, starts, found) };
    const above = cells.findLastIndex(({ language }, at) => at < lost && language !== PROSE);
    if (afresh[lost] || drafts >= MOST_DRAFTS) afresh.fill(true);
    else afresh.fill(true, above + 1, lost + 1);
  }
}

function draft(cells: readonly Cell[], layout: Layout, afresh: readonly boolean[]): Draft {
  const { lineEnd } = layout;
  const starts: number[] = [];
  const pieces = [layout.lead];
  let line = endedLines(layout.lead).length;
  let prose = '';
  cells.forEach((cell, at) => {
    const source = afresh[at] && cell.language !== PROSE ? undefined : sourceOf(cell);
    const gap = gapBetween(cells[at - 1], cell, lineEnd, afresh[at] || afresh[at - 1]);
    let piece = gap + writeCell(cell, source, lineEnd);
    if (afresh[at] && cell.language === PROSE && at < cells.length - 1)
      piece += closerFor(prose + piece, lineEnd);
    prose = cell.language === PROSE ? prose + piece : '';
    starts.push(line + endedLines(gap).length + blankLinesBefore(cell));
    line += endedLines(piece).length;
    pieces.push(piece);
  });
  const text = joinLines([...pieces, layout.trail]);
  const mark = layout.byteOrderMark ? BYTE_ORDER_MARK : '';
  return { text: mark + (layout.finalLineEnd ? text : withoutLineEnd(text)), starts };
}

/** A cell whose kind was changed keeps the metadata of the old kind. */
function sourceOf({ source, language }: Cell): Source | undefined {
  return source?.language === language ? source : undefined;
}

function gapBetween(above: Cell | undefined, cell: Cell, lineEnd: string, afresh?: boolean): string {
  if (!above) return '';
  const source = sourceOf(cell);
  if (source && !afresh && sourceOf(above)?.index === source.index - 1) return source.gap;
  const needed = above.language === PROSE && cell.language === PROSE ? 2 : 1;
  const kept = source && !source.gap.includes('>') ? source.gap : '';
  return kept + lineEnd.repeat(Math.max(0, needed - endedLines(kept).length));
}

function blankLinesBefore({ language, text }: Cell): number {
  return language === PROSE ? splitLines(text).findIndex((line) => !isBlank(line)) : 0;
}

function survives(cell: Cell, extent: Extent | undefined, afresh?: boolean): boolean {
  if (cell.language === PROSE) return extent !== undefined || afresh === true;
  const fence = extent?.fence;
  if (!fence || fence.text !== asRead(cell.text)) return false;
  return cell.language !== ROLL || cell.results.every((text, at) => fence.results[at]?.text === asRead(text));
}

function numberRolls(
  cells: readonly Cell[],
  starts: Draft['starts'],
  found: Map<number, Extent>,
): Map<Cell, number> {
  const rolls = [...found.values()].filter(({ fence }) => fence?.language === ROLL);
  const numbers = new Map(rolls.map(({ start }, number) => [start, number]));
  return new Map(
    cells.flatMap((cell, at) => {
      const number = cell.language === ROLL ? numbers.get(starts[at] ?? -1) : undefined;
      return number === undefined ? [] : [[cell, number]];
    }),
  );
}

function asRead(text: string): string {
  return text.replace(/\r\n?/g, '\n').replaceAll('\0', '\uFFFD');
}

function isEmpty(line: string): boolean {
  return /^[ \t]*$/.test(line);
}
