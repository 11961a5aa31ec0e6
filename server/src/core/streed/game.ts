import type { Game } from '../game.ts';
import { streedPlay } from './play/rules.ts';
import { streedSheets } from './sheet/rules.ts';

export const streed: Game = { id: 'streed', title: 'Streed', sheets: streedSheets, play: streedPlay };
