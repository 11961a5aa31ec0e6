import { splitLines } from '../text.ts';
import { nameLineOf } from './blocks.ts';
import { commentingOut, insertingLine } from './edits.ts';
import { LIKE, PLAYER } from './keys.ts';
import { beforeAside, type Line } from './line.ts';
import { Outline } from './outline.ts';
import { type Phrase, pieceOf, spanOf, typed } from './phrase.ts';
import type { SheetRules } from './rules.ts';
import { fieldOf, type Name, type Role, type Sheet } from './sheet.ts';
import { isHeader, isWhole } from './stat-row.ts';

const SAYS_NOTHING: readonly Role[] = ['title', 'name', 'blank', 'stray'];

/** Reads one block. It never fails: what it cannot read becomes a finding. */
export function parseSheet(block: string, rules: SheetRules): Sheet {
  const lexed = (block.includes('\r') ? splitLines(block) : block.split('\n')).map(rules.vocabulary.lex);
  const lines = lexed.map((line) => line.typed);
  const nameLine = nameLineOf(block);
  const outline = new Outline(lines, rules.vocabulary);
  let heading: Phrase | undefined;
  for (const line of lexed) {
    const index = outline.rows.length;
    if (nameLine === undefined || index > nameLine) outline.read(line);
    else if (index === nameLine) heading = readName(outline, line);
    else readPreamble(outline, line);
  }
  outline.finish();
  if (heading?.text && outline.rows.every(({ role }) => SAYS_NOTHING.includes(role))) {
    reportEmpty(heading, outline);
  }
  const { rows, fields, stats, statTotal, entries } = outline;
  const like = fieldOf(outline, LIKE)?.value;
  const player = fieldOf(outline, PLAYER)?.value;
  return {
    rules,
    lines,
    rows,
    heading: heading ?? missingName(outline, lexed),
    name: nameIn(heading),
    like: nameIn(like),
    player: player?.text ? typed(player) : undefined,
    fields,
    stats,
    statTotal,
    entries,
    findings: outline.findings.all,
  };
}

function readName(outline: Outline, line: Line): Phrase {
  const { plain } = line;
  const opening = /^ *#*/.exec(plain)?.[0].length ?? 0;
  const closing = plain.search(/ #+ *$/);
  const name = outline.phrase(
    beforeAside(line, pieceOf(plain, opening, closing < opening ? plain.length : closing)),
  );
  const heading = nameIn(name) ? name : { ...outline.phrase(pieceOf(plain, 0)), text: '' };
  if (!heading.text)
    outline.findings.error('syntax', heading, 'Write the character’s name after the #, as in "# Brad".');
  outline.pass(line, 'name');
  return heading;
}

function reportEmpty(heading: Phrase, { findings }: Outline): void {
  const message = 'This is read as a character with an empty sheet. If it is a title, write // before it.';
  findings.inform('unspent', heading, message, () => [commentingOut({ ...heading, start: 0 })]);
}

/** Above the first name there may be a title, but no part of a sheet. */
function readPreamble(outline: Outline, line: Line): void {
  const { label, stats, content } = line;
  const isSheet =
    (label?.key && label.colon) || (stats && (isWhole(stats) || (isHeader(stats) && stats.cells.length > 2)));
  if (isSheet) {
    const message = 'This line comes before any character. Write a name above it, as in "# Brad".';
    outline.findings.error('syntax', outline.phrase(content), message);
  }
  outline.pass(line, content.text ? 'title' : 'blank');
}

function missingName({ lines, findings }: Outline, lexed: readonly Line[]): Phrase {
  const line = lexed.findIndex(({ content }) => content.text);
  const content = lexed[line]?.content;
  if (!content) return { text: '', line: 0, start: 0, end: 0, lines };
  const first = { ...content, line, lines };
  findings.error('syntax', first, 'A sheet starts with its character’s name, as in "# Brad".', () => [
    /[:\d]/.test(first.text)
      ? { title: 'Add a name', edits: [insertingLine(lines, line, '# Name')] }
      : {
          title: 'Make this line the name',
          edits: [{ start: { line, character: 0 }, end: { line, character: first.start }, text: '# ' }],
        },
  ]);
  return first;
}

function nameIn(phrase: Phrase | undefined): Name | undefined {
  if (!phrase?.text) return undefined;
  const inQuotes = /^"[^"]*"$/.test(phrase.text);
  const name = inQuotes ? { ...phrase, start: phrase.start + 1, end: phrase.end - 1 } : phrase;
  const text = typed(name)
    .trim()
    .replace(/\s{2,}|[^\S ]/g, ' ');
  return text ? { text, span: spanOf(name) } : undefined;
}
