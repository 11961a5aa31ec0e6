import type { Game } from './game.ts';
import { rip } from './rip/game.ts';
import { streed } from './streed/game.ts';

export const GAMES: readonly Game[] = [rip, streed];

export function findGame(id: string): Game | undefined {
  return GAMES.find((game) => game.id === id);
}
