import type { Game } from '../../core/game.ts';
import { detached } from '../../core/memo.ts';
import { SheetBlock } from './sheet-block.ts';

/** Sweeping costs as much as a version does, so it waits until this share of what is kept is unused. */
const SPARE = 0.2;

/** Remembers what was made from each text, for as long as new versions of a file still hold that text. */
export class Recent<T> {
  private readonly kept = new Map<string, { readonly made: T; version: number }>();
  private version = 0;
  private used = 0;

  get(text: string, make: (text: string) => T): T {
    let entry = this.kept.get(text);
    if (!entry) {
      // A text that is cut from a later version would keep all of that version alive.
      const own = this.version > 1 ? detached(text) : text;
      entry = { made: make(own), version: -1 };
      this.kept.set(own, entry);
    }
    if (entry.version !== this.version) this.used++;
    entry.version = this.version;
    return entry.made;
  }

  /** Starts a new version. */
  turn(): void {
    if (this.used < this.kept.size * (1 - SPARE)) {
      for (const [text, { version }] of this.kept) if (version !== this.version) this.kept.delete(text);
    }
    this.version++;
    this.used = 0;
  }
}

/** The same for characters. No two are alike and most files are read once, so a first version looks nothing up. */
export class RecentSheets {
  private last: ReadonlyMap<string, SheetBlock> | undefined;
  private present: SheetBlock[] = [];

  get(text: string, game: Game): SheetBlock {
    const known = this.last?.get(text);
    const block = known?.game === game ? known : new SheetBlock(this.last ? detached(text) : text, game);
    this.present.push(block);
    return block;
  }

  turn(): void {
    if (this.present.length > 0) this.last = new Map(this.present.map((block) => [block.text, block]));
    this.present = [];
  }
}
