import { ProgressLocation, type Uri, window, workspace } from 'vscode';
import { stemOf } from '../../../server/src/core/adventure/file-name.ts';
import { counted } from '../../../server/src/core/report/numbers.ts';
import type { AdventureText, Edition, Omission } from '../../../server/src/protocol.ts';
import { fileName } from '../documents.ts';
import { required, warn } from '../notices.ts';
import type { Services } from '../services.ts';
import { askWhereToSave, offerPage, writePage } from './pages.ts';

const EDITIONS = [
  {
    edition: 'gm',
    label: "$(book) GM's edition",
    detail: 'The whole adventure, with contents, stat blocks and the odds of each test',
  },
  {
    edition: 'players',
    label: "$(organization) Players' edition",
    detail: "Only the party's sheets and the handouts that you pick, with no notes or secrets",
  },
] as const;

export async function exportAdventure({ server, adventures }: Services, chosen?: Uri): Promise<void> {
  const file = chosen ?? adventures.require().uri;
  const text = await adventures.textOf(file);
  const adventure: AdventureText = { uri: file.toString(), text };

  const { edition } = await required(
    window.showQuickPick(EDITIONS, { title: `Export ${fileName(file)}`, placeHolder: 'Who is it for?' }),
  );
  const titles = edition === 'players' ? await server.request('rollbook/handouts', adventure) : [];
  const handouts = await pickHandouts(titles);
  const target = await askWhereToSave(file, nameOfPage(file, edition));
  const { page, omissions, errors } = await window.withProgress(
    { location: ProgressLocation.Notification, title: `Exporting ${fileName(target)}`, cancellable: true },
    (_, token) => server.request('rollbook/export', { ...adventure, edition, handouts }, token),
  );
  await writePage(target, page);
  void offerPage(
    target,
    titles.length > 0 ? `${handouts.length} of ${counted(titles.length, 'handout')}` : undefined,
  );
  if (errors.length > 0)
    void tell(errors, `The page was made from text with ${counted(errors.length, 'error')}.`);
  if (omissions.length > 0)
    void tell(omissions, `The page leaves out ${counted(omissions.length, 'thing')}.`);
}

/** A page that goes to the players does not carry the adventure's name. */
function nameOfPage(file: Uri, edition: Edition): string {
  return edition === 'gm' ? stemOf(fileName(file)) : 'players';
}

async function pickHandouts(titles: readonly string[]): Promise<string[]> {
  if (titles.length === 0) return [];
  return required(
    window.showQuickPick(titles, {
      title: 'Handouts',
      placeHolder: 'Tick those that the players may see',
      canPickMany: true,
    }),
  );
}

async function tell(faults: readonly Omission[], summary: string): Promise<void> {
  const lines = faults.map(({ line, message }) =>
    line === undefined ? message : `Line ${line + 1}: ${message}`,
  );
  if (lines.length === 1) await warn(lines.join(''));
  else if (await warn(`${summary} ${lines[0]}`, 'Show All'))
    await window.showTextDocument(await workspace.openTextDocument({ content: lines.join('\n') }));
}
