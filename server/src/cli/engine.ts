import v8 from 'node:v8';

/**
 * V8 optimizes for a program that runs for minutes. A lint of thousands of sheets is over in half a
 * second, so it gains more from code that is ready sooner than from code that is a little faster.
 */
export function tuneForShortRun(): void {
  v8.setFlagsFromString(
    '--max-inlined-bytecode-size-cumulative=100 --no-turbo-loop-peeling --no-regexp-tier-up',
  );
}
