import * as v from 'valibot';
import { type Disposable, type Event, EventEmitter, Uri, workspace } from 'vscode';
import type { Result } from '../../../server/src/core/play/result.ts';
import type { Renaming } from '../../../server/src/protocol.ts';
import { fileName, ifPresent } from '../documents.ts';
import { warn } from '../notices.ts';
import { Turns } from '../timing.ts';
import { keysOf, type Loss, type Removal, removalSchema, stillMissing } from './removal.ts';

const storedSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ removals: v.array(removalSchema), rolled: v.array(v.string()) }),
);

interface Stored {
  readonly removals: readonly Removal[];
  readonly rolled: readonly string[];
}

const NOTHING: Stored = { removals: [], rolled: [] };

/** The removed results of each adventure, oldest first, in a file of the extension's own that outlasts the window. */
export class RemovalStore {
  private readonly changed = new EventEmitter<void>();
  private readonly turns = new Turns();
  private readonly renames: Disposable;

  readonly onDidChange: Event<void> = this.changed.event;

  constructor(private readonly folder: Uri) {
    this.renames = workspace.onDidRenameFiles(async ({ files }) => {
      for (const { oldUri, newUri } of files) {
        await ifPresent(workspace.fs.rename(await this.fileFor(oldUri), await this.fileFor(newUri)));
      }
    });
  }

  /** Those that are not among the keys present. A restored one stays stored, as the restoring may never be saved. */
  async missing(adventure: Uri, present: ReadonlySet<string>): Promise<Removal[]> {
    return without((await this.stored(adventure)).removals, present);
  }

  /** The ids of all results up to the last removal, in the order in which they were rolled. Places cannot tell that, as they are used again. */
  async rolled(adventure: Uri): Promise<readonly string[]> {
    return (await this.stored(adventure)).rolled;
  }

  /** Those of the keys whose results were once removed. */
  async holding(adventure: Uri, keys: readonly string[]): Promise<Set<string>> {
    const held = keysOf((await this.stored(adventure)).removals.flat());
    return new Set(keys.filter((key) => held.has(key)));
  }

  /** `played` is the order of play before the removal. */
  add(adventure: Uri, removal: Removal, played: readonly Result[]): Promise<void> {
    return this.update(adventure, ({ removals, rolled }) => ({
      removals: [...without(removals, keysOf(removal)), removal],
      rolled: [...new Set([...rolled, ...played.map(({ id }) => id)])],
    }));
  }

  /** The results stay as they are until they are restored, as the rename may yet be undone. */
  async noteRename({ change, reach }: Renaming): Promise<void> {
    const noted = (loss: Loss): Loss => ({ ...loss, renames: [...(loss.renames ?? []), change] });
    const note = (stored: Stored): Stored => ({
      ...stored,
      removals: stored.removals.map((removal) => removal.map(noted)),
    });
    await Promise.all(reach.map((uri) => this.update(Uri.parse(uri), note)));
  }

  dispose(): void {
    this.renames.dispose();
  }

  private stored(adventure: Uri): Promise<Stored> {
    return this.turns.take(adventure, () => this.read(adventure));
  }

  private update(adventure: Uri, change: (stored: Stored) => Stored): Promise<void> {
    return this.turns.take(adventure, async () => {
      const stored = change(await this.read(adventure));
      if (stored.removals.length === 0) return;
      await workspace.fs.writeFile(
        await this.fileFor(adventure),
        new TextEncoder().encode(JSON.stringify(stored)),
      );
      this.changed.fire();
    });
  }

  /** A file that cannot be parsed is moved aside, as it may hold the only copy of an evening. */
  private async read(adventure: Uri): Promise<Stored> {
    const file = await this.fileFor(adventure);
    const bytes = await ifPresent(workspace.fs.readFile(file));
    if (!bytes) return NOTHING;
    const stored = v.safeParse(storedSchema, new TextDecoder().decode(bytes));
    if (stored.success) return stored.output;
    const aside = file.with({ path: `${file.path}.${crypto.randomUUID()}.damaged` });
    await workspace.fs.rename(file, aside);
    void warn(
      `The removed results of ${fileName(adventure)} cannot be read, so they cannot be restored. Their file is kept as ${aside.fsPath}.`,
    );
    return NOTHING;
  }

  private async fileFor(adventure: Uri): Promise<Uri> {
    const hash = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(adventure.path));
    return Uri.joinPath(this.folder, 'removed', `${new DataView(hash).getBigUint64(0).toString(36)}.json`);
  }
}

function without(removals: readonly Removal[], keys: ReadonlySet<string>): Removal[] {
  return removals.map((removal) => stillMissing(removal, keys)).filter((removal) => removal.length > 0);
}
