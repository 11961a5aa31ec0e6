import { Disposable, Uri } from 'vscode';
import { command } from '../commands/register.ts';
import type { Services } from '../services.ts';
import { exportAdventure } from './export.ts';
import { newCampaign, resumeNewCampaign } from './new-campaign.ts';
import { newCharacter } from './new-character.ts';
import { SheetPreview } from './preview.ts';

export function registerPublishing(services: Services): Disposable {
  const preview = new SheetPreview(services);
  void resumeNewCampaign(services);
  return Disposable.from(
    preview,
    command('export', (file: unknown) => exportAdventure(services, file instanceof Uri ? file : undefined)),
    command('newCampaign', () => newCampaign(services)),
    command('newCharacter', () => newCharacter(services)),
    command('previewSheet', (from: unknown) => preview.show(from)),
  );
}
