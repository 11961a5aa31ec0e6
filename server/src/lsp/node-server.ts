import { createConnection } from 'vscode-languageserver/node';
import type { Host } from '../service/host.ts';
import { clientHost } from './client-host.ts';
import { nodeHost } from './node-host.ts';
import { serve } from './server.ts';

/** Serves over IPC if the process was started with `--node-ipc`, and otherwise over stdio. */
export function serveOnNode(): void {
  const overIpc = process.argv.includes('--node-ipc');
  const connection = overIpc ? createConnection() : createConnection(process.stdin, process.stdout);
  const editor = clientHost(connection, nodeHost.breathe);
  const hostFor = (uri: string): Host => (uri.startsWith('file:') ? nodeHost : editor);
  serve(connection, {
    readFile: (uri, mostBytes) => hostFor(uri).readFile(uri, mostBytes),
    readFolder: (uri) => hostFor(uri).readFolder(uri),
    leadsOutside: (folder, uri) => hostFor(uri).leadsOutside(folder, uri),
    breathe: nodeHost.breathe,
  });
}
