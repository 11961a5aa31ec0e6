import { Disposable } from 'vscode';
import { command, fileIn } from '../commands/register.ts';
import type { Services } from '../services.ts';
import { exportAdventure } from './export.ts';
import { newCampaign, resumeNewCampaign } from './new-campaign.ts';
import { newCharacter } from './new-character.ts';
import { offerPreviewOnCells, SheetPreview } from './preview.ts';

export function registerPublishing(services: Services): Disposable {
  const preview = new SheetPreview(services);
  void resumeNewCampaign(services);
  return Disposable.from(
    preview,
    offerPreviewOnCells(),
    command('export', (file: unknown) => exportAdventure(services, fileIn(file))),
    command('newCampaign', () => newCampaign(services)),
    command('newCharacter', () => newCharacter(services)),
    command('previewSheet', (file: unknown) => preview.show(fileIn(file))),
  );
}
