import type { Lasting } from '../character.ts';
import { LIMITS } from '../limits.ts';
import { type Edit, replacing } from '../text.ts';
import { addingAtTop, settingField } from './additions.ts';
import { removing } from './edits.ts';
import { lastingOf, playedOf, readPart } from './fields.ts';
import { Findings } from './findings.ts';
import { DEAD, PLAYED } from './keys.ts';
import { type Field, fieldOf, type Sheet } from './sheet.ts';

/** The smallest edits that make a sheet say what play has left. A field that `lasting` lacks stays as it is. */
export function updateSheet(sheet: Sheet, lasting: Lasting, played: readonly string[]): Edit[] {
  const before = lastingOf(sheet, new Findings());
  const edits: Edit[] = [];
  const added: string[] = [];
  for (const key of sheet.rules.vocabulary.keys.rows) {
    const wanted = key.lasting && lasting[key.lasting];
    if (!key.lasting || typeof wanted !== 'number') continue;
    const value = Math.min(Math.max(0, wanted), key === DEAD ? 1 : (key.most ?? LIMITS.figure));
    if (value === before[key.lasting]) continue;
    const text = key === DEAD ? (value > 0 ? 'yes' : 'no') : String(value);
    const written = fieldOf(sheet, key);
    if (written?.value.text) edits.push(keepingRemark(written, text));
    else if (written) edits.push(settingField(sheet, key, text));
    else added.push(`${key.name}: ${text}`);
  }
  if (fieldOf(sheet, PLAYED)) edits.push(...playedEdits(sheet, played));
  else if (played.length > 0) added.push(`${PLAYED.name}: ${played.join(' ')}`);
  return added.length > 0 ? [...edits, addingAtTop(sheet, added.join('\n'))] : edits;
}

function keepingRemark(field: Field, text: string): Edit {
  const { line, start } = field.value;
  const read = readPart(field) ?? '';
  return replacing({ line, start, end: start + read.length }, read ? text : `${text}, `);
}

function playedEdits(sheet: Sheet, played: readonly string[]): Edit[] {
  if (playedOf(sheet).join(' ') === played.join(' ')) return [];
  // A merge may have left several lines. The first takes them all in.
  const [, ...others] = sheet.fields.filter(({ key }) => key === PLAYED);
  return [
    settingField(sheet, PLAYED, played.join(' ')),
    ...others.flatMap(({ label, value }) => removing({ ...label, end: value.end }).edits),
  ];
}
