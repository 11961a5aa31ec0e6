import MarkdownIt, { type StateInline, type Token } from 'markdown-it';
import { withoutMark } from '../edits.ts';
import { once } from '../memo.ts';
import { splitLines } from '../text.ts';

/** A text and its blocks. The words within a block are parsed only on request, as few are ever needed. */
export interface Markdown {
  readonly lines: readonly string[];
  readonly tokens: readonly Token[];
  /** How many lines of front matter it starts with. */
  readonly frontMatter: number;
}

const FENCE = /^(?:```|~~~)/;
const YAML_KEY = /^[^\s:][^:]*:(?:\s|$)/;

const parser = once(() => {
  const blocksOnly = new MarkdownIt({ html: true });
  blocksOnly.core.ruler.enableOnly(['normalize', 'block']);
  blocksOnly.inline.ruler.before('backticks', 'backtick_offset', noteBacktick);
  return blocksOnly;
});

/** markdown-it does not say where a code span is, so each gets a token before it that does. */
function noteBacktick(state: StateInline, silent: boolean): boolean {
  if (!silent && state.src[state.pos] === '`') state.push('backtick', '', 0).meta = { offset: state.pos };
  return false;
}

export function parseMarkdown(text: string): Markdown {
  const lines = splitLines(withoutMark(text));
  const frontMatter = frontMatterLength(lines);
  const body = '\n'.repeat(frontMatter) + lines.slice(frontMatter).join('\n');
  return { lines, frontMatter, tokens: parser().parse(body.endsWith('\n') ? body : `${body}\n`, {}) };
}

/** Two rules with a fence between them, or with no key, are Markdown. */
function frontMatterLength(lines: readonly string[]): number {
  if (lines[0]?.trimEnd() !== '---') return 0;
  const end = lines.findIndex((line, at) => at > 0 && (/^(?:---|\.\.\.)\s*$/.test(line) || FENCE.test(line)));
  if (end < 0 || FENCE.test(lines[end] ?? '')) return 0;
  return lines.slice(1, end).some((line) => YAML_KEY.test(line)) ? end + 1 : 0;
}

export function parseInline(content: string): Token[] {
  const tokens: Token[] = [];
  parser().inline.parse(content, parser(), {}, tokens);
  return tokens;
}

/** The first line of a block, and the line after its last. */
export function linesOf(token: Token): readonly [number, number] {
  return token.map ?? [0, 0];
}

/** Empty, apart from the marks of the quotes that it is in. */
export function isBlank(line: string): boolean {
  return /^[ \t>]*$/.test(line);
}
