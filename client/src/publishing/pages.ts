import { commands, env, UIKind, Uri, window, workspace } from 'vscode';
import { fileName, ifPresent } from '../documents.ts';
import { attempt, inform, required } from '../notices.ts';

/** The dialog asks before it replaces a file. No file of a campaign is a web page, so none can be hit. */
export async function askWhereToSave(source: Uri, name: string): Promise<Uri> {
  const folder =
    workspace.getWorkspaceFolder(source) || source.scheme === 'file'
      ? Uri.joinPath(source, '..')
      : workspace.workspaceFolders?.[0]?.uri;
  const defaultUri = folder && Uri.joinPath(folder, `${name}.html`);
  const target = await required(window.showSaveDialog({ defaultUri, filters: { 'Web page': ['html'] } }));
  if (!/\.html?$/i.test(target.path))
    throw new Error(`${fileName(target)} was not written. Choose a name that ends in .html.`);
  return target;
}

/** It is written beside its place and then moved there, so that a failure leaves the old page whole. */
export async function writePage(target: Uri, page: string): Promise<void> {
  const draft = Uri.joinPath(target, '..', `.${fileName(target)}.${Date.now()}.tmp`);
  try {
    await workspace.fs.writeFile(draft, new TextEncoder().encode(page));
    await workspace.fs.rename(draft, target, { overwrite: true });
  } catch (error) {
    await ifPresent(workspace.fs.delete(draft));
    throw error;
  }
}

/** An editor cannot print, but a browser can. */
export function offerPage(page: Uri, contents?: string): Promise<void> {
  const way = wayToBrowser(page);
  const saved = contents ? `${fileName(page)}, with ${contents}` : fileName(page);
  return attempt(async () => {
    if (await inform(`Saved ${saved}. Print it from a browser.`, ...(way ? [way.button] : [])))
      await way?.go();
  });
}

/** A browser opens only files on its own machine, and the explorer downloads only what it shows. */
function wayToBrowser(page: Uri): { button: string; go(): Thenable<unknown> } | undefined {
  if (page.scheme === 'file' && env.uiKind === UIKind.Desktop && !env.remoteName)
    return { button: 'Open in Browser', go: () => env.openExternal(page) };
  const go = async (): Promise<void> => {
    await commands.executeCommand('revealInExplorer', page);
    await commands.executeCommand('explorer.download');
  };
  return workspace.getWorkspaceFolder(page) && { button: 'Download', go };
}
