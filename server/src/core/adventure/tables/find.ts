import type { Token } from 'markdown-it';
import type { Span } from '../../text.ts';
import { linesOf, type Markdown } from '../markdown.ts';
import { plainText } from './entries.ts';
import { readGrid, readList, type Title, type WrittenCell, type WrittenTable } from './written.ts';

export interface Heading extends Title {
  readonly level: number;
}

/** A text's headings, tables and lists, in the order of the page. */
export type Outline = readonly (Heading | WrittenTable)[];

const ALL_BOLD = /^(\*\*|__)(?:(?!\1).)+\1:?$/;

export function findOutline({ tokens, lines }: Markdown): Outline {
  const outline: (Heading | WrittenTable)[] = [];
  tokens.forEach((token, at) => {
    const words = tokens[at + 1];
    if (token.type === 'heading_open' && words) {
      outline.push({ ...titleOf(words, lines), level: Number(token.tag.slice(1)) });
    }
    const table = tableAt(tokens, at, lines);
    if (!table?.rows.length) return;
    const above = tokens[at - 1]?.type === 'paragraph_close' ? tokens[at - 2] : undefined;
    outline.push(
      above && ALL_BOLD.test(above.content) ? { ...table, caption: titleOf(above, lines) } : table,
    );
  });
  return outline;
}

function tableAt(tokens: readonly Token[], at: number, lines: readonly string[]): WrittenTable | undefined {
  const type = tokens[at]?.type;
  if (type === 'table_open') return readGrid(groups(tokens, at, 'tr_open').map((row) => cellsOf(row, lines)));
  const isList = type === 'bullet_list_open' || type === 'ordered_list_open';
  if (!isList || tokens[at]?.level !== 0) return undefined;
  const items = groups(tokens, at, 'list_item_open').map(({ line, contents }) => ({
    content: contents.join(' '),
    span: spanOf(contents[0] ?? '', lines, line),
  }));
  return readList(items.filter(({ content }) => content !== ''));
}

interface Group {
  readonly line: number;
  readonly contents: string[];
}

/** The words of each row of a table, or each item of a list. An item takes in the lists within it. */
function groups(tokens: readonly Token[], at: number, opener: string): Group[] {
  const found: Group[] = [];
  let level: number | undefined;
  for (let next = at + 1; next < tokens.length; next++) {
    const token = tokens[next];
    if (!token || token.level === tokens[at]?.level) break;
    if (token.type === 'inline') found.at(-1)?.contents.push(token.content);
    if (token.type !== opener) continue;
    level ??= token.level;
    if (token.level === level) found.push({ line: linesOf(token)[0], contents: [] });
  }
  return found;
}

function cellsOf({ line, contents }: Group, lines: readonly string[]): WrittenCell[] {
  let from = 0;
  return contents.map((content) => {
    const span = spanOf(content.replaceAll('|', '\\|'), lines, line, from);
    from = span.end;
    return { content, span };
  });
}

function titleOf(words: Token, lines: readonly string[]): Title {
  const text = plainText(words.content).replace(/:$/, '');
  const [line] = linesOf(words);
  return { text, span: spanOf(lines[line]?.includes(text) ? text : words.content, lines, line) };
}

function spanOf(words: string, lines: readonly string[], line: number, from = 0): Span {
  const [first = ''] = words.split('\n', 1);
  const start = Math.max(from, lines[line]?.indexOf(first, from) ?? 0);
  return { line, start, end: start + first.length };
}
