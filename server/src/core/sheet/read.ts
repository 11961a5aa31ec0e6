import { DEFAULT_SETTINGS, type Settings } from '../settings.ts';
import { splitSheets } from './blocks.ts';
import { familyOf } from './lineage.ts';
import { parseSheet } from './parse.ts';
import { type Review, reviewSheet } from './review.ts';
import type { SheetRules } from './rules.ts';

/** Reviews every character of a text that stands alone. Each review's places count from its `line`. */
export function readSheets(
  text: string,
  rules: SheetRules,
  settings: Settings = DEFAULT_SETTINGS,
): { line: number; review: Review }[] {
  const blocks = splitSheets(text).map(({ line, text }) => ({ line, sheet: parseSheet(text, rules) }));
  const family = familyOf(blocks.map(({ sheet }) => sheet));
  return blocks.map(({ line, sheet }) => ({ line, review: reviewSheet(sheet, settings, family) }));
}
