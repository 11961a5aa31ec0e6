import { spellings } from '../../core/adventure/tables/names.ts';
import { once } from '../../core/memo.ts';
import { type Kind, type Referent, referentsOf } from '../../core/script/editor/referents.ts';
import { usesIn } from '../../core/script/editor/uses.ts';
import type { Name, Sheet } from '../../core/sheet/sheet.ts';
import { type Edit, type Position, replacing } from '../../core/text.ts';
import type { TableDefinition } from '../documents/document.ts';
import { holds, type Origin, type Range, rangeOf, WHOLE } from '../documents/origin.ts';
import type { RollSnippet, SheetSnippet, Snippet } from '../documents/part.ts';
import { rehearsalIn } from '../lore.ts';
import { placeIn, type View } from '../place.ts';
import type { DocumentScope } from '../workspace/scope.ts';

/** A name where it stands in an editor's text. */
export interface Occurrence extends View, Pick<Referent, 'kind' | 'name' | 'defines'> {
  readonly range: Range;
  /** The sheet whose `Like:` it is. */
  readonly asking?: Sheet;
  renamed(to: string): Edit[];
}

export function occurrencesIn(scope: DocumentScope, kind: Kind): Occurrence[] {
  const { document } = scope;
  const defining = {
    character: () => document.sheets().flatMap((sheet) => onSheet(scope, sheet)),
    table: () => titlesIn(scope),
    value: () => [],
  };
  return [...defining[kind](), ...onRolls(scope, document.rolls()).filter((each) => each.kind === kind)];
}

export function occurrenceAt(view: View, cursor: Position): Occurrence | undefined {
  const { scope, part } = view;
  const near = occurrencesOn(scope, placeIn(view, cursor)?.snippet);
  return near.find((each) => each.part === part && holds(each.range, cursor));
}

/** Outside any snippet, the only names are the titles of tables. */
function occurrencesOn(scope: DocumentScope, snippet: Snippet | undefined): Occurrence[] {
  if (!snippet) return titlesIn(scope);
  return snippet.kind === 'sheet' ? onSheet(scope, snippet) : onRolls(scope, [snippet]);
}

/** Its name, and the one that it is like. */
export function onSheet(scope: DocumentScope, { part, origin, block }: SheetSnippet): Occurrence[] {
  const { name, hasParent } = block.heading;
  const like = hasParent ? block.sheet.like : undefined;
  const of = ({ text, span }: Name, defines: boolean): Occurrence =>
    placed({ scope, part }, origin, {
      kind: 'character',
      name: text,
      span,
      defines,
      renamed: (to) => replacing(span, to),
    });
  return [...(name ? [of(name, true)] : []), ...(like ? [{ ...of(like, false), asking: block.sheet }] : [])];
}

/** Of "Rumors (d6)", the name is "Rumors". */
export function onTitle(scope: DocumentScope, { title, titlePart: part }: TableDefinition): Occurrence {
  const [name = title.text] = spellings(title.text);
  const hasMarkup = title.span.end - title.span.start !== title.text.length;
  const span = hasMarkup ? title.span : { ...title.span, end: title.span.start + name.length };
  const renamed = (to: string): Edit => replacing(span, hasMarkup ? to + title.text.slice(name.length) : to);
  return placed({ scope, part }, WHOLE, { kind: 'table', name, span, defines: true, renamed });
}

/** Each table once, though it may answer to two spellings of its title. */
export function tablesIn({ document }: DocumentScope): TableDefinition[] {
  return [...new Map([...document.tables().values()].flat().map((each) => [each.title, each])).values()];
}

function titlesIn(scope: DocumentScope): Occurrence[] {
  return tablesIn(scope).map((table) => onTitle(scope, table));
}

function onRolls(scope: DocumentScope, rolls: readonly RollSnippet[]): Occurrence[] {
  const scene = once(() => rehearsalIn(scope));
  return rolls.flatMap(({ part, origin, script }) =>
    usesIn(script.marks)
      .flatMap((use) => referentsOf(use, scene()))
      .map((referent) => placed({ scope, part }, origin, referent)),
  );
}

function placed(view: View, origin: Origin, { span, renamed, ...named }: Referent): Occurrence {
  return { ...view, ...named, range: rangeOf(origin, span), renamed: (to) => origin.edits([renamed(to)]) };
}
