import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { onTestFinished } from 'vitest';
import {
  createMessageConnection,
  type Diagnostic,
  type MessageConnection,
  type PublishDiagnosticsParams,
} from 'vscode-languageserver/node';

/** The editor's end of a connection. */
export class Editor {
  readonly diagnostics = new Map<string, Diagnostic[]>();
  readonly registered: string[] = [];
  readonly errors: string[] = [];
  private version = 1;

  constructor(
    readonly connection: MessageConnection,
    readonly root: string,
  ) {
    connection.onNotification(
      'textDocument/publishDiagnostics',
      ({ uri, diagnostics }: PublishDiagnosticsParams) => {
        this.diagnostics.set(uri, diagnostics);
      },
    );
    connection.onNotification('window/logMessage', ({ message }) => void this.errors.push(message));
    connection.onRequest('client/registerCapability', ({ registrations }) => {
      this.registered.push(...registrations.map(({ method }: { method: string }) => method));
    });
    connection.listen();
  }

  static async overStdio(cli: string, folder: string, capabilities = {}): Promise<Editor> {
    const server = spawn(process.execPath, [cli, 'lsp', '--stdio'], { cwd: join(folder, '..') });
    onTestFinished(() => void server.kill());
    return new Editor(createMessageConnection(server.stdout, server.stdin), pathToFileURL(folder).href).start(
      capabilities,
    );
  }

  async start(capabilities = {}): Promise<this> {
    await this.connection.sendRequest('initialize', { processId: null, rootUri: this.root, capabilities });
    await this.tell('initialized', {});
    return this;
  }

  uri(path: string): string {
    return `${this.root}/${path}`;
  }

  /** Undefined until the server has said anything of it. */
  codes(uri: string): unknown[] | undefined {
    return this.diagnostics.get(uri)?.map(({ code }) => code);
  }

  tell(method: string, params: object): Promise<void> {
    return this.connection.sendNotification(method, params);
  }

  open(uri: string, text: string): Promise<void> {
    return this.tell('textDocument/didOpen', {
      textDocument: { uri, text, languageId: '', version: this.version },
    });
  }

  edit(uri: string, change: object): Promise<void> {
    return this.tell('textDocument/didChange', {
      textDocument: { uri, version: ++this.version },
      contentChanges: [change],
    });
  }
}
