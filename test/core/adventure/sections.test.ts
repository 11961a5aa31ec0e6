import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Section, sectionsOf } from '../../../server/src/core/adventure/sections.ts';

const LINES = [
  ...[
    '',
    '',
    '# Room',
    '## Loot (d4)',
    '**Bold**',
    'Words `roll: d4',
    '+1 → 3` and',
    'a: b',
    '---',
    '===',
    '[a]:',
  ],
  ...['```roll', '```roll', '```rip', '```result', '```', '```', '````', '~~~', '2d6', '    indented'],
  ...['| d4 | Find |', '|-|-|', '| 1-4 | `dice: d6` |', '- item', '  ```roll', '> ```roll', '> `roll: d8`'],
  ...['<div>', '<!--', '-->', '<pre>', '</pre>'],
];

test('a page reads the same section by section as in one piece', () => {
  const page = fc.tuple(
    fc.array(fc.constantFrom(...LINES), { maxLength: 30, size: 'max' }),
    fc.constantFrom('\n', '\r\n', '\r'),
  );
  const property = fc.property(page, ([lines, end]) => {
    const text = lines.join(end);
    const parts = [...sectionsOf(text, (part) => new Section(part))].map(([section, line]) =>
      section.at(line),
    );
    expect({
      cells: parts.flatMap(({ cells }) => cells),
      strays: parts.flatMap(({ strays }) => strays),
      inlineRolls: parts.flatMap(({ inlineRolls }) => inlineRolls),
      outline: parts.flatMap(({ outline }) => outline),
    }).toEqual(new Section(text).at(0));
  });
  fc.assert(property, { seed: 6, numRuns: 3000 });
});
