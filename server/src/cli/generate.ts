import { findGame } from '../core/games.ts';
import { generateSheets } from '../core/sheet/generate.ts';
import { freshSeed } from '../service/drive.ts';
import { NO_FILE } from '../service/features/roll.ts';
import { showBackground } from './background.ts';
import { Stop } from './exit.ts';
import { openService } from './files.ts';
import { print } from './terminal.ts';

interface Options {
  readonly seed?: string;
  readonly count: number;
  readonly budget?: number;
  readonly role?: string;
}

export async function generate(id: string, { seed = freshSeed(), ...wishes }: Options): Promise<void> {
  const game = findGame(id);
  if (!game) throw new Stop(`There is no game named ${id}.`);
  const service = openService();
  const settings = await service.settings(NO_FILE);
  await showBackground(service);
  print(generateSheets(game.sheets, settings, { seed, ...wishes }).trimEnd());
}
