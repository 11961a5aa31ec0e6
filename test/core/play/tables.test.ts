import { expect, test } from 'vitest';
import { checkLines, Evening } from './evening.ts';

const evening = () =>
  new Evening({
    'tables.md': `
## Loot

| d6 | Find | Worth |
|----|------|-------|
| 1-2 | Ale \\| wine | \`roll: d4\` and \`roll: 100*d6\` and \`roll: d2\` |
| 3-5 | A map to \`roll: table Places\` | |
| 6 | \`roll: enter 2 Orc\` orcs | trouble |

## Places
- the coast
- the hills
- the moon

## Gappy
| 2d6 | |
|--|--|
| 2-6 | low |
| 8-12 | high |

## Ouroboros
- \`roll: table Ouroboros\`

## Broken
- \`roll: Nobody tests STR\`
`,
  });

test('tables', () =>
  checkLines(
    `
    table loot, rolled 1 3 6 2            // → Find: Ale | wine; Worth: 3 and 600 and 2
    table Loot, column find, rolled 4 2   // → A map to the hills
    table Loot, column Fnd                // ✗ Did you mean Find?
    table Places +5, rolled 1             // → the moon
    table Places -5, rolled 3             // → the coast
    table Places, 3 times, no repeats, rolled 2 2 1 2 3   // → the hills, the coast, the moon
    table Places, 4 times, no repeats     // ✗ only 3 rows
    table Gappy, rolled 3 4               // ✗ Gappy has no row for 7.
    table Ouroboros                       // ✗ Ouroboros keeps leading back to itself
    table Broken                          // ✗ In Broken, \`Nobody tests STR\`: No character is named Nobody.
    table Loot, column Find, rolled 6     // → 2 orcs
    status                                // → 2 unhurt`,
    evening(),
  ));

test('a table is an act of play only when its entry changes something', async () => {
  expect(await evening().attempt('table Loot, rolled 6')).toMatchObject({ act: true });
  expect(await evening().attempt('table Loot, rolled 3')).toMatchObject({ act: false });
});

test('the odds of a table follow its modifier', async () => {
  const { odds } = await evening().data('odds table Places +1');
  expect(odds).toMatchObject({
    method: 'exact',
    outcomes: { 'the hills': expect.closeTo(1 / 3), 'the moon': expect.closeTo(2 / 3) },
  });
});

test('tables that multiply without end are refused', async () => {
  const tables = Array.from(
    { length: 40 },
    (_, at) => `## T${at}\n- ${`\`roll: table T${at + 1}\``.repeat(3).replaceAll('``', '` `')}\n`,
  );
  const deep = new Evening({ 'deep.md': `${tables.join('\n')}\n## T40\n- end\n` });
  expect(await deep.refusal('table T0')).toBe(
    'limit: One entry of a table leads to more than 10,000 rolls here.',
  );
});

test('a chain of tables may be 100 deep, and a longer one is not called endless', async () => {
  const tables = Array.from({ length: 101 }, (_, at) => `## T${at}\n- \`roll: table T${at + 1}\`\n`);
  const deep = new Evening({ 'deep.md': `${tables.join('\n')}\n## T101\n- end\n` });
  expect((await deep.data('table T1')).entry).toBe('end');
  expect(await deep.refusal('table T0')).toBe(
    'limit: Tables roll tables more than 100 deep here: the chain runs from T0 to T100. Shorten it.',
  );
});
