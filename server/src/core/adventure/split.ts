import { BYTE_ORDER_MARK, endedLines, lineEndOf, withoutLineEnd, withoutMark } from '../edits.ts';
import { type CellFence, findFences } from './fences.ts';
import { isBlank, linesOf, type Markdown, parseMarkdown } from './markdown.ts';
import { type Cell, type FenceSource, type Notebook, PROSE } from './notebook.ts';

/** The lines of one cell, its results included. */
export interface Extent {
  readonly start: number;
  readonly end: number;
  readonly fence?: CellFence;
}

type Slice = (start: number, end?: number) => string;

const VERBATIM = new Set(['fence', 'code_block', 'html_block']);

export function splitCells(text: string): Notebook {
  const body = withoutMark(text);
  const lineEnd = lineEndOf(body);
  const finalLineEnd = body === '' || body !== withoutLineEnd(body);
  const written = endedLines(finalLineEnd ? body : body + lineEnd);
  const slice: Slice = (start, end) => written.slice(start, end).join('');
  const markdown = parseMarkdown(text);
  const extents = cellExtents(markdown);

  const cells = extents.map(({ start, end, fence }, index): Cell => {
    const gap = slice(extents[index - 1]?.end ?? start, start);
    if (!fence) {
      const source = { index, language: PROSE, gap, body: slice(start, end) };
      return { language: PROSE, text: markdown.lines.slice(start, end).join('\n'), results: [], source };
    }
    const { language } = fence;
    const source = { index, language, gap, ...fenceSource(fence, slice) };
    return { language, text: fence.text, results: fence.results.map((result) => result.text), source };
  });
  const lead = slice(0, extents[0]?.start);
  const trail = slice(extents.at(-1)?.end ?? written.length);
  return {
    cells,
    layout: { byteOrderMark: text.startsWith(BYTE_ORDER_MARK), lineEnd, finalLineEnd, lead, trail },
  };
}

function fenceSource(fence: CellFence, slice: Slice): { body: string; fence: FenceSource } {
  const { start, end, marker, text } = fence;
  const bodyEnd = fence.closed ? end - 1 : end;
  const body = slice(start + 1, bodyEnd);
  const results = fence.results.map((result, at) => ({
    written: slice((fence.results[at - 1] ?? fence).end, result.end),
    text: result.text,
  }));
  const frame = { marker, opening: slice(start, start + 1), closing: slice(bodyEnd, end), results };
  return { body, fence: body === `${text}\n` ? frame : { ...frame, text } };
}

export function cellExtents(markdown: Markdown): Extent[] {
  const verbatim = verbatimLines(markdown);
  const extents: Extent[] = [];
  let done = 0;
  for (const fence of findFences(markdown).cells) {
    extents.push(...proseExtents(markdown.lines, verbatim, done, fence.start));
    done = (fence.results.at(-1) ?? fence).end;
    extents.push({ start: fence.start, end: done, fence });
  }
  return extents.concat(proseExtents(markdown.lines, verbatim, done, markdown.lines.length));
}

/** Two blank lines part one prose cell from the next, which no Markdown reader shows. */
function proseExtents(lines: readonly string[], verbatim: Uint8Array, from: number, to: number): Extent[] {
  const extents: { start: number; end: number }[] = [];
  let empty = 0;
  for (let at = from; at < to; at++) {
    const line = lines[at] ?? '';
    const last = extents.at(-1);
    if (isBlank(line)) {
      if (!verbatim[at] && !line.includes('>')) empty++;
      continue;
    }
    if (last && empty < 2) last.end = at + 1;
    else extents.push({ start: at, end: at + 1 });
    empty = 0;
  }
  return extents;
}

function verbatimLines({ lines, tokens, frontMatter }: Markdown): Uint8Array {
  const verbatim = new Uint8Array(lines.length).fill(1, 0, frontMatter);
  for (const token of tokens) if (VERBATIM.has(token.type)) verbatim.fill(1, ...linesOf(token));
  return verbatim;
}
