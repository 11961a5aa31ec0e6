import type { Connection } from 'vscode-languageserver';

/** Runs a task. If it fails, that goes to the editor's log and the answer is null: the server lives on. */
export type Guard = <T>(task: () => T | Promise<T>) => Promise<T | null>;

export function guardOf(connection: Connection): Guard {
  return async (task) => {
    try {
      return await task();
    } catch (error) {
      connection.console.error(error instanceof Error ? (error.stack ?? error.message) : String(error));
      return null;
    }
  };
}
