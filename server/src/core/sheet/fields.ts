import type { Character, Lasting } from '../character.ts';
import { LIMITS } from '../limits.ts';
import { nearest } from '../names.ts';
import { removing, rewriting } from './edits.ts';
import { type Findings, pastLimit } from './findings.ts';
import { DEAD, type Key, NOTES, PLAYED, SECRET } from './keys.ts';
import { keyOfAside } from './line.ts';
import type { Lineage } from './lineage.ts';
import { pieceOf, quoted } from './phrase.ts';
import { type Field, fieldOf, type Row, type Sheet } from './sheet.ts';

/** A number that is whole and is no start of a sum, a range or dice. */
const COUNT = /^\+?(\d+)(?!\d|[.,d]\d| *[-+/x×] *\d| +\d)/i;
const NONE = /^none\b/i;
const YES_OR_NO = /^(?:(yes|true|1)|no|false|0)\b/i;
/** In `Wounds: 2  Dead: yes` the second key would go unread. */
const SECOND_KEY = /^\S+ +\p{L}+:/u;

/** The start of a lasting field's value, which is all that is read of it. The rest is the GM's remark. */
export function readPart({ key, value }: Field): string | undefined {
  return (NONE.exec(value.text) ?? (key === DEAD ? YES_OR_NO : COUNT).exec(value.text))?.[0];
}

/** A whole number, from 0 up, which a remark may follow. Anything else is reported. */
export function countIn(field: Field | undefined, findings: Findings): number | undefined {
  if (!field) return undefined;
  const digits = COUNT.exec(field.value.text)?.[1];
  const { key, value } = field;
  const most = key.most ?? LIMITS.figure;
  if (digits !== undefined && SECOND_KEY.test(value.text))
    findings.warn('syntax', value, 'Only the number is read. Give each key a line of its own.');
  if (digits === undefined) reportValue(field, 'a whole number', findings);
  else if (Number(digits) > most) findings.report(value, [pastLimit(pieceOf(value.text, 0), most)]);
  else return Number(digits);
  return undefined;
}

export function saysNone(field: Field | undefined): boolean {
  return field !== undefined && NONE.test(field.value.text);
}

export function reportValue({ key, label, value }: Field, wanted: string, findings: Findings): void {
  const { name, examples = [] } = key;
  const forms = examples.map((example) => `"${name}: ${example}"`).join(' or ');
  const fault = value.text ? `${quoted(value.text)} is not ${wanted}.` : `${name}: needs ${wanted}.`;
  findings.error('syntax', value.text ? value : label, forms ? `${fault} Write ${forms}.` : fault, () => {
    const meant = nearest(value.text, examples);
    const line = { ...label, end: value.end, text: `${name}:` };
    return [
      ...(meant ? [meant] : examples).map((example) => rewriting(line, `${name}: ${example}`)),
      removing(line, 'Remove this line'),
    ];
  });
}

/** The part of a character that every game reads the same way. */
export function commonPart(lineage: Lineage, lasting: Lasting): Character {
  const [sheet] = lineage;
  return {
    game: sheet.rules.game,
    name: sheet.name?.text ?? '',
    player: sheet.player,
    notes: proseOf(lineage, NOTES),
    secret: proseOf(lineage, SECRET),
    lasting,
    played: playedOf(sheet),
  };
}

/** Every one of the game's lasting fields; those that the sheet leaves out are 0. */
export function lastingOf(sheet: Sheet, findings: Findings): Lasting {
  let lasting = sheet.rules.vocabulary.unplayed;
  for (const field of sheet.fields) {
    const { key } = field;
    if (key.lasting === undefined || saysNone(field)) continue;
    const value = key === DEAD ? yesIn(field, findings) : (countIn(field, findings) ?? 0);
    lasting = { ...lasting, [key.lasting]: value };
  }
  return lasting;
}

export function playedOf({ fields }: Sheet): string[] {
  const lines = fields.filter(({ key }) => key === PLAYED).map(({ value }) => value.text);
  return lines.join(' ').match(/[^ ,;]+/g) ?? [];
}

function yesIn(field: Field, findings: Findings): number {
  const answer = YES_OR_NO.exec(field.value.text);
  if (!answer) reportValue(field, 'yes or no', findings);
  return answer?.[1] ? 1 : 0;
}

/** As it was typed, without comments. */
function proseOf(lineage: Lineage, key: Key): string | undefined {
  const sheet = lineage.find((each) => fieldOf(each, key));
  if (!sheet) return undefined;
  const lines: string[] = [];
  for (let index = fieldOf(sheet, key)?.label.line ?? 0; index < sheet.rows.length; index++) {
    const row = sheet.rows[index];
    const text = row && proseOn(row, key);
    if (text !== undefined) lines.push(text.trim());
  }
  return lines.join('\n').trim() || undefined;
}

function proseOn({ line, role, within }: Row, key: Key): string | undefined {
  const { plain, typed, aside, label = line.bareLabel, comment, content } = line;
  const words = typed.slice(0, plain.length);
  // An aside is shown with the words that it is about.
  if (aside && role !== 'prose') return keyOfAside(aside) === key ? words : undefined;
  if (within !== key || (comment && !content.text && !aside)) return undefined;
  if (role !== 'key' || !label) return words;
  return words.slice(label.colon ? plain.indexOf(':', label.word.end) + 1 : label.word.end);
}
