import type { Connection } from 'vscode-languageserver';
import { fold } from '../core/names.ts';
import type { ServerRequests } from '../protocol.ts';
import type { Host } from '../service/host.ts';
import { nameOf, parentOf } from '../service/workspace/uris.ts';

export function askClient<Method extends keyof ServerRequests>(
  connection: Connection,
  method: Method,
  params: ServerRequests[Method][0],
): Promise<ServerRequests[Method][1]> {
  return connection.sendRequest(method, params);
}

/** Reads files through the editor. One that cannot serve them has none. */
export function clientHost(connection: Connection, breathe: Host['breathe']): Host {
  return {
    async readFile(uri) {
      const file = await askClient(connection, 'rollbook/readFile', { uri }).catch(() => null);
      return file ? fromBase64(file.base64) : undefined;
    },
    async readFolder(uri) {
      return (await askClient(connection, 'rollbook/readFolder', { uri }).catch(() => null)) ?? undefined;
    },
    // An editor does not tell where a link leads, so any link counts.
    async leadsOutside(folder, uri) {
      for (let at = uri, above = parentOf(at); above && at !== folder; at = above, above = parentOf(at)) {
        const entries = await askClient(connection, 'rollbook/readFolder', { uri: above });
        if (!entries || entries.some(({ name, link }) => link && fold(name) === fold(nameOf(at))))
          return true;
      }
      return false;
    },
    breathe,
  };
}

function fromBase64(base64: string): Uint8Array {
  const binary = atob(base64);
  return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
}
