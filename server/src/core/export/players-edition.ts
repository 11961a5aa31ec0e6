import { type Chip, readChip } from '../adventure/chip.ts';
import { CELL_LANGUAGES, RESULT, toFence } from '../adventure/fences.ts';
import { references } from '../dice/expression.ts';
import { html } from '../report/html/markup.ts';
import { parseScript } from '../script/parse.ts';
import { typed } from '../script/syntax.ts';
import type { StatBlock } from '../sheet/stat-block.ts';
import { NOTE_NAME } from './dialect.ts';
import type { Press } from './edition.ts';
import type { Handout } from './handouts.ts';
import { page, sheetsHtml } from './page.ts';
import { Prose, setAs } from './prose.ts';
import { forPlayers } from './stat-block.ts';

/** An adventure's own title may give its secret away. */
const TITLE = 'Players’ edition';
/** The labels of footnotes and links whose definitions stand outside the handout. */
const LOOSE_LABEL = /\[\^[^[\]]*\]|(?<=\])\[[^[\]]*\]/g;
const BLANK = '______';

/** It is given nothing of the adventure but the handouts, so nothing else can get in. */
export async function playersEdition(
  party: readonly StatBlock[],
  handouts: readonly Handout[],
  press: Press,
): Promise<string> {
  let body = html`<h1 class="title">${TITLE}</h1>\n${sheetsHtml(party.map(forPlayers))}`.source;
  for (const [at, handout] of handouts.entries()) body += await handoutHtml(handout, at + 1, press);
  return page(TITLE, 'leaves', body);
}

async function handoutHtml(
  { line: mark, text, omissions }: Handout,
  number: number,
  press: Press,
): Promise<string> {
  const prose = new Prose(text, String(number));
  for (const omission of [...omissions, ...prose.omissions]) press.omit(omission);
  for (const { token, line } of prose.walk()) {
    const chip = token.type === 'code_inline' && readChip(token.content);
    if (token.type === 'text') token.content = token.content.replace(LOOSE_LABEL, '');
    if (chip) Object.assign(token, { type: 'text', content: shownOf(chip) });
    if (token.type === NOTE_NAME) {
      const message = `The name in [[${token.content}]] is left out. Write the words to show after a |.`;
      press.omit({ line: mark + line, message });
      token.content = BLANK;
    }
    if (token.type === 'fence' && [RESULT, ...CELL_LANGUAGES].includes(toFence(token).language)) {
      setAs(token, html``);
      press.omit({ line: mark + line, message: 'This cell inside a handout is left out.' });
    }
  }
  await prose.illustrate(press, mark);
  return `<section class="handout">${prose.render()}</section>\n`;
}

/** What was rolled, or else bare dice. Any other roll would name a table, a foe or a figure of the GM's. */
function shownOf({ text, value }: Chip): string {
  if (value) return value;
  const [line] = parseScript(text).lines;
  const roll = line?.main.slots.roll;
  return line && roll && references(roll).length === 0 ? typed(line, roll) : BLANK;
}
