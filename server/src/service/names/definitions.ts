import { comparePositions } from '../../core/edits.ts';
import { fold } from '../../core/names.ts';
import type { DocumentScope } from '../workspace/scope.ts';
import { type Occurrence, occurrencesIn, onSheet, onTitle } from './occurrences.ts';

type Named = Pick<Occurrence, 'scope' | 'kind' | 'name' | 'asking'>;

/** Several sheets or tables are a clash. A value may well be set by several lines. */
export function definitionsOf({ scope, kind, name, asking }: Named): Occurrence[] {
  switch (kind) {
    case 'character':
      return scope
        .findCharacter(name, asking)
        .flatMap(({ document, definition }) => onSheet(scope.scopeOf(document), definition))
        .filter(({ defines }) => defines);
    case 'table':
      return scope
        .findTable(name)
        .map(({ document, definition }) => onTitle(scope.scopeOf(document), definition));
    case 'value':
      return occurrencesIn(scope, kind).filter((each) => each.defines && fold(each.name) === fold(name));
  }
}

/** The one thing that a name stands for, as its definition. A value's name is all there is to it. */
export function subjectOf(occurrence: Occurrence): Occurrence | undefined {
  if (occurrence.defines) return occurrence;
  const [first, second] = definitionsOf(occurrence);
  if (occurrence.kind === 'value') return first ?? occurrence;
  return second ? undefined : first;
}

export function standsFor(named: Named | Occurrence, subject: Occurrence): boolean {
  if (named.kind !== subject.kind) return false;
  if (named.kind === 'value') return fold(named.name) === fold(subject.name);
  if (!fold(named.name).startsWith(fold(subject.name))) return false;
  const [first, second] = 'defines' in named && named.defines ? [named] : definitionsOf(named);
  return first !== undefined && !second && isSame(first, subject);
}

/** The files that can name it. The one that it was asked of stands in for any other form of that file. */
export function reachOf({ kind, scope: home }: Occurrence, asking: DocumentScope): DocumentScope[] {
  const { sharesCharacters, sharesTables } = home.document;
  const isShared = kind === 'character' ? sharesCharacters : kind === 'table' && sharesTables;
  if (!isShared) return [home];
  const documents = new Map(asking.campaign.documents).set(asking.document.uri, asking.document);
  return [...documents.values()].map((document) => asking.scopeOf(document));
}

/** A file that is open as text and as a notebook has each definition in two places. */
function isSame(a: Occurrence, b: Occurrence): boolean {
  const [one, other] = [a.scope.document, b.scope.document];
  if (one.uri !== other.uri || fold(a.name) !== fold(b.name)) return false;
  return one !== other || (a.part === b.part && comparePositions(a.range.start, b.range.start) === 0);
}
