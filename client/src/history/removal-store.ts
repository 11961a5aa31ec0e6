import * as v from 'valibot';
import { type Disposable, type Event, EventEmitter, Uri, workspace } from 'vscode';
import { ifPresent } from '../documents.ts';
import { Turns } from '../timing.ts';
import { keyOf, type Removal, removalSchema, stillMissing } from './removal.ts';

const storedSchema = v.pipe(v.string(), v.parseJson(), v.array(removalSchema));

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
    return without(await this.turns.take(adventure, () => this.read(adventure)), present);
  }

  add(adventure: Uri, removal: Removal): Promise<void> {
    return this.turns.take(adventure, async () => {
      const keys = new Set(removal.flatMap(({ fences }) => fences.map(keyOf)));
      const text = JSON.stringify([...without(await this.read(adventure), keys), removal]);
      await workspace.fs.writeFile(await this.fileFor(adventure), new TextEncoder().encode(text));
      this.changed.fire();
    });
  }

  dispose(): void {
    this.renames.dispose();
  }

  private async read(adventure: Uri): Promise<readonly Removal[]> {
    const bytes = await ifPresent(workspace.fs.readFile(await this.fileFor(adventure)));
    const stored = v.safeParse(storedSchema, new TextDecoder().decode(bytes));
    return stored.success ? stored.output : [];
  }

  private async fileFor(adventure: Uri): Promise<Uri> {
    const hash = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(adventure.path));
    return Uri.joinPath(this.folder, 'removed', `${new DataView(hash).getBigUint64(0).toString(36)}.json`);
  }
}

function without(removals: readonly Removal[], keys: ReadonlySet<string>): Removal[] {
  return removals.map((removal) => stillMissing(removal, keys)).filter((removal) => removal.length > 0);
}
