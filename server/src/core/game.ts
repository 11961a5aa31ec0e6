import type { PlayRules } from './play/rules.ts';
import type { SheetRules } from './sheet/rules.ts';

/** All that shared code knows of a game. */
export interface Game {
  /** Also the extension of its sheet files, and the language of its fences. */
  readonly id: string;
  readonly title: string;
  readonly sheets: SheetRules;
  readonly play: PlayRules;
}
