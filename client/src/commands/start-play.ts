import { commands, Uri, window, workspace } from 'vscode';
import { ADVENTURE_ENDING, stemOf } from '../../../server/src/core/adventure/file-name.ts';
import { unplayed } from '../../../server/src/core/adventure/unplayed.ts';
import { NOTEBOOK_TYPES } from '../../../server/src/protocol.ts';
import { fileName, ifPresent } from '../documents.ts';
import { required } from '../notices.ts';
import type { Services } from '../services.ts';

/** Copies an adventure without its results. The copy goes beside it, so that it has the same campaign and images. */
export async function startPlay({ adventures }: Services, chosen?: Uri): Promise<void> {
  const original = chosen ?? adventures.require().uri;
  if (original.scheme === 'untitled')
    throw new Error('Save the adventure first, so that its copy has a folder.');
  const text = await adventures.textOf(original);
  const copyNamed = (name: string): Uri =>
    Uri.joinPath(original, '..', stemOf(name.trim()) + ADVENTURE_ENDING);

  const stem = stemOf(fileName(original));
  const today = new Date().toLocaleDateString('sv');
  const name = await required(
    window.showInputBox({
      title: 'Start Play',
      prompt: "Name this group's copy. The original stays as it is.",
      value: `${stem} ${today}`,
      valueSelection: [stem.length + 1, stem.length + 1 + today.length],
      validateInput: (typed) => objection(typed, copyNamed(typed)),
    }),
  );
  const copy = copyNamed(name);
  const late = await objection(name, copy);
  if (late) throw new Error(late);
  await workspace.fs.writeFile(copy, new TextEncoder().encode(unplayed(text)));
  await commands.executeCommand('vscode.openWith', copy, NOTEBOOK_TYPES[0]);
}

async function objection(name: string, copy: Uri): Promise<string | undefined> {
  if (name.trim() === '' || /[\\/:*?"<>|]/.test(name))
    return 'Type a file name without \\ / : * ? " < > or |.';
  return (
    (await ifPresent(workspace.fs.stat(copy))) && `${fileName(copy)} exists already. Choose another name.`
  );
}
