import { type ExtensionContext, Uri, workspace } from 'vscode';
import { LanguageClient } from 'vscode-languageclient/browser';
import { type Exports, start } from './start.ts';

export { deactivate } from './start.ts';

export function activate(context: ExtensionContext): Exports {
  let worker: Worker | undefined;

  /** Not every host serves an extension's files where a worker may load them, but all allow a blob. */
  async function startWorker(): Promise<Worker> {
    const code = await workspace.fs.readFile(Uri.joinPath(context.extensionUri, 'dist/server.web.js'));
    worker?.terminate();
    worker = new Worker(URL.createObjectURL(new Blob([code.slice()], { type: 'text/javascript' })));
    return worker;
  }

  return start(context, (options) => new LanguageClient('rollbook', 'Rollbook', startWorker, options));
}
