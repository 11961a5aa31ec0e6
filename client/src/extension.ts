import type { ExtensionContext } from 'vscode';
import { LanguageClient, TransportKind } from 'vscode-languageclient/node';
import { type Exports, start } from './start.ts';

export { deactivate } from './start.ts';

export function activate(context: ExtensionContext): Exports {
  const server = { module: context.asAbsolutePath('dist/server.js'), transport: TransportKind.ipc };
  return start(context, (options) => new LanguageClient('rollbook', 'Rollbook', server, options));
}
