// Runs the mocha suites of host/ inside the editor, and reports each of their tests here.

import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runHostSuites } from './harness/host.ts';

const outcomes = await runHostSuites({
  suites: join(import.meta.dirname, 'host'),
  folder: join(import.meta.dirname, 'fixtures/campaign'),
  grep: process.env.ROLLBOOK_GREP,
});

for (const { title, skipped, failure } of outcomes) {
  test.skipIf(skipped)(title, () => {
    if (failure !== undefined) expect.fail(failure);
  });
}
