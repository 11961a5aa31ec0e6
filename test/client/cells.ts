import type { Cell } from '../../server/src/core/adventure/notebook.ts';
import { writeResult } from '../../server/src/core/adventure/saved-result.ts';
import type { Result } from '../../server/src/core/play/result.ts';

/** A saved result, whose id is `r` and its place. */
export function fence(place: number, line: string, more: Partial<Result> = {}): string {
  return writeResult({
    v: 1,
    id: `r${place}`,
    place,
    seed: 's',
    reports: [{ line, outcome: 'done' }],
    ...more,
  });
}

export function roll(text: string, ...results: string[]): Cell {
  return { language: 'roll', text, results };
}

export function prose(text: string): Cell {
  return { language: 'markdown', text, results: [] };
}
