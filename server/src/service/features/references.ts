import type { Position } from '../../core/text.ts';
import type { Pace } from '../host.ts';
import { reachOf, standsFor, subjectOf } from '../names/definitions.ts';
import { type Occurrence, occurrenceAt, occurrencesIn, onTitle, tablesIn } from '../names/occurrences.ts';
import type { View } from '../place.ts';

export interface References {
  /** The name at the cursor. */
  readonly asked: Occurrence;
  readonly subject: Occurrence;
  /** Its definitions among them. */
  readonly all: readonly Occurrence[];
}

/** Undefined on what is no name of Rollbook's, such as the heading of a list that nobody rolls on. */
export async function references(view: View, cursor: Position, pace: Pace): Promise<References | undefined> {
  const asked = occurrenceAt(view, cursor);
  const subject = asked && subjectOf(asked);
  if (!asked || !subject) return undefined;
  const all: Occurrence[] = [];
  for (const scope of reachOf(subject, view.scope)) {
    for (const each of occurrencesIn(scope, subject.kind)) if (standsFor(each, subject)) all.push(each);
    await pace();
  }
  return subject.kind === 'table' && all.length < 2 && !hasDie(subject) ? undefined : { asked, subject, all };
}

function hasDie(subject: Occurrence): boolean {
  const { scope } = subject;
  return tablesIn(scope).some((table) => table.written.meant && standsFor(onTitle(scope, table), subject));
}
