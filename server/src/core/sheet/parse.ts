import type { Fix } from '../problem.ts';
import { replacing, splitLines } from '../text.ts';
import { nameLineOf } from './blocks.ts';
import { commentingOut, insertingLine } from './edits.ts';
import { reportValue } from './fields.ts';
import { type Key, LIKE, PLAYER } from './keys.ts';
import { beforeAside, type Line } from './line.ts';
import { Outline } from './outline.ts';
import { type Phrase, type Piece, partOf, pieceOf, spanOf, typed } from './phrase.ts';
import type { SheetRules } from './rules.ts';
import { fieldOf, type Name, type Row, type Sheet } from './sheet.ts';

const SAYS_A_NAME = /^(?!" *"$)./;

/** Reads one block. It never fails: what it cannot read becomes a finding. */
export function parseSheet(block: string, rules: SheetRules): Sheet {
  const lines = splitLines(block);
  const { vocabulary } = rules;
  const nameLine = nameLineOf(block) ?? -1;
  const outline = new Outline(lines, vocabulary);
  let heading: Phrase | undefined;
  for (let index = 0; index < lines.length; index++) {
    const text = lines[index] ?? '';
    if (index > nameLine) outline.read(vocabulary.lex(text));
    else if (index === nameLine) heading = readName(outline, vocabulary.lexName(text));
    else readPreamble(outline, vocabulary.lex(text));
  }
  outline.finish();
  if (heading?.text && outline.rows.every(saysNothing)) reportEmpty(heading, outline);
  const { rows, fields, stats, statTotal, lists, comments } = outline;
  const player = namedBy(PLAYER, outline);
  const like = namedBy(LIKE, outline);
  return {
    rules,
    lines,
    rows,
    heading: heading ?? missingName(outline),
    name: nameIn(heading),
    like: nameIn(like),
    player: player?.text ? typed(player) : undefined,
    fields,
    stats,
    statTotal,
    lists,
    comments,
    findings: outline.findings.all,
  };
}

function saysNothing({ role }: Row): boolean {
  return role === 'title' || role === 'name' || role === 'blank' || role === 'stray';
}

function namedBy(key: Key, outline: Outline): Phrase | undefined {
  const field = fieldOf(outline, key);
  if (field && !field.value.text) reportValue(field, 'a name', outline.findings);
  return field?.value;
}

function readName(outline: Outline, line: Line): Phrase {
  const { plain } = line;
  const name = outline.phrase(beforeAside(line, betweenHashes(plain)));
  const heading = SAYS_A_NAME.test(name.text) ? name : { ...outline.phrase(pieceOf(plain, 0)), text: '' };
  if (!heading.text)
    outline.findings.error('syntax', heading, 'Write the character’s name after the #, as in "# Brad".');
  outline.pass(line, 'name');
  return heading;
}

function betweenHashes(plain: string): Piece {
  if (plain.lastIndexOf('#') === 0) return pieceOf(plain, 1);
  const opening = /^ *#*/.exec(plain)?.[0].length ?? 0;
  const closing = plain.search(/ #+ *$/);
  return pieceOf(plain, opening, closing < opening ? plain.length : closing);
}

function reportEmpty(heading: Phrase, { findings }: Outline): void {
  const message = 'This is read as a character with an empty sheet. If it is a title, write // before it.';
  findings.inform('unspent', heading, message, () => [commentingOut({ ...heading, start: 0 })]);
}

/** Above the first name there may be a title, but no part of a sheet. */
function readPreamble(outline: Outline, line: Line): void {
  const { label, stats, content } = line;
  const isSheet =
    (label?.key && label.colon) || (stats && (stats.isWhole || (stats.isHeader && stats.cells.length > 2)));
  if (isSheet) {
    const message = 'This line comes before any character. Write a name above it, as in "# Brad".';
    const at = outline.phrase(content);
    const first = outline.findings.all[0]?.at ?? at;
    outline.findings.error('syntax', at, message, () => [addingName(first)]);
  }
  outline.pass(line, content.text ? 'title' : 'blank');
}

function missingName({ lines, rows, findings }: Outline): Phrase {
  const line = rows.findIndex((row) => row.line.content.text);
  const content = rows[line]?.line.content;
  if (!content) return { text: '', line: 0, start: 0, end: 0, lines };
  const first = { ...content, line, lines };
  const message = 'A sheet starts with its character’s name, as in "# Brad".';
  findings.error('syntax', first, message, () => [naming(first)]);
  return first;
}

/** `Tom` and `Name: Tom` are a name. `STR 4` and `Skills:` lack one. */
function naming(first: Phrase): Fix {
  const { line, start, text } = first;
  const label = /^(?:character(?: name)?|name) *: *(?=\S)/i.exec(text)?.[0] ?? '';
  if (!label && /[:\d]/.test(text)) return addingName(first);
  return {
    title: 'Make this line the name',
    edits: [replacing({ line, start: 0, end: start + label.length }, '# ')],
  };
}

function addingName({ lines, line }: Phrase): Fix {
  return { title: 'Add a name', edits: [insertingLine(lines, line, '# Name')] };
}

function nameIn(phrase: Phrase | undefined): Name | undefined {
  if (!phrase?.text) return undefined;
  const inQuotes = phrase.text[0] === '"' && /^"[^"]*"$/.test(phrase.text);
  const name = inQuotes ? partOf(phrase, { text: '', start: 1, end: phrase.text.length - 1 }) : phrase;
  const text = typed(name)
    .trim()
    .replace(/\s{2,}|[^\S ]/g, ' ');
  return text ? { text, span: spanOf(name) } : undefined;
}
