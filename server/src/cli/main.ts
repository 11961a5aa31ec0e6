import { CommanderError } from 'commander';
import { STATUS, Stop } from './exit.ts';
import { program } from './program.ts';
import { complain } from './terminal.ts';

// `rollbook lint | head` closes the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

program()
  .parseAsync()
  .catch((error: unknown) => {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? STATUS.fine : STATUS.wrongCall;
    } else if (error instanceof Stop) {
      complain(error.message);
      process.exitCode = error.status;
    } else {
      console.error(error);
      process.exitCode = STATUS.wrongCall;
    }
  });
