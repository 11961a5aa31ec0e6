import type { Position } from '../../core/text.ts';
import type { Range } from '../documents/origin.ts';
import { definitionsOf } from '../names/definitions.ts';
import { type Occurrence, occurrenceAt } from '../names/occurrences.ts';
import type { View } from '../place.ts';

export interface Location {
  /** Of a file, or of a cell. */
  readonly uri: string;
  readonly range: Range;
}

export function definition(view: View, cursor: Position): Location[] {
  const occurrence = occurrenceAt(view, cursor);
  if (!occurrence || (occurrence.defines && occurrence.kind === 'table')) return [];
  return (occurrence.defines ? [occurrence] : definitionsOf(occurrence)).map(locationOf);
}

export function locationOf({ part, range }: Pick<Occurrence, 'part' | 'range'>): Location {
  return { uri: part.source.uri, range };
}
