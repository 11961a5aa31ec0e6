import v8 from 'node:v8';

/**
 * V8 optimizes for a program that runs for minutes. A lint of thousands of sheets is over in half a
 * second, and gains more from code that is ready sooner. Only a threshold like this one is safe to move:
 * to switch a stage of the compiler while it is at work can crash the process.
 */
export function tuneForShortRun(): void {
  v8.setFlagsFromString('--max-inlined-bytecode-size-cumulative=100');
}
