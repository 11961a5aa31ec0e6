import type { Token } from 'markdown-it';
import { isBlank, linesOf, type Markdown } from './markdown.ts';
import { looksSaved } from './saved-result.ts';

export const ROLL = 'roll';
export const RESULT = 'result';

/** The fences that are cells. Spelled out so that an editor can split an adventure without loading the games. */
export const CELL_LANGUAGES: readonly string[] = [ROLL, 'rip', 'streed'];

export interface Fence {
  readonly language: string;
  /** The line that opens it. */
  readonly start: number;
  /** The line after its last. */
  readonly end: number;
  readonly closed: boolean;
  /** The backticks or tildes that open it. */
  readonly marker: string;
  /** What it holds, without the marks of the lists and quotes that it is in. */
  readonly text: string;
}

export interface CellFence extends Fence {
  /** The `result` fences under it, oldest first. */
  readonly results: readonly Fence[];
}

export interface Fences {
  readonly cells: readonly CellFence[];
  /** The `result` fences that belong to no cell. They are kept as prose. */
  readonly strays: readonly Fence[];
}

export function findFences({ tokens, lines }: Markdown): Fences {
  const cells: (Fence & { results: Fence[] })[] = [];
  const strays: Fence[] = [];
  const isUnder = (above: Fence, { start }: Fence): boolean => {
    let line = above.end;
    while (line < start && isBlank(lines[line] ?? '')) line++;
    return line === start;
  };
  for (const token of tokens) {
    if (token.type === 'inline' && token.map && looksSaved(token.content)) strays.push(unopened(token));
    if (token.type !== 'fence') continue;
    const fence = toFence(token);
    if (CELL_LANGUAGES.includes(fence.language)) cells.push({ ...fence, results: [] });
    if (fence.language !== RESULT) continue;
    const cell = cells.at(-1);
    const belongs = cell?.language === ROLL && isWhole(fence) && isUnder(cell.results.at(-1) ?? cell, fence);
    (belongs ? cell.results : strays).push(fence);
  }
  return { cells, strays };
}

/** A result that lost its first line is read as prose. It stands for a fence with no marker. */
function unopened(prose: Token): Fence {
  const [start, end] = linesOf(prose);
  return { language: RESULT, start, end, closed: false, marker: '', text: prose.content };
}

/** A fence that lost its last line runs on over the GM's prose, which clearing an output must never delete. */
export function isWhole({ closed, text }: Fence): boolean {
  return closed && !/(?:^|\n)[ \t>]*(?:```|~~~)/.test(text);
}

export function toFence(token: Token): Fence {
  const [start, end] = linesOf(token);
  const { content, info, markup } = token;
  let held = 0;
  for (let at = content.indexOf('\n'); at >= 0; at = content.indexOf('\n', at + 1)) held++;
  const language = (/\S+/.exec(info)?.[0] ?? '').toLowerCase();
  return { language, start, end, closed: end - start > held + 1, marker: markup, text: content.slice(0, -1) };
}

/** What a new line must start with to be in the same lists and quotes as the line that opens a fence. */
export function marginOf(opening: string, marker: string): string {
  const margin = opening.slice(0, opening.indexOf(marker)).replace(/[^>\t]/g, ' ');
  return margin.endsWith('>') ? `${margin} ` : margin;
}
