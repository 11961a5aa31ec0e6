import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { playedIn } from '../../client/src/adventure/played.ts';
import {
  describeLeaning,
  keysIn,
  leftLeaning,
  removalFrom,
  restoration,
} from '../../client/src/history/removal.ts';
import type { Cell } from '../../server/src/core/adventure/notebook.ts';
import { fence, prose, roll } from './cells.ts';

function restored(
  before: readonly Cell[],
  after: readonly Cell[],
  rolled = playedIn(before).map(({ id }) => id),
): Cell[] {
  const present = keysIn(after);
  const removed = new Set([...keysIn(before)].filter((key) => !present.has(key)));
  const { inserts, results } = restoration(after, removalFrom(before, removed), rolled);
  const cells = [...after];
  for (const [at, cell] of inserts) cells.splice(at, 0, cell);
  return cells.map((cell, at) => ({ ...cell, results: results.get(at) ?? cell.results }));
}

const [ONE, TWO, THREE] = [fence(1, 'next'), fence(2, 'next'), fence(3, 'next')];

describe('restoring', () => {
  const cases: [string, Cell[], Cell[], Cell[]?][] = [
    ['a cleared output', [roll('next', ONE, TWO)], [roll('next')]],
    ['one result among others', [roll('next', ONE, TWO, THREE)], [roll('next', ONE, THREE)]],
    ['a deleted cell', [prose('a'), roll('next', ONE), prose('b')], [prose('a'), prose('b')]],
    [
      'a deleted twin',
      [roll('next', ONE), roll('next', TWO), roll('next', THREE)],
      [roll('next', ONE), roll('next', THREE)],
    ],
    ['a fence that cannot be read', [roll('d6', 'torn')], [roll('d6')]],
    [
      'after prose was put above',
      [roll('next'), roll('next', ONE)],
      [prose('a'), roll('next'), roll('next')],
      [prose('a'), roll('next'), roll('next', ONE)],
    ],
    ['after the cell was rewritten', [roll('next', ONE)], [roll('d6')], [roll('next', ONE), roll('d6')]],
  ];

  it.each(cases)('%s', (_, before, after, expected = before) => {
    expect(restored(before, after)).toEqual(expected);
  });

  it('undoes the clearing or the deleting of any cells, among twins too', () => {
    const plan = fc.record({ text: fc.constantFrom('next', 'd6'), hit: fc.boolean() });
    const property = fc.property(fc.array(plan), fc.boolean(), (plans, deletes) => {
      const before = plans.map(({ text }, at) => roll(text, fence(at + 1, text)));
      const after = before.flatMap((cell, at) => {
        if (!plans[at]?.hit) return cell;
        return deletes ? [] : roll(cell.text);
      });
      expect(restored(before, after)).toEqual(before);
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('a restored result goes before those rolled since', () => {
  const at = (id: string, place: number): Cell => roll(id, fence(place, id, { id }));
  const places = (cells: readonly Cell[]): string =>
    playedIn(cells)
      .map(({ id, place }) => id + place)
      .join(' ');

  it.each<[string, Cell[], Cell[], string]>([
    ['in its place', [at('a', 1)], [roll('a'), at('x', 1), at('y', 2)], 'a1 x2 y3'],
    ['in an earlier place', [at('a', 1), at('b', 5)], [at('a', 1), roll('b'), at('x', 2)], 'a1 b5 x6'],
    [
      'and moves nothing needlessly',
      [at('a', 1), at('b', 3)],
      [roll('a'), at('b', 3), at('x', 4)],
      'a1 b3 x4',
    ],
  ])('%s', (_, before, after, expected) => {
    expect(places(restored(before, after))).toBe(expected);
  });

  it('and after an older one that was restored first', () => {
    expect(places(restored([at('b', 1)], [at('a', 1), roll('b')], ['a', 'b']))).toBe('a1 b2');
  });

  it('which change in nothing but their place, under every cell that shows them', () => {
    const noted = (place: number): Cell => roll('x', `My "place": 1 note\n${fence(place, 'x', { id: 'x' })}`);
    expect(restored([at('a', 1)], [roll('a'), noted(1), noted(1)])).toEqual([at('a', 1), noted(2), noted(2)]);
  });
});

it('names the results that remain and leaned on removed ones', () => {
  const wound = { changes: { characters: [{ who: 'Orc', add: { wounds: 1 } }] }, read: ['Orc'] };
  const cells = [
    roll('', fence(1, 'Brad attacks Orc', wound), fence(2, 'Brad attacks Orc', wound)),
    roll('', fence(3, 'd6'), fence(4, 'Orc tests AWR', { read: ['orc'] })),
  ];
  expect(describeLeaning(leftLeaning(cells, new Set(['r1', 'r2'])))).toBe(
    '1 later result leaned on that, and stays as it fell: #4 (Orc tests AWR).',
  );
});
