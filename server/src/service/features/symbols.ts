import { comparePositions } from '../../core/edits.ts';
import { fold, holdsInOrder } from '../../core/names.ts';
import type { Kind } from '../../core/script/editor/referents.ts';
import { isDefinition, usesIn } from '../../core/script/editor/uses.ts';
import { type Range, rangeOf } from '../documents/origin.ts';
import type { Part, RollSnippet, SheetSnippet } from '../documents/part.ts';
import type { Pace } from '../host.ts';
import { onTitle, tablesIn } from '../names/occurrences.ts';
import type { View } from '../place.ts';
import type { Campaign } from '../workspace/campaign.ts';
import { DocumentScope } from '../workspace/scope.ts';
import { extentOf, sectionsOf } from './folding.ts';

export interface NamedThing {
  readonly kind: Kind | 'section';
  readonly name: string;
  readonly detail?: string;
  readonly part: Part;
  readonly range: Range;
  readonly nameRange: Range;
  children(): NamedThing[];
}

const MOST_FOUND = 500;

/** The characters, random tables and named values of one text. Markdown's own outline has its headings. */
export function outline({ part, scope }: View): NamedThing[] {
  return [...tablesOf(scope).filter((table) => table.part === part), ...thingsIn(part)].sort((a, b) =>
    comparePositions(a.range.start, b.range.start),
  );
}

export async function workspaceSymbols(
  campaigns: readonly Campaign[],
  query: string,
  pace: Pace,
): Promise<NamedThing[]> {
  const found: NamedThing[] = [];
  const letters = fold(query);
  for (const campaign of campaigns) {
    for (const document of campaign.documents.values()) {
      const things = [
        ...tablesOf(new DocumentScope(document, campaign)),
        ...document.parts.flatMap(thingsIn),
      ];
      for (const thing of things) if (holdsInOrder(fold(thing.name), letters)) found.push(thing);
      await pace();
    }
  }
  const rank = ({ name }: NamedThing): number => Number(!fold(name).startsWith(letters));
  return found.sort((a, b) => rank(a) - rank(b)).slice(0, MOST_FOUND);
}

function thingsIn({ sheets, rolls }: Part): NamedThing[] {
  return [...sheets.flatMap(characterOf), ...rolls.flatMap(valuesOf)];
}

function characterOf(snippet: SheetSnippet): NamedThing[] {
  const { part, origin, block } = snippet;
  const { name } = block.heading;
  if (!name) return [];
  const children = (): NamedThing[] =>
    sectionsOf(snippet).map((section) => ({ ...section, kind: 'section', part, children: () => [] }));
  const nameRange = rangeOf(origin, name.span);
  return [
    {
      kind: 'character',
      name: name.text,
      detail: block.game.title,
      part,
      range: extentOf(snippet),
      nameRange,
      children,
    },
  ];
}

function valuesOf({ part, origin, script }: RollSnippet): NamedThing[] {
  return usesIn(script.marks.filter(({ kind }) => kind === 'value'))
    .filter(isDefinition)
    .map(({ name }) => {
      const range = rangeOf(origin, name.span);
      return { kind: 'value', name: name.text, part, range, nameRange: range, children: () => [] };
    });
}

/** Any list under a heading can be rolled, but only a table with a die was surely meant to be. */
function tablesOf(scope: DocumentScope): NamedThing[] {
  return tablesIn(scope)
    .filter(({ written }) => written.meant)
    .map((table) => {
      const { name, part, range } = onTitle(scope, table);
      return {
        kind: 'table',
        name,
        detail: table.written.die,
        part,
        range,
        nameRange: range,
        children: () => [],
      };
    });
}
