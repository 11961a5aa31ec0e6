import { defineConfig } from 'vitest/config';

/** No test is timed: a time limit only ends one that hangs. */
function project(name, minutes, options) {
  return { test: { name, testTimeout: minutes * 60_000, hookTimeout: minutes * 60_000, ...options } };
}

export default defineConfig({
  test: {
    projects: [
      project('unit', 1, {
        include: ['test/**/*.test.ts'],
        exclude: ['test/{editor,install}/**'],
        globalSetup: 'test/cli/build.ts',
      }),
      project('install', 10, { include: ['test/install/*.test.ts'] }),
      project('host', 3, { include: ['test/editor/host.test.ts'], fileParallelism: false }),
      project('ui', 3, {
        include: ['test/editor/ui/*.test.ts'],
        fileParallelism: false,
        // A race with the workbench passes in a fresh editor, and a fault fails all three times.
        retry: 2,
        expect: { poll: { timeout: 30_000 } },
      }),
    ],
  },
});
