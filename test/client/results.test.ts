import { describe, expect, it } from 'vitest';
import { marksOn } from '../../client/src/history/marks.ts';
import { resultsHtml } from '../../client/src/renderer/results-html.ts';
import type { Cell } from '../../server/src/core/adventure/notebook.ts';
import { fence, roll } from './cells.ts';

describe('marks', () => {
  const D6 = fence(1, 'd6');
  const cases: [string, Cell[], string[]][] = [
    ['an untouched cell', [roll('d6', D6)], []],
    ['a new comment', [roll('d6 // for luck', D6)], []],
    ['an edited cell', [roll('d6+1', D6)], ['edited']],
    ['a copy, then edited', [roll('d6', D6), roll('d8', D6)], ['copied']],
  ];

  it.each(cases)('%s', (_, cells, kinds) => {
    expect(marksOn(cells, []).map(({ kind }) => kind)).toEqual(kinds);
  });
});

describe("a cell's results", () => {
  function layout(count: number): string[] {
    const { source } = resultsHtml(Array.from({ length: count }, (_, at) => fence(at + 1, 'next')));
    return source.match(/rb-oldest|rb-earlier|rb-newest|(?<=>)#\d+/g) ?? [];
  }

  it('fold the earlier ones above the newest', () => {
    expect(layout(2)).toEqual(['rb-earlier', '#1', 'rb-newest', '#2']);
  });

  it('fold a long fight into one row, and lose none of it', () => {
    expect(layout(9)[0]).toBe('rb-oldest');
    expect(layout(9).filter((part) => part.startsWith('#'))).toHaveLength(9);
  });

  it('show a fence that cannot be read as text, with the reason', () => {
    const { source } = resultsHtml(['<img>\n{"v":99}']);
    expect(source).toContain('saved by a newer Rollbook');
    expect(source).toContain('&#60;img&#62;');
  });
});
