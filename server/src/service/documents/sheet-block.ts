import type { Game } from '../../core/game.ts';
import type { Problem } from '../../core/problem.ts';
import type { Settings } from '../../core/settings.ts';
import type { Family } from '../../core/sheet/lineage.ts';
import { parseSheet } from '../../core/sheet/parse.ts';
import { type Review, reviewSheet } from '../../core/sheet/review.ts';
import type { Sheet } from '../../core/sheet/sheet.ts';

export type Verdict = Pick<Review, 'problems' | 'points'>;

interface Heading extends Pick<Sheet, 'name'> {
  readonly hasPlayer: boolean;
  readonly hasParent: boolean;
}

const NO_FAMILY: Family = { find: () => undefined, names: () => [] };

/**
 * The text of one character. Most are only listed and checked, and a parsed sheet is many times the
 * size of its text, so one is kept only once it is asked for. For 10,000 characters that halves the memory.
 */
export class SheetBlock {
  private kept?: Sheet;
  private known?: Heading;
  private checked?: Verdict & { readonly settings: Settings };

  constructor(
    readonly text: string,
    readonly game: Game,
  ) {}

  get sheet(): Sheet {
    this.kept ??= this.parse();
    return this.kept;
  }

  get heading(): Heading {
    this.known ??= headingOf(this.parse());
    return this.known;
  }

  /** Undefined for a sheet that is `Like:` another, which cannot be checked alone. */
  verdict(settings: Settings): Verdict | undefined {
    if (this.checked?.settings === settings || this.known?.hasParent) return this.checked;
    const sheet = this.parse();
    if (sheet.like) return undefined;
    const { problems, points } = reviewSheet(sheet, settings, NO_FAMILY);
    this.checked = {
      settings,
      points,
      problems: problems.length > 0 ? this.detached(problems, settings) : problems,
    };
    return this.checked;
  }

  /** A problem's fixes hold on to its sheet, so they are found again when they are wanted. */
  private detached(problems: readonly Problem[], settings: Settings): Problem[] {
    const fixesAt = (at: number) => () =>
      reviewSheet(this.sheet, settings, NO_FAMILY).problems[at]?.fixes?.() ?? [];
    return problems.map((problem, at) => (problem.fixes ? { ...problem, fixes: fixesAt(at) } : problem));
  }

  private parse(): Sheet {
    const sheet = this.kept ?? parseSheet(this.text, this.game.sheets);
    this.known ??= headingOf(sheet);
    if (sheet.like) this.kept = sheet;
    return sheet;
  }
}

function headingOf({ name, player, like }: Sheet): Heading {
  return { name, hasPlayer: player !== undefined, hasParent: like !== undefined };
}
