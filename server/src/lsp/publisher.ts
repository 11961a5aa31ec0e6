import type { Connection } from 'vscode-languageserver';
import { type Host, pacer } from '../service/host.ts';
import type { Service } from '../service/service.ts';
import { normalize } from '../service/workspace/uris.ts';
import { toDiagnostic } from './convert.ts';
import { type Guard, guardOf } from './guard.ts';

/** How long the typing must pause before other files are looked at. */
const QUIET_MS = 50;

/** Past this many in one text, more help nobody and slow the editor down. */
const MOST_DIAGNOSTICS = 2000;

/** Pushes diagnostics: the edited file's at once, and those of the files that it affects when there is time. */
export class Publisher {
  private readonly guard: Guard;
  /** For each file, what was last sent for each of its texts that has any. */
  private readonly shown = new Map<string, Map<string, string>>();
  private timer?: ReturnType<typeof setTimeout>;
  private catchingUp = false;

  constructor(
    private readonly connection: Connection,
    private readonly service: Service,
    private readonly host: Host,
    private readonly onCaughtUp: () => void,
  ) {
    this.guard = guardOf(connection);
    service.onStale(() => this.later());
  }

  /** The texts that were edited get an answer even if it is the same as before. */
  async edited(file: string, texts: readonly string[]): Promise<void> {
    this.later();
    await this.publish(normalize(file), texts);
  }

  later(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.timer = undefined;
      if (!this.catchingUp) void this.catchUp();
    }, QUIET_MS);
  }

  private async catchUp(): Promise<void> {
    this.catchingUp = true;
    const pace = pacer(this.host);
    while (this.timer === undefined) {
      // A new rollbook.json can undo the reading at any time.
      await this.guard(() => this.service.readFolders());
      const file = this.service.nextStale();
      if (file === undefined) break;
      await this.guard(() => this.publish(file, []));
      await pace();
    }
    this.catchingUp = false;
    if (this.timer === undefined) this.onCaughtUp();
  }

  private async publish(file: string, edited: readonly string[]): Promise<void> {
    const texts = await this.service.diagnostics(file);
    const before = this.shown.get(file) ?? new Map<string, string>();
    const now = new Map<string, string>();
    const present = new Set(texts.map(({ uri }) => uri));
    const sent = [...before.keys()]
      .filter((uri) => !present.has(uri))
      .map((uri) => this.connection.sendDiagnostics({ uri, diagnostics: [] }));
    for (const { uri, version, diagnostics: found } of texts) {
      const diagnostics = found.slice(0, MOST_DIAGNOSTICS).map(toDiagnostic);
      if (diagnostics.length > 0) now.set(uri, JSON.stringify(diagnostics));
      if (now.get(uri) === before.get(uri) && !edited.includes(uri)) continue;
      sent.push(this.connection.sendDiagnostics({ uri, version, diagnostics }));
    }
    if (now.size > 0) this.shown.set(file, now);
    else this.shown.delete(file);
    await Promise.all(sent);
  }
}
