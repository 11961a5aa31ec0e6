/** What a code span such as `roll: d4+1 → 3` says. */
export interface Chip {
  /** The roll line: "d4+1". */
  readonly text: string;
  /** Where that starts in the span. */
  readonly offset: number;
  readonly value?: string;
  /** Where the arrow and the value are, or would go. */
  readonly valueOffset: number;
}

/** The start of an inline roll, which may not have been closed yet. */
export const OPEN_CHIP = /`\s*(?:roll|dice):\s*/i;

const PREFIX = /^\s*(?:roll|dice):\s*/i;
const ARROW = /→|->/;
/** Obsidian's display options, as in `dice: 1d6|nodice`. */
const OPTIONS = /\\?\|[a-z]/i;

export function readChip(code: string): Chip | undefined {
  const offset = PREFIX.exec(code)?.[0].length;
  if (offset === undefined) return undefined;
  const arrow = ARROW.exec(code);
  const roll = code.slice(offset, arrow?.index).trimEnd();
  const text = roll.slice(0, OPTIONS.exec(roll)?.index).trimEnd();
  if (text === '') return undefined;
  const value = arrow ? code.slice(arrow.index + arrow[0].length).trim() : undefined;
  return { text, offset, value, valueOffset: offset + roll.length };
}
