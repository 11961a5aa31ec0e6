import { commands, FileType, Uri, window, workspace } from 'vscode';
import { NOTEBOOK_TYPES } from '../../../server/src/protocol.ts';
import { fileName, ifPresent } from '../documents.ts';
import { attempt, required } from '../notices.ts';
import type { Services } from '../services.ts';
import { askGame } from './questions.ts';

const TITLE = 'New Campaign';
/** Opening a folder starts the extension anew, so the adventure to show there is remembered. */
const TO_OPEN = 'newCampaign.adventure';

export async function newCampaign({ server, memory }: Services): Promise<void> {
  const game = await askGame(server, TITLE);
  const parent = await askParent();
  const name = await required(
    window.showInputBox({
      title: TITLE,
      prompt: `Name the campaign. It gets a new folder in ${fileName(parent) || parent.path}.`,
      value: 'My campaign',
      validateInput: (typed) => objection(parent, typed),
    }),
  );
  const files = await server.request('rollbook/newCampaign', { game: game.id, title: name });
  const late = await objection(parent, name);
  if (late) throw new Error(late);

  const folder = Uri.joinPath(parent, name.trim());
  await workspace.fs.createDirectory(folder);
  for (const { name, text } of files)
    await workspace.fs.writeFile(Uri.joinPath(folder, name), new TextEncoder().encode(text));
  const adventure = Uri.joinPath(folder, files[0]?.name ?? '');
  if (workspace.getWorkspaceFolder(folder)) return open(adventure);
  await memory.update(TO_OPEN, adventure.path);
  await commands.executeCommand('vscode.openFolder', folder, { forceReuseWindow: true });
}

export function resumeNewCampaign({ memory }: Services): Promise<void> {
  return attempt(async () => {
    const path = memory.get<string>(TO_OPEN);
    const adventure = path && workspace.workspaceFolders?.[0]?.uri.with({ path });
    if (!adventure || !workspace.getWorkspaceFolder(adventure)) return;
    await memory.update(TO_OPEN, undefined);
    await open(adventure);
  });
}

async function open(adventure: Uri): Promise<void> {
  await commands.executeCommand('vscode.openWith', adventure, NOTEBOOK_TYPES[0]);
}

async function askParent(): Promise<Uri> {
  const [first, second] = workspace.workspaceFolders ?? [];
  if (second) return (await required(window.showWorkspaceFolderPick())).uri;
  if (first) return first.uri;
  const dialog = {
    title: 'Where shall the campaign be kept?',
    canSelectFiles: false,
    canSelectFolders: true,
  };
  return required(window.showOpenDialog(dialog).then((chosen) => chosen?.[0]));
}

/** An empty folder may be filled. Anything else is left alone. */
async function objection(parent: Uri, typed: string): Promise<string | undefined> {
  const name = typed.trim();
  if (!/^[^.]/.test(name) || /[\\/:*?"<>|]/.test(name))
    return 'Type a name that does not start with a dot, and has no \\ / : * ? " < > or |.';
  const folder = Uri.joinPath(parent, name);
  const found = await ifPresent(workspace.fs.stat(folder));
  const isFree =
    !found || (found.type === FileType.Directory && (await workspace.fs.readDirectory(folder)).length === 0);
  return isFree ? undefined : `${name} exists already. Choose another name.`;
}
