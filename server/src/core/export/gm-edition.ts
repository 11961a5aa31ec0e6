import type { Token } from 'markdown-it';
import { readChip } from '../adventure/chip.ts';
import { CELL_LANGUAGES, RESULT, ROLL, toFence } from '../adventure/fences.ts';
import type { RandomTable } from '../adventure/random-table.ts';
import type { Scope } from '../play/scope.ts';
import type { Work } from '../play/work.ts';
import { type Content, html, type Markup } from '../report/html/markup.ts';
import type { StatBlock } from '../sheet/stat-block.ts';
import { withoutComments } from './comments.ts';
import { Contents, levelOf } from './contents.ts';
import type { Press } from './edition.ts';
import { Forecast } from './odds.ts';
import { page, sheetsHtml } from './page.ts';
import { Prose, setAs, wordsOf } from './prose.ts';
import { randomTableHtml } from './random-table.ts';
import { cellHtml, chipHtml } from './rolls.ts';
import { statBlockHtml } from './stat-block.ts';

export interface Manuscript {
  readonly text: string;
  /** The title, if the adventure does not start with one. */
  readonly name: string;
  readonly scope: Scope;
  /** The adventure's own sheets, by the line at which each starts. */
  readonly sheets: ReadonlyMap<number, StatBlock>;
  /** What it takes from the rest of the campaign. */
  readonly party: readonly StatBlock[];
  readonly others: readonly StatBlock[];
  readonly tables: readonly RandomTable[];
  perform(work: Work<void>): Promise<void>;
}

const COLOPHON =
  '<footer>Odds are for the sheets as they are written, before any wound or condition from play.</footer>\n';

/** The whole adventure as a module to run it from: no saved results, and the odds of what it asks. */
export async function gmEdition(manuscript: Manuscript, press: Press): Promise<string> {
  const prose = new Prose(
    withoutComments(manuscript.text, 'shows', ({ line, message }) => press.omit({ line, message })),
  );
  for (const omission of prose.omissions) press.omit(omission);
  const heading = takeTitle(prose.tokens);
  const title = (heading && wordsOf(heading)) || manuscript.name;
  const contents = new Contents();
  for (const [at, token] of prose.tokens.entries()) {
    const words = token.type === 'heading_open' && prose.tokens[at + 1];
    if (words) token.attrSet('id', contents.add(wordsOf(words), levelOf(token)));
  }
  const appendices = html`${appendicesOf(manuscript, contents)}`.source;
  await prose.illustrate(press);
  await manuscript.perform(setCode(prose, manuscript));
  const marks = heading ? prose.footnoteMarks(heading) : '';
  const front = `<h1 class="title">${html`${title}`.source}${marks}</h1>\n${contents.html().source}`;
  return page(
    title,
    'module',
    `${front}<div class="text">\n${prose.render(contents.anchors)}</div>\n${appendices}${COLOPHON}`,
  );
}

/** Takes a first-level heading off the top. */
function takeTitle(tokens: Token[]): Token | undefined {
  const [opening, words] = tokens;
  if (opening?.tag !== 'h1' || !words) return undefined;
  tokens.splice(0, 3);
  return words;
}

function* setCode(prose: Prose, { scope, sheets }: Manuscript): Work<void> {
  const forecast = new Forecast(scope);
  const last = prose.tokens.reduce((end, { map }) => Math.max(end, map?.[1] ?? 0), 1);
  for (const { token, line } of prose.walk()) {
    if (token.type.startsWith('code') || token.type === 'fence')
      yield { progress: line / last, doing: 'Working out the odds' };
    const chip = token.type === 'code_inline' && readChip(token.content);
    if (chip) setAs(token, yield* chipHtml(chip, forecast));
    if (token.type !== 'fence') continue;
    const { language, text, start, end } = toFence(token);
    if (language === RESULT) setAs(token, html``);
    else if (language === ROLL) setAs(token, yield* cellHtml(text, forecast));
    else if (CELL_LANGUAGES.includes(language)) {
      const blocks = sheetsBetween(start, end, sheets);
      if (blocks.length > 0) setAs(token, html`${blocks}`);
    }
  }
}

function sheetsBetween(start: number, end: number, sheets: Manuscript['sheets']): Markup[] {
  const blocks = Array.from({ length: end - start }, (_, at) => sheets.get(start + at) ?? []);
  return blocks.flat().map(statBlockHtml);
}

function appendicesOf({ party, others, tables }: Manuscript, contents: Contents): Content {
  const appendix = (title: string, items: readonly unknown[], body: Markup): Content => {
    if (items.length === 0) return false;
    const heading = html`<h2 id="${contents.add(title, contents.top)}">${title}</h2>`;
    return html`<section class="appendix">${heading}\n${body}</section>\n`;
  };
  return [
    appendix('The party', party, sheetsHtml(party)),
    appendix('Other characters', others, sheetsHtml(others)),
    appendix('Other tables', tables, html`<div class="text">${tables.map(randomTableHtml)}</div>`),
  ];
}
