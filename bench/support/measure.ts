import { execFileSync } from 'node:child_process';

export type Job = () => unknown;

const ROUNDS = 15;
const ROUND_MS = 25;
const PROCESSES = 7;

/** Results are kept here, so that the compiler cannot leave the work out. */
export let lastResult: unknown;

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

/** Milliseconds for so many calls. */
export function time(job: Job, calls = 1): number {
  const start = performance.now();
  for (let call = 0; call < calls; call++) lastResult = job();
  return performance.now() - start;
}

/** Median milliseconds for a call of each job, once warm. */
export function sideBySide(...jobs: Job[]): number[] {
  const timers = jobs.map((job) => {
    let calls = 1;
    while (time(job, calls) < ROUND_MS) calls *= 2;
    return () => time(job, calls) / calls;
  });
  return takingTurns(timers, ROUNDS);
}

/**
 * The median of the number that this suite prints when it is started anew with each list of
 * arguments. It is how a first call is timed, with no cache filled and no code compiled.
 */
export function inFreshProcesses(...argumentLists: string[][]): number[] {
  const suite = process.argv.slice(1, 2);
  const timers = argumentLists.map(
    (list) => () => Number(execFileSync(process.execPath, [...suite, ...list], { encoding: 'utf8' })),
  );
  return takingTurns(timers, PROCESSES);
}

/** A busy moment on the machine then slows all alike. */
function takingTurns(timers: (() => number)[], rounds: number): number[] {
  const results = Array.from({ length: rounds }, () => timers.map((timer) => timer()));
  return timers.map((_, index) => median(results.map((round) => round[index] ?? Number.NaN)));
}
