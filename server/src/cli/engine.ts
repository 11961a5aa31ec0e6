import { existsSync, statSync } from 'node:fs';
import v8 from 'node:v8';

const MANY_FILES = 500;
const MANY_BYTES = 500_000;

const INLINE_LESS = '--max-inlined-bytecode-size-cumulative=100';
/** As the V8 of Node.js 20 names them. Any other would print that it does not know them. */
const OPTIMIZE_SOONER =
  '--interrupt-budget=20000 --ticks-before-optimization=1 --bytecode-size-allowance-per-tick=1100';

/**
 * V8 optimizes for a program that runs for minutes. A lint of thousands of sheets is over in half a
 * second, and gains more from code that is ready sooner. Only thresholds like these are safe to move:
 * to switch a stage of the compiler while it is at work can crash the process.
 */
export function tuneFor(paths: readonly string[]): void {
  if (paths.length < MANY_FILES && sizeOf(paths) < MANY_BYTES) return;
  v8.setFlagsFromString(INLINE_LESS);
  if (process.versions.v8.startsWith('11.3.')) v8.setFlagsFromString(OPTIMIZE_SOONER);
}

function sizeOf(paths: readonly string[]): number {
  return paths.reduce((bytes, path) => bytes + (existsSync(path) ? statSync(path).size : 0), 0);
}
