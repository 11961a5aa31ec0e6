import { commands, type Disposable, type Tab, Uri, WorkspaceEdit, window, workspace } from 'vscode';
import { applyEdits } from '../../../server/src/core/edits.ts';
import { listed } from '../../../server/src/core/report/numbers.ts';
import type { Edit } from '../../../server/src/core/text.ts';
import { type Adventure, snapshotOf, turns } from '../adventure/adventure.ts';
import { NotebookAdventure } from '../adventure/notebook-adventure.ts';
import { apply, editsIn, fileName, tabs, toTextEdit } from '../documents.ts';
import { describeLeftOut } from '../history/left-out.ts';
import { inform, warn } from '../notices.ts';
import type { Services } from '../services.ts';

interface Change {
  readonly uri: Uri;
  readonly before: string;
  readonly edits: readonly Edit[];
}

const SCHEME = 'rollbook-preview';
const TITLE = 'Update Sheets';

/**
 * Writes what play has changed for good into the sheets, after a preview. VS Code's own refactor
 * preview would let half of it be applied, and a wound would then count twice or not at all.
 */
export class SheetUpdater {
  private readonly texts = new Map<string, string>();
  private readonly listeners: Disposable;
  private pending?: { readonly adventure: Adventure; readonly changes: readonly Change[] };
  private previews = 0;

  constructor(private readonly services: Services) {
    this.listeners = workspace.registerTextDocumentContentProvider(SCHEME, {
      provideTextDocumentContent: ({ query }) => this.texts.get(query) ?? '',
    });
  }

  async preview(adventure: Adventure): Promise<void> {
    await this.close();
    const { changes, leftOut } = await this.changesFrom(adventure);
    if (changes.length === 0) {
      const source = leftOut.length > 0 ? 'the results that count' : 'this adventure';
      return void tell(`The party's sheets already hold everything lasting from ${source}.`, leftOut);
    }
    const pending = { adventure, changes };
    this.pending = pending;
    const sides = changes.map(({ uri, before, edits }) => [
      uri,
      this.show(uri, before),
      this.show(uri, applyEdits(before, edits)),
    ]);
    await commands.executeCommand('setContext', 'rollbook.previewsSheets', true);
    await commands.executeCommand('vscode.changes', TITLE, sides);
    const question = `Write these changes to ${namesOf(changes)}, and save the adventure? The ✓ in the title bar does it too.`;
    void tell(question, leftOut, 'Apply', 'Cancel').then((answer) => {
      if (this.pending !== pending || !answer) return undefined;
      return answer === 'Apply' ? commands.executeCommand('rollbook.applySheets') : this.close();
    });
  }

  async apply(): Promise<void> {
    if (!this.pending) return;
    const { adventure, changes } = this.pending;
    await this.close();
    await turns.take(adventure.uri, async () => {
      // First, so that no sheet ever holds a result that the adventure's file lacks.
      await adventure.save();
      const now = await this.changesFrom(adventure);
      if (JSON.stringify(now.changes) !== JSON.stringify(changes)) {
        throw new Error('The sheets or the adventure changed after the preview. Run Update Sheets again.');
      }
      await this.write(changes);
      await adventure.save();
      void tell(`Updated ${namesOf(changes)}.`, now.leftOut);
    });
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private async changesFrom(
    adventure: Adventure,
  ): Promise<{ changes: Change[]; leftOut: readonly string[] }> {
    const { files, leftOut } = await this.services.server.request(
      'rollbook/updateSheets',
      snapshotOf(adventure),
    );
    const changes = files.map(async (file) => {
      const uri = Uri.parse(file.uri);
      const before =
        this.services.adventures.find(uri)?.text() ?? (await workspace.openTextDocument(uri)).getText();
      return { uri, before, edits: editsIn(file) };
    });
    return { changes: await Promise.all(changes), leftOut };
  }

  /** A file that had no unsaved edits is saved, so that no sheet is left waiting in a hidden tab. */
  private async write(changes: readonly Change[]): Promise<void> {
    const edit = new WorkspaceEdit();
    const saves: (() => Thenable<unknown>)[] = [];
    for (const { uri, edits } of changes) {
      const holder = this.services.adventures.find(uri);
      if (holder instanceof NotebookAdventure) {
        await holder.edit(edits);
        continue;
      }
      const document = await workspace.openTextDocument(uri);
      if (!document.isDirty) saves.push(() => document.save());
      edit.set(uri, edits.map(toTextEdit));
    }
    await apply(edit);
    await Promise.all(saves.map((save) => save()));
  }

  private show(uri: Uri, text: string): Uri {
    const query = String(++this.previews);
    this.texts.set(query, text);
    return Uri.from({ scheme: SCHEME, path: uri.path, query });
  }

  private async close(): Promise<void> {
    this.pending = undefined;
    this.texts.clear();
    await commands.executeCommand('setContext', 'rollbook.previewsSheets', false);
    await window.tabGroups.close(tabs().filter(isPreview));
  }
}

function tell(
  message: string,
  leftOut: readonly string[],
  ...buttons: string[]
): Thenable<string | undefined> {
  return leftOut.length > 0
    ? warn(`${message} ${describeLeftOut(leftOut)}`, ...buttons)
    : inform(message, ...buttons);
}

function isPreview({ label, isDirty }: Tab): boolean {
  return label.startsWith(`${TITLE} (`) && !isDirty;
}

function namesOf(changes: readonly Change[]): string {
  return listed(changes.map(({ uri }) => fileName(uri)));
}
