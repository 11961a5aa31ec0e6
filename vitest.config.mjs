import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // These need an editor or a built package; `npm test` runs them in later steps.
    exclude: ['test/editor/**', 'test/install/**'],
    // No test is timed: this only ends one that hangs.
    testTimeout: 60_000,
  },
});
