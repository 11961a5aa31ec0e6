export interface FolderEntry {
  readonly name: string;
  readonly folder: boolean;
}

/** All that the service needs of the place where it runs. */
export interface Host {
  /** Undefined if there is no such file. It may stop reading past `mostBytes`, and it rejects if it cannot read. */
  readFile(uri: string, mostBytes: number): Promise<Uint8Array | undefined>;
  /** Undefined if it is no folder that can be read. */
  readFolder(uri: string): Promise<readonly FolderEntry[] | undefined>;
  /** Whether a link takes a file below a folder out of it. */
  leadsOutside(folder: string, uri: string): Promise<boolean>;
  /** Lets the event loop turn, which awaiting a settled promise does not. */
  breathe(): Promise<void>;
}

const BREATH_MS = 5;

/** Something to await at each step of long work, so that keystrokes are still answered. */
export type Pace = () => Promise<void>;

export function pacer(host: Pick<Host, 'breathe'>): Pace {
  let last = performance.now();
  return async () => {
    if (performance.now() - last < BREATH_MS) return;
    await host.breathe();
    last = performance.now();
  };
}
