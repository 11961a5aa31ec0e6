import { CommanderError } from 'commander';
import { Refusal } from '../core/problem.ts';
import { STATUS, Stop } from './exit.ts';
import { program } from './program.ts';
import { complain } from './terminal.ts';

// `rollbook lint | head` closes the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

/** Runs one command, and leaves its status in `process.exitCode`. */
export async function main(args: readonly string[]): Promise<void> {
  try {
    await program().parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? STATUS.fine : STATUS.wrongCall;
    } else if (error instanceof Stop || error instanceof Refusal) {
      complain(error.message);
      process.exitCode = error instanceof Stop ? error.status : STATUS.wrongCall;
    } else {
      console.error(error);
      process.exitCode = STATUS.wrongCall;
    }
  }
}
