import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withOutcomes } from '../../../server/src/core/adventure/outcomes.ts';
import { readResult, readResults, writeResult } from '../../../server/src/core/adventure/saved-result.ts';
import { splitCells } from '../../../server/src/core/adventure/split.ts';
import { applyEdits, editsBetween } from '../../../server/src/core/edits.ts';
import type { Result } from '../../../server/src/core/play/result.ts';

const result = (id: string, outcome = '4'): Result => ({
  v: 1,
  id,
  place: 1,
  seed: 's',
  reports: [{ line: 'd6', outcome }],
});
const CELL = '```roll\nd6\n```\n';
const SAVED = writeResult(result('a'));
const resultsOf = (text: string): Result[][] =>
  splitCells(text)
    .cells.filter(({ language }) => language === 'roll')
    .map(({ results }) => readResults(results));

test("no text of a user's breaks out of the fence or poses as the data", () => {
  const forged = JSON.stringify(result('forged'));
  const words = fc
    .array(fc.constantFrom('```', '~~~', '\n', '\r', '\u2028', '\0', ' ', '> ', '=======', forged))
    .map((all) => all.join(''));
  const property = fc.property(words, words, (line, outcome) => {
    const rolled = { ...result('a'), reports: [{ line, outcome }, { outcome }] };
    expect(resultsOf(withOutcomes(CELL, [{ cell: 0, result: rolled }]))).toEqual([[rolled]]);
    expect(readResult(writeResult(rolled).replace(/\n[^\n]*$/, ''))).toHaveProperty('unreadable');
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test.each([
  [SAVED.slice(0, -5), 'damaged JSON line'],
  [SAVED.replace('"place":1', '"place":"1"'), '(at "place")'],
  [SAVED.replace('"v":1', '"v":2'), 'newer Rollbook'],
  [`<<<<<<< HEAD\n${SAVED}\n=======\n>>>>>>> other`, 'merge conflict'],
  [`${SAVED}\n${SAVED}`, 'two JSON lines'],
  ['d6: 4', 'lost its JSON line'],
  [
    `{"v":1,"id":"a","place":1,"seed":"","reports":${'[{"outcome":"","parts":'.repeat(20000)}[]${'}]'.repeat(20000)}}`,
    'damaged',
  ],
])('an unreadable result is reported and kept (%#)', (text, cause) => {
  expect(readResult(text)).toEqual({ unreadable: expect.stringContaining(cause) });
  const adventure = `${CELL}~~~result\n${text}\n~~~\n`;
  expect(
    withOutcomes(adventure, [{ cell: 0, result: result('b'), replaces: ['a'] }]).startsWith(adventure),
  ).toBe(true);
});

test('the reader never throws on a fence that was cut about', () => {
  const property = fc.property(fc.nat(SAVED.length), fc.nat(9), fc.string(), (at, cut, typed) => {
    expect(['result', 'unreadable']).toContain(
      Object.keys(readResult(SAVED.slice(0, at) + typed + SAVED.slice(at + cut)))[0],
    );
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('identical cells each keep their own result when prose is put above them', () => {
  const played = withOutcomes(CELL + CELL, [
    { cell: 0, result: result('a', '1') },
    { cell: 1, result: result('b', '6') },
  ]);
  expect(resultsOf(`Prose\n\n${played}`)).toEqual([[result('a', '1')], [result('b', '6')]]);
});

test('a new result goes last, and a corrected one stays in its place', () => {
  const played = withOutcomes(
    CELL,
    ['a', 'b', 'c'].map((id) => ({ cell: 0, result: result(id) })),
  );
  const after = withOutcomes(played, [
    { cell: 0, result: result('a', '5'), replaces: ['a'] },
    { cell: 0, result: result('d'), replaces: ['b'] },
  ]);
  expect(resultsOf(after)).toEqual([[result('a', '5'), result('c'), result('d')]]);
});

test.each([CELL, CELL.trimEnd(), `\uFEFFa\r\n\r\n${CELL.replaceAll('\n', '\r\n')}b`])(
  'the edits for a run give the played text (%#)',
  (text) => {
    const played = withOutcomes(text, [{ cell: 0, result: result('a') }]);
    expect(applyEdits(text, editsBetween(text, played))).toBe(played);
  },
);
