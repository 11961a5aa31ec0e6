import type { Uri } from 'vscode';

/** Calls `action` once the calls to the returned function have paused. */
export function debounced(milliseconds: number, action: () => unknown): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(action, milliseconds);
  };
}

/** Lets the work on each file go one piece at a time, in the order in which it was asked for. */
export class Turns {
  private readonly last = new Map<string, Promise<unknown>>();

  take<T>(uri: Uri, work: () => Promise<T>): Promise<T> {
    const key = uri.toString();
    const turn = (this.last.get(key) ?? Promise.resolve()).then(work, work);
    this.last.set(key, turn);
    return turn;
  }
}
