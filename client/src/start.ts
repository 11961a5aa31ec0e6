import type { MarkdownIt } from 'markdown-it';
import type { ExtensionContext } from 'vscode';
import { Adventures } from './adventure/adventures.ts';
import { registerCommands } from './commands/register.ts';
import { RemovalStore } from './history/removal-store.ts';
import { watchRemovals } from './history/removal-watch.ts';
import { watchReturns } from './history/return-watch.ts';
import { serveChips } from './notebook/chips.ts';
import { Controller } from './notebook/controller.ts';
import { undoProseEdits } from './notebook/prose-edits.ts';
import { serveResults } from './notebook/results.ts';
import { syncResults } from './notebook/results-sync.ts';
import { registerSerializer } from './notebook/serializer.ts';
import { mendRevert, mendUndo } from './notebook/unsaved.ts';
import { attempt } from './notices.ts';
import { registerPublishing } from './publishing/register.ts';
import { type CreateClient, Server } from './server/server.ts';
import type { Services } from './services.ts';
import { registerJournal } from './views/journal.ts';
import { registerLenses } from './views/lenses.ts';
import { extendPreview } from './views/preview.ts';
import { registerStage } from './views/stage.ts';

export interface Exports {
  /** Called by the Markdown preview. */
  extendMarkdownIt(markdown: MarkdownIt): MarkdownIt;
}

let server: Server | undefined;

export function start(context: ExtensionContext, createClient: CreateClient): Exports {
  server = new Server(createClient);
  const controller = new Controller(server, context.extension.id);
  const adventures = new Adventures(server, controller);
  const removals = new RemovalStore(context.globalStorageUri);
  const services: Services = { server, adventures, removals, memory: context.globalState };
  context.subscriptions.push(
    controller,
    adventures,
    removals,
    registerSerializer(),
    mendRevert(),
    mendUndo(controller),
    syncResults(server),
    serveResults(services),
    serveChips(services),
    undoProseEdits(),
    watchRemovals(services),
    watchReturns(services),
    server.onDidRename((renaming) => attempt(() => removals.noteRename(renaming))),
    registerCommands(services),
    registerStage(services),
    registerJournal(services),
    registerLenses(),
    registerPublishing(services),
  );
  return { extendMarkdownIt: extendPreview };
}

export async function deactivate(): Promise<void> {
  await server?.stop();
}
