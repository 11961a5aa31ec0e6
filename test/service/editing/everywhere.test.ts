import fc from 'fast-check';
import { expect, test } from 'vitest';
import { comparePositions } from '../../../server/src/core/edits.ts';
import { Refusal } from '../../../server/src/core/problem.ts';
import { type Position, splitLines } from '../../../server/src/core/text.ts';
import type { Range } from '../../../server/src/service/documents/origin.ts';
import { fence, uriOf } from '../campaign.ts';
import { A, Desk, roll } from './support.ts';

const WHOLE_FILES = [
  [
    'elf.rip',
    '# Elf\nLike: Orc\nSTR 4  END 3\nSkills:\n  Melee(sword)-5 8 // allow skill-cap\nGear: Knife (P:1), rope\nNotes: Tall.',
  ],
  ['jo.streed', '# Jo\nStrength 3  Body 3\nSkills:\n  Brawl 2\nGear:\n  Vest (armor 1)'],
  [A, roll('Hit: Brad attacks "Orc 1" with sword, parry, +1', 'let n = d4+Brad.STR', 'enter n Orc')],
  [
    A,
    roll('odds fight party vs 3 Orcs, at 30m', 'Kim tests Senses+Body on d10', 'Orc is "held", for 3 phases'),
  ],
  [A, '# Loot (d4)\n\n| d4 | Find |\n|-|-|\n| 1-3 | `roll: table Loot` |\n| 4 | `dice: 2d6 >= 7 → 3` |'],
  [A, `> ${fence('rip', '# 狼', 'STR 5').replaceAll('\n', '\r\n> ')}\n- \`roll: 狼 tests\n  STR\``],
] as const;

/** A file with a stretch cut out of it and a few keys struck in its place. */
const halfTyped = fc
  .tuple(
    fc.constantFrom(...WHOLE_FILES),
    fc.nat(),
    fc.nat(40),
    fc.string({ unit: fc.constantFrom(...' \n"`,.:([#-+d6é😀'), maxLength: 3 }),
  )
  .map(
    ([[path, text], at, cut, struck]) =>
      [path, text.slice(0, at % text.length) + struck + text.slice((at % text.length) + cut)] as const,
  );

test('every feature answers at every cursor position of a half-typed file, and within that file', async () => {
  await fc.assert(
    fc.asyncProperty(halfTyped, ([path, text]) => askEverything(path, text)),
    { seed: 6, numRuns: 36 },
  );
}, 120_000);

async function askEverything(path: string, text: string): Promise<void> {
  const { editing } = new Desk({ [path]: text });
  const uri = uriOf(path);
  const lines = splitLines(text);
  const isIn = ({ line, character }: Position): boolean =>
    character >= 0 && character <= (lines[line]?.length ?? -1);
  const ranges: (Range | undefined)[] = [
    ...((await editing.inlayHints(uri)) ?? []).map(({ position }) => ({ start: position, end: position })),
    ...((await editing.semanticTokens(uri)) ?? []).map(({ range }) => range),
    ...((await editing.outline(uri)) ?? []).flatMap(({ range, nameRange }) => [range, nameRange]),
    ...((await editing.folding(uri)) ?? []),
    ...((await editing.format(uri)) ?? []),
  ];
  for (const [line, { length }] of lines.entries()) {
    for (let character = 0; character <= length; character++) {
      const cursor = { line, character };
      const completions = ((await editing.completion(uri, cursor)) ?? []).map(({ range }) => range);
      const missed = completions.filter(
        ({ start, end }) => start.line !== line || start.character > character || end.character < character,
      );
      expect(missed, `completions at ${line}:${character}`).toEqual([]);
      const places = [
        ...((await editing.definition(uri, cursor)) ?? []),
        ...((await editing.references(uri, cursor)) ?? []),
      ];
      const renamed = await editing.rename(uri, cursor, 'New at last').catch(unlessRefusal);
      const fixes = (await editing.codeActions(uri, { start: cursor, end: cursor })) ?? [];
      ranges.push(
        ...completions,
        (await editing.hover(uri, cursor))?.range,
        ...places.filter((place) => place.uri === uri).map(({ range }) => range),
        ...[...(renamed ?? []), ...fixes]
          .filter((each) => (each.uri ?? uri) === uri)
          .flatMap(({ edits }) => edits),
      );
    }
  }
  const isSound = ({ start, end }: Range): boolean =>
    isIn(start) &&
    comparePositions(start, end) <= 0 &&
    (isIn(end) || (end.line === lines.length && end.character === 0));
  expect(ranges.filter((range) => range && !isSound(range))).toEqual([]);
}

function unlessRefusal(error: unknown): undefined {
  if (error instanceof Refusal) return undefined;
  throw error;
}
