import { type Connection, LSPErrorCodes, ResponseError } from 'vscode-languageserver';
import { Refusal } from '../core/problem.ts';
import { GivenUp } from '../service/drive.ts';

/** Runs a task. If it fails other than by being refused or cancelled, that goes to the editor's log and the answer is null: the server lives on. */
export type Guard = <T>(task: () => T | Promise<T>) => Promise<NonNullable<T> | null>;

export function guardOf(connection: Connection): Guard {
  return async (task) => {
    try {
      return (await task()) ?? null;
    } catch (error) {
      if (error instanceof GivenUp) throw new ResponseError(LSPErrorCodes.RequestCancelled, error.message);
      if (error instanceof Refusal) refuse(error);
      connection.console.error(error instanceof Error ? (error.stack ?? error.message) : String(error));
      return null;
    }
  };
}

/** Turns a refusal into an answer whose message the editor shows. */
export function refuse(error: unknown): never {
  throw error instanceof Refusal ? new ResponseError(LSPErrorCodes.RequestFailed, error.message) : error;
}
