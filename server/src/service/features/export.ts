import { stemOf } from '../../core/adventure/file-name.ts';
import { castOf } from '../../core/export/cast.ts';
import { withoutAnyComment } from '../../core/export/comments.ts';
import type { Edition, Omission, Press } from '../../core/export/edition.ts';
import { gmEdition, type Manuscript } from '../../core/export/gm-edition.ts';
import { pickHandouts } from '../../core/export/handouts.ts';
import { playersEdition } from '../../core/export/players-edition.ts';
import { fold } from '../../core/names.ts';
import { listed } from '../../core/report/numbers.ts';
import type { StatBlock } from '../../core/sheet/stat-block.ts';
import type { Answer, Params } from '../../protocol.ts';
import { firstLine, type SheetSnippet } from '../documents/part.ts';
import { type Audience, drive } from '../drive.ts';
import type { Host } from '../host.ts';
import type { DocumentScope } from '../workspace/scope.ts';
import { nameOf } from '../workspace/uris.ts';
import { errorsInPrint, errorsOfSheet, printedForGm, printedForPlayers } from './export-errors.ts';
import { Pictures } from './export-images.ts';
import { StatBlocks } from './export-sheets.ts';

/** Throws a Refusal for a handout that the adventure does not have. */
export async function exportAdventure(
  scope: DocumentScope,
  { text, edition, handouts }: Params<'rollbook/export'>,
  host: Host,
  audience: Audience,
): Promise<Answer<'rollbook/export'>> {
  const picked = pickHandouts(text, handouts);
  const pictures = new Pictures(host, scope.campaign.root, scope.document.uri);
  const omissions: Omission[] = [];
  const press: Press = {
    picture: (address) => pictures.take(address),
    omit: (omission) => omissions.push(omission),
  };
  const errors = errorsInPrint(
    scope,
    text,
    edition === 'gm' ? printedForGm(text) : printedForPlayers(picked),
  );
  const roster = new Roster(scope, edition, press);
  const named = (names: readonly string[]): StatBlock[] =>
    names.flatMap((name) => roster.blockOf(name) ?? []);

  const page =
    edition === 'players'
      ? await playersEdition(named(scope.players()), picked, press)
      : await gmEdition(
          { ...manuscriptOf(scope, text, named), perform: (work) => drive(work, audience, host) },
          press,
        );
  omissions.sort((a, b) => (a.line ?? -1) - (b.line ?? -1));
  return { page, errors: errors.concat(roster.errors), omissions };
}

function manuscriptOf(
  scope: DocumentScope,
  text: string,
  named: (names: readonly string[]) => StatBlock[],
): Omit<Manuscript, 'perform'> {
  const { document } = scope;
  const cast = castOf(document.scripts(), text, scope);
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

/** Gives an edition the characters that it prints by name, and tells what is amiss with each. */
class Roster {
  readonly errors: Omission[] = [];
  private readonly blocks: StatBlocks;

  constructor(
    private readonly scope: DocumentScope,
    private readonly edition: Edition,
    private readonly press: Press,
  ) {
    this.blocks = new StatBlocks(edition, press.omit);
  }

  blockOf(name: string): StatBlock | undefined {
    const { scope, edition } = this;
    const lookup = scope.character(name);
    if (lookup && 'clash' in lookup)
      return this.leaveOut(name, `${listed(lookup.clash)} each have a sheet of that name`);
    const [found] = scope.findCharacter(name);
    const block = found && this.blocks.of(found.definition, scope.scopeOf(found.document));
    if (!block || (edition === 'players' && block.player === undefined))
      return this.leaveOut(name, 'a comment hides the sheet, or its Player: line');

    for (const error of errorsOfSheet(found.definition, scope.scopeOf(found.document)))
      this.errors.push(error);
    if (edition === 'players') this.tellOfDoubtfulComments(name, found.definition);
    return block;
  }

  private leaveOut(name: string, reason: string): undefined {
    this.press.omit({ message: `${name} is left out: ${reason}.` });
  }

  private tellOfDoubtfulComments(name: string, { block }: SheetSnippet): void {
    withoutAnyComment(block.sheet.lines, ({ message }) =>
      this.press.omit({ message: `On ${name}'s sheet, ${message}` }),
    );
  }
}
