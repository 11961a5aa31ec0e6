import { expect, it } from 'vitest';
import { describeLeftOut } from '../../client/src/history/left-out.ts';

it.each([
  [['Gone.'], '1 result was left out. Gone.'],
  [['Gone.', 'Torn.', 'Gone.'], '3 results were left out. 2 of them: Gone. 1 of them: Torn.'],
])('tells what Update Sheets left out: %j', (reasons, told) => {
  expect(describeLeftOut(reasons)).toBe(told);
});
