import { expect, test } from 'vitest';
import { findInlineRolls, locate, writeValue } from '../../../server/src/core/adventure/inline-rolls.ts';
import { parseMarkdown } from '../../../server/src/core/adventure/markdown.ts';
import { unplayed } from '../../../server/src/core/adventure/unplayed.ts';
import { applyEdits } from '../../../server/src/core/edits.ts';

const rollsIn = (text: string) => findInlineRolls(parseMarkdown(text));
const rolled = (text: string, ...values: string[]): string =>
  applyEdits(
    text,
    rollsIn(text).map((roll, at) => writeValue(roll, values[at])),
  );

test.each([
  ['`roll: d4+1` and `Dice: d6 → 3`', ['d4+1', 'd6']],
  ['# `roll:d4`\n\n- > `` roll: d6 ``', ['d4', 'd6']],
  ['`dice: 1d6|nodice`', ['1d6']],
  ['> a `roll: d6 +\n> 2` b', ['d6 + 2']],
  ['\\`roll: d4` `a` ``b `roll: d6` ``', []],
  ['`roll:` `rolls: 2` <!-- `roll: d4` -->\n\n    `roll: d6`\n\n```\n`roll: d8`\n```', []],
])('%j holds %j', (text, lines) => {
  const rolls = rollsIn(text);
  expect(rolls.map((roll) => roll.text)).toEqual(lines);
  for (const roll of rolls) {
    const { line, character } = locate(roll.anchors, roll.text.length - 1);
    expect(text.split('\n')[line]?.[character]).toBe(roll.text.at(-1));
  }
});

test('three values of different lengths in one table entry leave the prose whole', () => {
  const head = '| d2 | Loot |\r\n|-|-|\r\n';
  expect(
    rolled(
      `${head}| \`x\` | \`roll: d4\` ale \\| \`roll: d100 → 7\` gold, \`roll: d6→100\`. |`,
      '1000',
      'a|b',
      '2',
    ),
  ).toBe(`${head}| \`x\` | \`roll: d4 → 1000\` ale \\| \`roll: d100 → a\\|b\` gold, \`roll: d6 → 2\`. |`);
});

test('a value cannot end its span', () => {
  expect(rolled('\uFEFF`roll: table Loot` and', '`a`\n\n<b>')).toBe("\uFEFF`roll: table Loot → 'a' <b>` and");
});

test('an unplayed copy has no results and no values', () => {
  const result = '\n```result\n4\n{"v":1,"id":"a"}\n```\n';
  const other = '\n```result\nSomething else\n```\n';
  expect(unplayed(`\`roll: d4 → 2\`\n${result}${other}\n\`\`\`roll\nd6\n\`\`\`\n${result}${result}`)).toBe(
    `\`roll: d4\`\n${other}\n\`\`\`roll\nd6\n\`\`\`\n`,
  );
});
