import { plainText } from '../../core/adventure/tables/entries.ts';
import { references } from '../../core/dice/expression.ts';
import { parseExpression } from '../../core/dice/parse.ts';
import { GAMES } from '../../core/games.ts';
import { fold } from '../../core/names.ts';
import { impossible } from '../../core/play/refusals.ts';
import { actorsFor } from '../../core/script/editor/referents.ts';
import { isGroupWord } from '../../core/script/syntax.ts';
import { parseSheet } from '../../core/sheet/parse.ts';
import { type Edit, NOWHERE } from '../../core/text.ts';
import type { Renaming } from '../../protocol.ts';
import type { Part } from '../documents/part.ts';
import type { Pace } from '../host.ts';
import { rehearsalIn } from '../lore.ts';
import { definitionsOf, reachOf } from '../names/definitions.ts';
import type { Occurrence } from '../names/occurrences.ts';
import type { DocumentScope } from '../workspace/scope.ts';
import { pathFrom } from '../workspace/uris.ts';
import type { References } from './references.ts';
import { type PartRenamed, renameResults } from './rename-results.ts';
import type { TextEdits } from './update-sheets.ts';

export interface Renamed extends TextEdits {
  /** Of a cell whose results hold the name: the new text inside each of its `result` fences. */
  readonly results?: readonly string[];
}

/** These would end the name, its line, its inline roll or its cell of a table. */
const UNWRITABLE = /["“”„`|→]|->|\/\/|\p{Cc}/u;

/** It throws a Refusal for a name that cannot be written, or is taken. */
export async function rename(
  { asked, subject, all }: References,
  given: string,
  pace: Pace,
): Promise<Renamed[]> {
  const to = asName(given);
  requireWritable(to, subject);
  const changes: PartRenamed[] = all.map(({ part, renamed }) => ({ part, edits: renamed(to) }));
  const touched = new Map(all.map(({ scope }) => [scope.document, scope]));
  for (const scope of reachOf(subject, asked.scope)) {
    for (const change of renameResults(scope, subject, to)) {
      changes.push(change);
      touched.set(scope.document, scope);
    }
    await pace();
  }
  if (fold(to) !== fold(subject.name)) for (const scope of touched.values()) requireFree(to, subject, scope);
  return byText(changes);
}

/** What a rename would change, and the files in which it would. */
export function renaming({ asked, subject }: References, given: string): Renaming {
  const reach = reachOf(subject, asked.scope).map(({ document }) => document.uri);
  return { change: { kind: subject.kind, from: subject.name, to: asName(given) }, reach };
}

function asName(given: string): string {
  return given
    .trim()
    .replace(/^["“](.*)["”]$/, '$1')
    .replace(/\s+/g, ' ')
    .trim();
}

function requireWritable(name: string, { kind }: Occurrence): void {
  if (name === '') throw impossible('Write a name.');
  const [unwritable] = UNWRITABLE.exec(name) ?? [];
  if (unwritable) throw impossible(`A name cannot hold ${unwritable}. Leave it out.`);
  if (kind === 'character' && (isGroupWord(name) || isCount(name)))
    throw impossible(
      `Roll lines read ${name} as ${isGroupWord(name) ? 'a group' : 'dice or a number'}. Choose another name.`,
    );
  const readings = {
    character: () => GAMES.map(({ sheets }) => parseSheet(`# ${name}`, sheets).name?.text),
    table: () => [plainText(name).replace(/:$| #+$/, '')],
    value: () => [],
  };
  if (readings[kind]().some((read) => read !== name))
    throw impossible(`A heading would not read as ${name}. Leave out its marks.`);
}

/** Its copy, `d6 1`, would be read as so many of a character named 1. */
function isCount(name: string): boolean {
  const { expression, end } = parseExpression(name);
  return expression !== undefined && end === name.length && references(expression).length === 0;
}

function requireFree(name: string, { kind }: Occurrence, scope: DocumentScope): void {
  const mention = { name: { text: name, span: NOWHERE, quoted: true } };
  const [actor] = kind === 'character' ? actorsFor(rehearsalIn(scope), mention) : [];
  const [rival] = definitionsOf({ scope, kind, name: actor?.character.name ?? name });
  if (!rival) return;
  const where = pathFrom(scope.campaign.root, rival.scope.document.uri);
  const what =
    actor && actor.name !== actor.character.name
      ? `${name} would be a copy of ${rival.name}`
      : `There is already a ${kind} named ${rival.name}`;
  throw impossible(`${what}, in ${where}. Choose another name.`);
}

function byText(changes: readonly PartRenamed[]): Renamed[] {
  const texts = new Map<Part, { uri: string; edits: Edit[]; results?: readonly string[] }>();
  for (const { part, edits, results } of changes) {
    const text = texts.get(part) ?? { uri: part.source.uri, edits: [] };
    texts.set(part, text);
    for (const edit of edits) text.edits.push(edit);
    if (results) text.results = results;
  }
  return [...texts.values()];
}
