import type { Problem } from '../core/problem.ts';

export const STATUS = { fine: 0, inputErrors: 1, wrongCall: 2 } as const;

export type Status = (typeof STATUS)[keyof typeof STATUS];

/** Ends a command with a message. */
export class Stop extends Error {
  constructor(
    message: string,
    readonly status: Status = STATUS.wrongCall,
  ) {
    super(message);
  }
}

/** A command goes on to its other files, and ends with the worst status that it met. */
export function endWith(status: Status): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), status);
}

/** A file past the size limit is input with an error. Any other that was not read is unreadable. */
export function statusOfFault({ code }: Problem): Status {
  return code === 'limit' ? STATUS.inputErrors : STATUS.wrongCall;
}
