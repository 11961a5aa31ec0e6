import {
  CancellationError,
  type CancellationToken,
  CancellationTokenSource,
  type Event,
  EventEmitter,
  workspace,
} from 'vscode';
import {
  type BaseLanguageClient,
  type LanguageClientOptions,
  State,
  WorkDoneProgress,
} from 'vscode-languageclient';
import { CELL_LANGUAGES } from '../../../server/src/core/adventure/fences.ts';
import { PROSE } from '../../../server/src/core/adventure/notebook.ts';
import { messageOf } from '../../../server/src/core/problem.ts';
import {
  type CellOutcome,
  NOTEBOOK_TYPES,
  type Notifications,
  type Renaming,
  type Requests,
  type RunParams,
  type ServerRequests,
} from '../../../server/src/protocol.ts';
import { renameEdit } from '../notebook/rename.ts';
import { Asker } from './ask.ts';
import { readFile, readFolder } from './files.ts';
import { RunProgress } from './progress.ts';

export type CreateClient = (options: LanguageClientOptions) => BaseLanguageClient;

/** The language server. If it dies, the client library starts it again; once that gives up, the next request does. */
export class Server {
  private readonly client: BaseLanguageClient;
  private readonly asker = new Asker();
  private readonly started = new EventEmitter<void>();
  private readonly renamed = new EventEmitter<Renaming>();
  private stops = 0;
  private runs = 0;

  readonly onDidStart: Event<void> = this.started.event;
  readonly onDidRename: Event<Renaming> = this.renamed.event;

  constructor(createClient: CreateClient) {
    this.client = createClient({
      documentSelector: documentSelector(),
      middleware: {
        provideRenameEdits: async ({ uri }, { line, character }, newName, token) => {
          const params = { uri: uri.toString(), position: { line, character }, newName };
          const renamed = await this.request('rollbook/rename', params, token);
          const renaming = await this.request('rollbook/renaming', params, token);
          if (renaming) this.renamed.fire(renaming);
          return renamed && renameEdit(renamed);
        },
      },
    });
    this.answer('rollbook/ask', (question) => this.asker.ask(question));
    this.answer('rollbook/readFile', readFile);
    this.answer('rollbook/readFolder', readFolder);
    this.client.onDidChangeState(({ oldState, newState }) => {
      if (oldState === State.Running) this.stops++;
      if (newState === State.Running) this.started.fire();
    });
    // The library shows its own message if this fails.
    this.client.start().catch(() => undefined);
  }

  async request<M extends keyof Requests>(
    method: M,
    params: Requests[M][0],
    token: CancellationToken = new CancellationTokenSource().token,
  ): Promise<Requests[M][1]> {
    await this.client.start();
    const { stops } = this;
    try {
      return await this.client.sendRequest(method, params, token);
    } catch (error) {
      if (token.isCancellationRequested) throw new CancellationError();
      if (stops === this.stops) throw error;
      this.client.error(messageOf(error), undefined, false);
      throw new Error(
        "Rollbook's server stopped before it answered, so nothing was rolled or changed. It restarts by itself: try again.",
      );
    }
  }

  /** Shows the run's progress if it takes long. `cancel` is what the progress's button calls. */
  async run(
    params: RunParams,
    token: CancellationToken,
    cancel: () => void,
  ): Promise<readonly CellOutcome[]> {
    const workDoneToken = `rollbook-run-${++this.runs}`;
    const progress = new RunProgress(cancel);
    const listeners = [
      progress,
      this.client.onProgress(WorkDoneProgress.type, workDoneToken, (news) => {
        if (news.kind !== 'end') progress.report(news);
      }),
      token.onCancellationRequested(() => this.asker.giveUp()),
    ];
    try {
      const outcomes = await this.request('rollbook/run', { ...params, workDoneToken }, token);
      if (token.isCancellationRequested) throw new CancellationError();
      return outcomes;
    } catch (error) {
      this.asker.giveUp();
      throw error;
    } finally {
      for (const listener of listeners) listener.dispose();
    }
  }

  /** Nothing is sent to a server that is down: `onDidStart` says when to send it again. */
  notify<M extends keyof Notifications>(method: M, params: Notifications[M]): void {
    if (this.client.isRunning()) this.client.sendNotification(method, params).catch(() => undefined);
  }

  async restart(): Promise<void> {
    await this.stop();
    await this.client.start();
  }

  async stop(): Promise<void> {
    // One that is too busy to shut down in time is killed, which is all that was wanted.
    if (this.client.isRunning()) await this.client.stop().catch(() => undefined);
  }

  private answer<M extends keyof ServerRequests>(
    method: M,
    handler: (params: ServerRequests[M][0]) => Promise<ServerRequests[M][1]>,
  ): void {
    this.client.onRequest<unknown, unknown>(method, handler);
  }
}

/** Schemes are named so that old revisions, previews and other notebooks' cells stay out of the campaign. */
function documentSelector(): LanguageClientOptions['documentSelector'] {
  const folders = workspace.workspaceFolders ?? [];
  const schemes = new Set(['file', 'untitled', 'vscode-vfs', ...folders.map(({ uri }) => uri.scheme)]);
  const languages = [PROSE, ...CELL_LANGUAGES];
  return [
    ...[...schemes].flatMap((scheme) => [
      ...languages.map((language) => ({ scheme, language })),
      { scheme, pattern: '**/rollbook.json' },
    ]),
    ...NOTEBOOK_TYPES.flatMap((notebookType) =>
      languages.map((language) => ({ notebook: { notebookType }, language })),
    ),
  ];
}
