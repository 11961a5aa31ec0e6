import { expect, it } from 'vitest';
import { toCorrect } from '../../client/src/history/correction.ts';
import type { Cell } from '../../server/src/core/adventure/notebook.ts';
import { fence, roll } from './cells.ts';

const [D6, D8, D10] = [fence(1, 'd6'), fence(2, 'd8'), fence(3, 'd10')];

it.each<[string, Cell[], string | undefined, [number, string] | undefined]>([
  ['nothing in a cell that was edited and run again', [roll('d8', D6, D8)], undefined, undefined],
  ['the newest of an edited cell', [roll('d4', D6, D8)], undefined, [0, 'r2']],
  [
    'an edited cell before one that was run again',
    [roll('d4', D6), roll('d10', D8, D10)],
    undefined,
    [0, 'r1'],
  ],
  ['the latest in the order of play', [roll('d4', D8), roll('d4', D6)], undefined, [0, 'r2']],
  ['an older result when asked', [roll('d8', D6, D8)], 'r1', [0, 'r1']],
  ['the copy that was edited', [roll('d6', D6), roll('d4', D6)], 'r1', [1, 'r1']],
])('Correct takes %s', (_, cells, id, expected) => {
  const chosen = toCorrect(cells, id);
  expect(chosen && [chosen.at, chosen.result.id]).toEqual(expected);
});
