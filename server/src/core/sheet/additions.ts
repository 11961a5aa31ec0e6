import { type Edit, replacing } from '../text.ts';
import { insertingLine } from './edits.ts';
import type { Key } from './keys.ts';
import { fieldOf, type Sheet } from './sheet.ts';

/** Gives a key this value, on its own line if the sheet has one and otherwise on a new one. */
export function settingField(sheet: Sheet, key: Key, value: string): Edit {
  const field = fieldOf(sheet, key);
  if (!field) return addingAtTop(sheet, `${key.name}: ${value}`);
  const touchesColon = field.value.start === field.label.end + 1 && !field.value.text;
  return replacing(field.value, touchesColon ? ` ${value}` : value);
}

export function settingStat(sheet: Sheet, name: string, value: number): Edit {
  const stat = sheet.stats.find((own) => own.name === name);
  if (!stat) return addingAtTop(sheet, `${name} ${value}`);
  // In `3+1` only the base changes.
  const base = /^-?\d+/.exec(stat.value.text)?.[0] ?? stat.value.text;
  return replacing({ ...stat.value, end: stat.value.start + base.length }, String(value));
}

/**
 * New lines go under the name and the keys that follow it, where no list or prose is open. Under a
 * name in the book's layout they go below the abilities, as those are what shows it to be a name.
 */
export function addingAtTop({ rows, lines, heading }: Sheet, text: string): Edit {
  const isRuled = !rows[heading.line]?.line.plain.trimStart().startsWith('#');
  let line = heading.line + 1;
  for (let next = line; next < rows.length; next++) {
    const { role, line: lexed } = rows[next] ?? {};
    if ((role === 'key' && lexed?.label?.key?.holds === 'value') || (isRuled && role === 'stats'))
      line = next + 1;
    else if (!(isRuled && role === 'blank')) break;
  }
  return insertingLine(lines, line, text);
}

/** Adds entries to the end of a list, and the list to the end of the sheet if it has none. */
export function addingEntries({ rows, lines }: Sheet, list: Key, entries: readonly string[]): Edit {
  const text = entries.map((entry) => `  ${entry}`).join('\n');
  const last = rows.findLastIndex(({ within, role }) => within === list && role !== 'blank');
  if (last >= 0) return insertingLine(lines, last + 1, text);
  const end = rows.findLastIndex(({ line }) => line.content.text) + 1;
  return insertingLine(lines, end, `\n${list.name}:\n${text}`);
}
