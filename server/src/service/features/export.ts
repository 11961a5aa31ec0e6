import { stemOf } from '../../core/adventure/file-name.ts';
import { castOf } from '../../core/export/cast.ts';
import { withoutAnyComment } from '../../core/export/comments.ts';
import type { Omission, Press } from '../../core/export/edition.ts';
import { gmEdition, type Manuscript } from '../../core/export/gm-edition.ts';
import { pickHandouts } from '../../core/export/handouts.ts';
import { playersEdition } from '../../core/export/players-edition.ts';
import { fold } from '../../core/names.ts';
import { listed } from '../../core/report/numbers.ts';
import type { StatBlock } from '../../core/sheet/stat-block.ts';
import type { Requests } from '../../protocol.ts';
import { firstLine } from '../documents/part.ts';
import { type Audience, drive } from '../drive.ts';
import type { Host } from '../host.ts';
import type { DocumentScope } from '../workspace/scope.ts';
import { nameOf } from '../workspace/uris.ts';
import { errorsInPrint, errorsOfSheet, printedForGm, printedForPlayers } from './export-errors.ts';
import { Pictures } from './export-images.ts';
import { StatBlocks } from './export-sheets.ts';

type Export = Requests['rollbook/export'];

/** Throws a Refusal for a handout that the adventure does not have. */
export async function exportAdventure(
  scope: DocumentScope,
  { text, edition, handouts }: Export[0],
  host: Host,
  audience: Audience,
): Promise<Export[1]> {
  const picked = pickHandouts(text, handouts);
  const pictures = new Pictures(host, scope.campaign.root, scope.document.uri);
  const omissions: Omission[] = [];
  const press: Press = {
    picture: (address) => pictures.take(address),
    omit: (omission) => omissions.push(omission),
  };
  const blocks = new StatBlocks(edition, press.omit);
  const errors = errorsInPrint(
    scope,
    text,
    edition === 'gm' ? printedForGm(text) : printedForPlayers(picked),
  );
  const named = (names: readonly string[]): StatBlock[] =>
    names.flatMap((name) => blockNamed(name, scope, blocks, press, errors));

  const page =
    edition === 'players'
      ? await playersEdition(named(scope.players()), picked, press)
      : await gmEdition(
          { ...manuscriptOf(scope, text, named), perform: (work) => drive(work, audience, host) },
          press,
        );
  return { page, errors, omissions: omissions.sort((a, b) => (a.line ?? -1) - (b.line ?? -1)) };
}

function manuscriptOf(
  scope: DocumentScope,
  text: string,
  named: (names: readonly string[]) => StatBlock[],
): Omit<Manuscript, 'perform'> {
  const { document } = scope;
  const cast = castOf(
    document.rolls().map(({ script }) => script),
    text,
    scope,
  );
  const players = new Set(scope.players().map(fold));
  const isElsewhere = (name: string): boolean => !document.characters().has(fold(name));
  const own = document.sheets().filter(({ block }) => block.heading.name);
  return {
    text,
    name: stemOf(nameOf(document.uri)),
    scope,
    sheets: new Map(
      own.map((snippet) => [firstLine(snippet), scope.review(snippet.block.sheet).statBlock()]),
    ),
    party: named(scope.players().filter(isElsewhere)),
    others: named(cast.characters.filter((name) => isElsewhere(name) && !players.has(fold(name)))),
    tables: cast.tables.filter(({ name }) => !document.tables().has(fold(name))),
  };
}

function blockNamed(
  name: string,
  scope: DocumentScope,
  blocks: StatBlocks,
  press: Press,
  errors: Omission[],
): StatBlock[] {
  const lookup = scope.character(name);
  if (lookup && 'clash' in lookup) {
    press.omit({ message: `${name} is left out: ${listed(lookup.clash)} each have a sheet of that name.` });
    return [];
  }
  const [found] = scope.findCharacter(name);
  const block = found && blocks.of(found.definition, scope.scopeOf(found.document));
  if (block && (block.player !== undefined || blocks.edition === 'gm')) {
    for (const error of errorsOfSheet(found.definition, scope.scopeOf(found.document))) errors.push(error);
    if (blocks.edition === 'players')
      withoutAnyComment(found.definition.block.sheet.lines, ({ message }) =>
        press.omit({ message: `On ${name}'s sheet, ${message}` }),
      );
    return [block];
  }
  press.omit({ message: `${name} is left out: a comment hides the sheet, or its Player: line.` });
  return [];
}
