import type { MarkdownIt, StateCore } from 'markdown-it';
import { RESULT } from '../../../server/src/core/adventure/fences.ts';
import { adventureProse } from '../../../server/src/core/report/html/prose.ts';
import { reportLines } from '../../../server/src/core/report/text.ts';
import { resultIn } from '../adventure/played.ts';

/** VS Code's Markdown preview, with chips and boxes, and with results less their JSON lines. */
export function extendPreview(markdown: MarkdownIt): MarkdownIt {
  markdown.core.ruler.after('block', 'rollbook_results', showResults);
  return adventureProse(markdown, { applies: () => true });
}

function showResults({ tokens }: StateCore): void {
  for (const token of tokens) {
    const result = token.type === 'fence' && token.info.trim() === RESULT && resultIn(token.content);
    if (result) token.content = `${result.reports.flatMap(reportLines).join('\n')}\n`;
  }
}
