import { type Connection, LSPErrorCodes, ResponseError } from 'vscode-languageserver';
import { Refusal } from '../core/problem.ts';
import { GivenUp } from '../service/drive.ts';

/**
 * Runs a task. If it fails other than by being refused or cancelled, that goes to the editor's log
 * and the answer is null: the server lives on.
 */
export type Guard = <T>(task: () => T | Promise<T>) => Promise<NonNullable<T> | null>;

export function guardOf(connection: Connection): Guard {
  return async (task) => {
    try {
      return (await task()) ?? null;
    } catch (error) {
      const response = responseTo(error);
      if (response) throw response;
      connection.console.error(error instanceof Error ? (error.stack ?? error.message) : String(error));
      return null;
    }
  };
}

/** What to answer with when work is cancelled or refused. The editor shows a refusal's message. */
export function responseTo(error: unknown): ResponseError | undefined {
  if (error instanceof GivenUp) return new ResponseError(LSPErrorCodes.RequestCancelled, error.message);
  if (error instanceof Refusal) return new ResponseError(LSPErrorCodes.RequestFailed, error.message);
  return undefined;
}
