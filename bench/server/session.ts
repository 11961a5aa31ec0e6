import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { pathToFileURL } from 'node:url';
import {
  type CompletionItem,
  type CompletionList,
  createMessageConnection,
  type MessageConnection,
  type Position,
  type PublishDiagnosticsParams,
} from 'vscode-languageserver/node';

export interface Server {
  readonly command: readonly string[];
  readonly language: string;
  /** What it is told when it asks for a section of the editor's settings. */
  readonly settings?: Readonly<Record<string, unknown>>;
}

export interface Usage {
  /** In milliseconds, on all threads. */
  readonly cpu: number;
  /** Resident, in MB. */
  readonly memory: number;
}

/** An editor with one file open, talking to a language server over stdio. */
export class Session {
  private readonly process: ChildProcess;
  private readonly connection: MessageConnection;
  private onDiagnostics: (count: number) => void = () => {};
  private version = 1;
  private uri = '';

  constructor(private readonly server: Server) {
    const args = ['--require', './bench/server/probe.cjs', ...server.command, '--stdio'];
    this.process = spawn(process.execPath, args, { stdio: ['pipe', 'pipe', 'inherit', 'ipc'] });
    const { stdin, stdout } = this.process;
    if (!stdin || !stdout) throw new Error('The server has no pipes.');
    this.connection = createMessageConnection(stdout, stdin);
    this.connection.onRequest('workspace/configuration', ({ items }: { items: { section: string }[] }) =>
      items.map(({ section }) => server.settings?.[section] ?? {}),
    );
    this.connection.onRequest(() => null);
    this.connection.onNotification('textDocument/publishDiagnostics', (params: PublishDiagnosticsParams) => {
      if (params.uri === this.uri) this.onDiagnostics(params.diagnostics.length);
    });
    this.connection.listen();
  }

  /** Ends when the file's first diagnostic has come, so the text must have a fault. */
  async open(folder: string, file: string, text: string): Promise<void> {
    const rootUri = pathToFileURL(folder).href;
    this.uri = `${rootUri}/${file}`;
    const capabilities = { workspace: { configuration: true } };
    await this.connection.sendRequest('initialize', { processId: null, rootUri, capabilities });
    await this.connection.sendNotification('initialized', {});
    const textDocument = { uri: this.uri, languageId: this.server.language, version: this.version, text };
    await Promise.all([
      this.diagnostics(),
      this.connection.sendNotification('textDocument/didOpen', { textDocument }),
    ]);
  }

  diagnostics(): Promise<void> {
    return new Promise((resolve) => {
      this.onDiagnostics = (count) => count > 0 && resolve();
    });
  }

  /** Writes over one character. */
  type(start: Position, text: string): Promise<void> {
    const range = { start, end: { ...start, character: start.character + 1 } };
    return this.connection.sendNotification('textDocument/didChange', {
      textDocument: { uri: this.uri, version: ++this.version },
      contentChanges: [{ range, text }],
    });
  }

  async complete(position: Position): Promise<void> {
    const params = { textDocument: { uri: this.uri }, position };
    const found: CompletionList | CompletionItem[] | null = await this.connection.sendRequest(
      'textDocument/completion',
      params,
    );
    if (!(Array.isArray(found) ? found : found?.items)?.length)
      throw new Error(`Nothing was offered in ${this.uri}.`);
  }

  async usage(): Promise<Usage> {
    this.process.send('usage');
    const [usage] = await once(this.process, 'message');
    return usage;
  }

  async close(): Promise<void> {
    this.connection.dispose();
    this.process.kill();
    await once(this.process, 'exit');
  }
}
