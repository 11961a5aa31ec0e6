import { once } from '../../core/memo.ts';
import { hasChance, quickOdds } from '../../core/script/editor/chances.ts';
import { hintsOf } from '../../core/sheet/annotations.ts';
import { type Position, type Span, splitLines } from '../../core/text.ts';
import type { Range } from '../documents/origin.ts';
import { paced } from '../drive.ts';
import type { Pace } from '../host.ts';
import { loreOf } from '../lore.ts';
import { reviewOf, type View, within } from '../place.ts';

export interface InlayHint {
  readonly position: Position;
  readonly label: string;
  readonly tooltip?: string;
}

/** Prices and totals on sheets, and chances on roll lines. */
export async function inlayHints({ part, scope }: View, range: Range, pace: Pace): Promise<InlayHint[]> {
  const isAsked = ({ line }: Position): boolean => range.start.line <= line && line <= range.end.line;
  const hints: InlayHint[] = [];
  for (const sheet of within(part.sheets, range)) {
    const review = reviewOf(sheet, scope);
    for (const { position, label } of hintsOf(review)) {
      const before = review.sheet.lines[position.line]?.slice(0, position.character) ?? '';
      hints.push({ position: sheet.origin.outward(position), label: setOff(label, before) });
    }
    await pace();
  }

  const lore = once(() => loreOf(scope));
  for (const { script, text, origin, inline } of within(part.rolls, range)) {
    const lines = once(() => splitLines(text));
    // An inline roll that has its value is over and done with.
    for (const line of inline?.value === undefined ? script.lines.filter(hasChance) : []) {
      const position = inline?.end ?? origin.outward(endOf(line.span, lines()));
      const odds = isAsked(position) ? await paced(quickOdds(line, lore()), pace) : undefined;
      const label = odds && String(odds.value ?? odds.report.outcome);
      if (label?.includes('%'))
        hints.push({
          position,
          label: setOff(label, inline ? '' : line.text),
          tooltip: odds?.report.outcome,
        });
    }
  }
  return hints.filter(({ position }) => isAsked(position));
}

/** Past any spaces that end the line, so that the hint never comes between the words and the cursor. */
function endOf({ line, end }: Span, lines: readonly string[]): Position {
  const typed = lines[line] ?? '';
  return { line, character: typed.slice(end).trim() ? end : typed.length };
}

/** `STR 4` and `4 CP` must not read as 44. */
function setOff(label: string, before: string): string {
  return /\d$/.test(before) && /^[\d−+<>]/.test(label) ? `· ${label}` : label;
}
