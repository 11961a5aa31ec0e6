import { parseMarkdown } from './markdown.ts';

/** The HTML blocks that a blank line does not end, and what does. */
const HTML_CLOSERS: readonly (readonly [RegExp, string])[] = [
  [/^<(script|pre|style|textarea).*/is, '</$1>'],
  [/^<!--.*/s, '-->'],
  [/^<\?.*/s, '?>'],
  [/^<!\[CDATA\[.*/s, ']]>'],
  [/^<!.*/s, '>'],
];

/** The line that prose needs at its end so as not to swallow the cells below it, if it needs one. */
export function closerFor(prose: string, lineEnd: string): string {
  const last = parseMarkdown(`${prose}\n\nBelow`).tokens.at(-1);
  if (last?.type === 'fence') return last.markup + lineEnd;
  const html = last?.type === 'html_block' ? last.content.trimStart() : '';
  const closer = HTML_CLOSERS.find(([opener]) => opener.test(html));
  return closer ? html.replace(...closer) + lineEnd : '';
}
