import {
  type ClientCapabilities,
  type Connection,
  DidChangeWatchedFilesNotification,
  type InitializeParams,
  TextDocumentSyncKind,
  WatchKind,
  type WorkspaceFoldersChangeEvent,
} from 'vscode-languageserver';
import { GAMES } from '../core/games.ts';
import { NOTEBOOK_TYPES } from '../protocol.ts';
import type { Host } from '../service/host.ts';
import { Service } from '../service/service.ts';
import { SETTINGS_FILE } from '../service/workspace/uris.ts';
import { featureCapabilities, registerFormatter } from './capabilities.ts';
import { serveFeatures } from './features.ts';
import { guardOf } from './guard.ts';
import { servePlay } from './play.ts';
import { Publisher } from './publisher.ts';
import { syncNotebooks, syncTexts } from './sync.ts';

const WATCHERS = [
  { globPattern: `**/*.{${GAMES.map(({ id }) => id).join()},roll,md}`, kind: WatchKind.Change },
  { globPattern: `**/${SETTINGS_FILE}`, kind: WatchKind.Change },
  // A folder that is moved is reported alone, without the files in it.
  { globPattern: '**/*', kind: WatchKind.Create | WatchKind.Delete },
];

export function serve(connection: Connection, host: Host): void {
  const service = new Service(host);
  const guard = guardOf(connection);
  let client: ClientCapabilities = {};
  // A chance depends on other files and on results, of which the editor's own asking knows nothing.
  const publisher = new Publisher(connection, service, host, () => {
    if (client.workspace?.inlayHint?.refreshSupport)
      void guard(() => connection.languages.inlayHint.refresh());
  });
  let folders: string[] = [];
  const watches = (): boolean => client.workspace?.didChangeWatchedFiles?.dynamicRegistration === true;

  connection.onInitialize((params) => {
    client = params.capabilities;
    folders = foldersOf(params);
    service.setFolders(folders);
    return {
      serverInfo: { name: 'Rollbook' },
      capabilities: {
        textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
        notebookDocumentSync: { notebookSelector: NOTEBOOK_TYPES.map((notebook) => ({ notebook })) },
        workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
        ...featureCapabilities(client),
      },
    };
  });

  function changeFolders({ added, removed }: WorkspaceFoldersChangeEvent): void {
    const kept = folders.filter((folder) => !removed.some(({ uri }) => uri === folder));
    folders = [...kept, ...added.map(({ uri }) => uri)];
    void guard(() => service.setFolders(folders));
  }

  connection.onInitialized(() => {
    publisher.later();
    void guard(() => registerFormatter(connection, client));
    if (client.workspace?.workspaceFolders) connection.workspace.onDidChangeWorkspaceFolders(changeFolders);
    if (!watches()) return;
    void guard(() =>
      connection.client.register(DidChangeWatchedFilesNotification.type, { watchers: WATCHERS }),
    );
  });

  connection.onDidChangeWatchedFiles(
    ({ changes }) => void guard(() => service.filesChanged(changes.map(({ uri }) => uri))),
  );

  // An editor that watches no files gets the next best thing: a look at the disk whenever it saves.
  const saved = (): void => void guard(() => service.filesChanged(watches() ? [] : folders));
  syncTexts(connection, service, publisher).onDidSave(saved);
  syncNotebooks(connection, service, publisher);
  serveFeatures(connection, service.editing, () => client);
  servePlay(connection, service);
  connection.listen();
}

function foldersOf({ workspaceFolders, rootUri }: InitializeParams): string[] {
  return workspaceFolders?.map(({ uri }) => uri) ?? (rootUri ? [rootUri] : []);
}
