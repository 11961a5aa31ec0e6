// The server's file system, where it has none of its own.

import { FileType, Uri, workspace } from 'vscode';
import type { ServerRequests } from '../../../server/src/protocol.ts';
import { ifPresent } from '../documents.ts';

type ReadFile = ServerRequests['rollbook/readFile'];
type ReadFolder = ServerRequests['rollbook/readFolder'];

export async function readFile({ uri }: ReadFile[0]): Promise<ReadFile[1]> {
  const bytes = await ifPresent(workspace.fs.readFile(Uri.parse(uri)));
  return bytes ? { base64: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')) } : null;
}

export async function readFolder({ uri }: ReadFolder[0]): Promise<ReadFolder[1]> {
  const entries = await ifPresent(workspace.fs.readDirectory(Uri.parse(uri)));
  // A link to a folder has a second flag, and is not followed: it could lead in a circle.
  return (
    entries?.map(([name, type]) => ({
      name,
      folder: type === FileType.Directory,
      link: (type & FileType.SymbolicLink) !== 0,
    })) ?? null
  );
}
