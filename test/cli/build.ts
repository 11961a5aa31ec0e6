import { execFileSync } from 'node:child_process';

/** Before any test, so that those of the command line run the very command that is shipped. */
export function setup(): void {
  execFileSync(process.execPath, ['scripts/build.mjs', 'cli']);
}
