import { type ExtensionContext, Uri, workspace } from 'vscode';
import {
  BrowserMessageReader,
  BrowserMessageWriter,
  LanguageClient,
  type MessageTransports,
} from 'vscode-languageclient/browser';
import { type Exports, start } from './start.ts';

export { deactivate } from './start.ts';

export function activate(context: ExtensionContext): Exports {
  let worker: Worker | undefined;

  /** Not every host serves an extension's files where a worker may load them, but all allow a blob. */
  async function startWorker(): Promise<MessageTransports> {
    const code = await workspace.fs.readFile(Uri.joinPath(context.extensionUri, 'dist/server.web.js'));
    worker?.terminate();
    worker = new Worker(URL.createObjectURL(new Blob([code.slice()], { type: 'text/javascript' })));
    // The client library would not know it for a Worker: the host wraps that class.
    return { reader: new BrowserMessageReader(worker), writer: new BrowserMessageWriter(worker) };
  }

  return start(context, (options) => new LanguageClient('rollbook', 'Rollbook', startWorker, options));
}
