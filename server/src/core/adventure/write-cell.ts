import { endedLines, joinLines, lineEndOf, sharedEnds, withoutLineEnd } from '../edits.ts';
import { addTo } from '../lists.ts';
import { splitLines } from '../text.ts';
import { marginOf, RESULT } from './fences.ts';
import { type Cell, type FenceSource, PROSE, type Source } from './notebook.ts';

/** How new lines start and end. */
interface Style {
  readonly margin: string;
  readonly lineEnd: string;
}

/** A cell and its results as Markdown, in the bytes of its `source` wherever they still hold. */
export function writeCell(cell: Cell, source: Source | undefined, lineEnd: string): string {
  if (cell.language === PROSE) {
    const body = source?.body ?? '';
    return rewrite(body, endedLines(body).map(withoutLineEnd), splitLines(cell.text), {
      margin: '',
      lineEnd,
    });
  }
  if (source?.fence) return rewriteFence(cell, source.body, source.fence);
  const style = { margin: '', lineEnd };
  return writeFence(cell.language, cell.text, style) + writeResults(cell.results, [], style);
}

function rewriteFence({ text, results }: Cell, body: string, fence: FenceSource): string {
  const style = { margin: marginOf(fence.opening, fence.marker), lineEnd: lineEndOf(fence.opening) };
  const was = fence.text ?? body.slice(0, -1);
  const unchanged = splitLines(text).join('\n') === was;
  const marker = unchanged ? fence.marker : markerFor(text, fence.marker);
  const opening = fence.opening.replace(fence.marker, marker);
  const held = unchanged ? body : rewrite(body, body ? was.split('\n') : [], linesIn(text), style);
  const fits = marker === fence.marker && (fence.closing !== '' || results.length <= fence.results.length);
  const closing = fits ? fence.closing : writeLine(marker, style);
  return opening + held + closing + writeResults(results, fence.results, style);
}

function writeResults(results: readonly string[], saved: FenceSource['results'], style: Style): string {
  const written = new Map<string, string[]>();
  for (const { text, written: bytes } of saved.toReversed()) addTo(written, text, bytes);
  return results
    .map((text) => written.get(text)?.pop() ?? writeLine('', style) + writeFence(RESULT, text, style))
    .join('');
}

function writeFence(language: string, text: string, style: Style): string {
  const marker = markerFor(text, '```');
  return [marker + language, ...linesIn(text), marker].map((line) => writeLine(line, style)).join('');
}

/** The marker, made longer than any line of the text that would close it. */
function markerFor(text: string, marker: string): string {
  const mark = marker.charAt(0);
  let length = marker.length;
  for (const line of splitLines(text)) {
    const run = /^(?:`+|~+)$/.exec(line.trim())?.[0];
    if (run?.startsWith(mark)) length = Math.max(length, run.length + 1);
  }
  return mark.repeat(length);
}

function linesIn(text: string): string[] {
  return text === '' ? [] : splitLines(text);
}

function writeLine(line: string, { margin, lineEnd }: Style): string {
  return (line === '' ? margin.trimEnd() : margin + line) + lineEnd;
}

/** A line that is still there keeps its bytes, and one that was edited keeps its line end. */
function rewrite(body: string, before: readonly string[], after: readonly string[], style: Style): string {
  const written = endedLines(body);
  const { head, tail } = sharedEnds(before, after);
  const places = new Map<string, number[]>();
  for (let at = before.length - tail - 1; at >= head; at--) addTo(places, before[at] ?? '', at);
  const middle = after.slice(head, after.length - tail).map((line, at) => {
    const lineEnd = lineEndOf(written[head + at] ?? written.at(-1) ?? style.lineEnd);
    return written[places.get(line)?.pop() ?? -1] ?? writeLine(line, { ...style, lineEnd });
  });
  return joinLines([...written.slice(0, head), ...middle, ...written.slice(written.length - tail)]);
}
