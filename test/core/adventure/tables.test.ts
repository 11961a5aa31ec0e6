import { describe, expect, test } from 'vitest';
import { parseMarkdown } from '../../../server/src/core/adventure/markdown.ts';
import type { RandomTable } from '../../../server/src/core/adventure/random-table.ts';
import { readEntry } from '../../../server/src/core/adventure/tables/entries.ts';
import { findOutline } from '../../../server/src/core/adventure/tables/find.ts';
import { nameTables } from '../../../server/src/core/adventure/tables/names.ts';
import { readRanges, writeRange } from '../../../server/src/core/adventure/tables/ranges.ts';
import { toRandomTable } from '../../../server/src/core/adventure/tables/written.ts';

function tablesIn(...parts: string[]): RandomTable[] {
  const named = nameTables(parts.map((text) => ({ outline: findOutline(parseMarkdown(text)) })));
  return named.map(({ written, name }) => toRandomTable(written, name));
}

function grid(header: string, ...rows: string[]): string {
  return [header, header.replace(/[^|]*/g, '-').replace(/-+/g, '-'), ...rows]
    .map((row) => `|${row}|\n`)
    .join('');
}

const summary = ({ die, columns, rows }: RandomTable): string =>
  `${die} [${columns}] ${rows.map((row) => `${writeRange(row)}=${row.entries.flat()}`).join(' ')}`;

test.each([
  ['1', '1'],
  ['01', '1'],
  ['3.', '3'],
  ['2-4', '2–4'],
  ['5 – 6', '5–6'],
  ['5—6', '5–6'],
  ['5\u00a0to\u00a06', '5–6'],
  ['−2–0', '-2–0'],
  ['11+', '11+'],
  ['11 or more', '11+'],
  ['>10', '11+'],
  ['≤ 2', '2 or less'],
  ['1, 3-4', '1,3–4'],
  ['Wolves', undefined],
  ['', undefined],
])('the row %j is for %j', (text, ranges) => {
  expect(readRanges(text)?.map(writeRange).join()).toBe(ranges);
});

test.each([
  ['a die', grid('d4|Foe', '1-3|a', '4|b'), 'd4 [Foe] 1–3=a 4=b'],
  ['bold cells', grid('**2D6**|**Foe**', '**2–6**|*a*', '7+|b'), '2D6 [Foe] 2–6=a 7+=b'],
  ['a die among words', grid('Roll (1d4)|Foe', '1-4|a'), '1d4 [Foe] 1–4=a'],
  ['a modifier', grid('d4+1|Foe', '2-5|a'), 'd4+1 [Foe] 2–5=a'],
  ['a modifier in words', grid('d4 + level|Foe', '1+|a'), 'd4 [Foe] 1+=a'],
  ["Obsidian's header", grid('`dice: d4`|Foe', '1-4|a'), 'd4 [Foe] 1–4=a'],
  ['percentiles', grid('d%|Foe', '01-95|a', '96-00|b'), 'd% [Foe] 1–95=a 96–100=b'],
  ['00 alone', grid('d100|Foe', '01-99|a', '00|b'), 'd100 [Foe] 1–99=a 100=b'],
  ['00 first', grid('d100|Foe', '00-49|a', '50-99|b'), 'd100 [Foe] 1–49=a 100=a 50–99=b'],
  ['a real zero', grid('d10|Foe', '0|a', '1-10|b'), 'd10 [Foe] 0=a 1–10=b'],
  ['a blank header', grid(' |Foe', '2-7|a', '8-12|b'), '2d6 [Foe] 2–7=a 8–12=b'],
  ['the header in the first row', grid(' | ', '**d2**|Foe', '1|a', '2|b'), 'd2 [Foe] 1=a 2=b'],
  ['several columns', grid('d2|Foe|', '1|a|b', '||', '2|c'), 'd2 [Foe,] 1=a,b 2=c'],
  ['halves', grid('d3|Foe|d3|Foe', '1|a|3|c', '2|b||'), 'd3 [Foe] 1=a 2=b 3=c'],
  ['no die', grid('Name|Job', 'a|b', 'c|d'), 'd2 [Name,Job] 1=a,b 2=c,d'],
  ['a header that only looks like a die', grid('D3|Plot', 'yes|no'), 'd1 [D3,Plot] 1=yes,no'],
  ['an escaped pipe', grid('d1|Drink', '1|Ale \\| wine'), 'd1 [Drink] 1=Ale | wine'],
  ['a list', '1. a\n   - [b](c)\n2. d<br>e\n', 'd2 [] 1=a b 2=d e'],
])('a table with %s', (_, text, expected) => {
  expect(tablesIn(`## Foes\n\nSome words.\n\n${text}`).map(summary)).toEqual([expected]);
});

test('an entry keeps its inline rolls apart from its words', () => {
  const [table] = tablesIn('# Loot\n- `roll: d4 → 2` **gems**, `dice: d100` gp and `roll: table Gems`');
  expect(table?.rows[0]?.entries).toEqual([
    [{ roll: 'd4' }, ' gems, ', { roll: 'd100' }, ' gp and ', { roll: 'table Gems' }],
  ]);
});

describe('names', () => {
  const table = grid('d2|x', '1-2|a');
  test.each([
    [[`# **Loot:**\n${table}`], ['Loot d2']],
    [[`# Loot (d2)\n${table}`], ['Loot d2', 'Loot (d2) d2']],
    [[`# Loot\n- a\n\n${table}\n**Gems**\n\n- b`], ['Loot d2', 'Gems d1']],
    [['# Loot', table], ['Loot d2']],
    [[`---\ntags:\n- a\n---\n${table}`], []],
  ])('%j', (parts, names) => {
    expect(tablesIn(...parts).map(({ name, die }) => `${name} ${die}`)).toEqual(names);
  });
});

test.each([
  ['A [[Goblin]] and [[Orcs#Chief|their chief]]', 'A Goblin and their chief'],
  ['[[Crypt#Altar]], [[Crypt#^a1]], ![[map.png|300]]', 'Crypt › Altar, Crypt, map.png'],
  ['The ==[[Goblin]]==', 'The Goblin'],
  ['A ==cursed== ring[^1]', 'A cursed ring'],
  ['1 == 1 and 2 == 2 [sic] `[[code]]`', '1 == 1 and 2 == 2 [sic] [[code]]'],
])('the entry %j reads as Obsidian shows it', (written, read) => {
  expect(readEntry(written)).toEqual([read]);
});
