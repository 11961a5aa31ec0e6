import type { Character, Lasting } from '../character.ts';
import { LIMITS } from '../limits.ts';
import { type Findings, pastLimit } from './findings.ts';
import { DEAD, type Key, LIKE, NOTES, PLAYED, PLAYER, SECRET } from './keys.ts';
import type { Lineage } from './lineage.ts';
import { pieceOf, quoted } from './phrase.ts';
import { type Field, fieldOf, type Sheet } from './sheet.ts';

const COUNT = /^\+?(\d+)(?: *(?:CPs?|XP|pts?\.?|points?|wounds?|rerolls?))?(?: *\([^()]*\))?$/i;

/** A whole number, from 0 up. Anything else is reported. */
export function countIn(field: Field | undefined, findings: Findings): number | undefined {
  if (!field) return undefined;
  const digits = COUNT.exec(field.value.text)?.[1];
  const { key, value } = field;
  const most = key.most ?? LIMITS.figure;
  if (digits === undefined) reportValue(field, 'a whole number', findings);
  else if (Number(digits) > most) findings.report(value, [pastLimit(pieceOf(value.text, 0), most)]);
  else return Number(digits);
  return undefined;
}

export function saysNone(field: Field | undefined): boolean {
  return field !== undefined && /^none\b/i.test(field.value.text);
}

export function reportValue({ key, label, value }: Field, wanted: string, findings: Findings): void {
  const examples = (key.examples ?? []).map((example) => `"${key.name}: ${example}"`).join(' or ');
  const fault = value.text ? `${quoted(value.text)} is not ${wanted}.` : `${key.name}: needs ${wanted}.`;
  findings.error('syntax', value.text ? value : label, examples ? `${fault} Write ${examples}.` : fault);
}

/** The part of a character that every game reads the same way. */
export function commonPart(lineage: Lineage, findings: Findings): Character {
  const [sheet] = lineage;
  for (const key of [PLAYER, LIKE]) {
    const field = fieldOf(sheet, key);
    if (field && !field.value.text) reportValue(field, 'a name', findings);
  }
  return {
    game: sheet.rules.game,
    name: sheet.name?.text ?? '',
    player: sheet.player,
    notes: proseOf(lineage, NOTES),
    secret: proseOf(lineage, SECRET),
    lasting: lastingOf(sheet, findings),
    played: playedOf(sheet),
  };
}

/** Every one of the game's lasting fields; those that the sheet leaves out are 0. */
export function lastingOf(sheet: Sheet, findings: Findings): Lasting {
  const lasting = { ...sheet.rules.vocabulary.unplayed };
  for (const field of sheet.fields) {
    const { key } = field;
    if (key.lasting === undefined || saysNone(field)) continue;
    lasting[key.lasting] = key === DEAD ? yesIn(field, findings) : (countIn(field, findings) ?? 0);
  }
  return lasting;
}

export function playedOf({ fields }: Sheet): string[] {
  const lines = fields.filter(({ key }) => key === PLAYED).map(({ value }) => value.text);
  return lines.join(' ').match(/[^ ,;]+/g) ?? [];
}

function yesIn(field: Field, findings: Findings): number {
  if (/^(?:yes|true|1)$/i.test(field.value.text)) return 1;
  if (!/^(?:no|false|0)$/i.test(field.value.text)) reportValue(field, 'yes or no', findings);
  return 0;
}

/** As it was typed, without comments. */
function proseOf(lineage: Lineage, key: Key): string | undefined {
  const sheet = lineage.find((each) => fieldOf(each, key));
  if (!sheet) return undefined;
  const lines: string[] = [];
  for (let index = fieldOf(sheet, key)?.label.line ?? 0; index < sheet.rows.length; index++) {
    const row = sheet.rows[index];
    if (row?.within !== key || (row.line.comment && !row.line.content.text)) continue;
    const { plain, typed } = row.line;
    const start = row.role === 'key' ? plain.indexOf(':') + 1 || plain.length : 0;
    lines.push(typed.slice(start, plain.length).trim());
  }
  return lines.join('\n').trim() || undefined;
}
