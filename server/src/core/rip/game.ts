import type { Game } from '../game.ts';
import { ripPlay } from './play/rules.ts';
import { ripSheets } from './sheet/rules.ts';

export const rip: Game = { id: 'rip', title: 'RIP', sheets: ripSheets, play: ripPlay };
