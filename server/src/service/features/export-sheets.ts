import { findFences } from '../../core/adventure/fences.ts';
import { parseMarkdown } from '../../core/adventure/markdown.ts';
import { PROSE } from '../../core/adventure/notebook.ts';
import { withoutMark } from '../../core/edits.ts';
import { withoutAnyComment, withoutComments } from '../../core/export/comments.ts';
import type { Edition, Press } from '../../core/export/edition.ts';
import { page, sheetsHtml } from '../../core/export/page.ts';
import { withoutRunOn } from '../../core/export/run-on.ts';
import { forPlayers } from '../../core/export/stat-block.ts';
import { fold } from '../../core/names.ts';
import { counted } from '../../core/report/numbers.ts';
import type { Family } from '../../core/sheet/lineage.ts';
import { reviewSheet } from '../../core/sheet/review.ts';
import type { Sheet } from '../../core/sheet/sheet.ts';
import type { StatBlock } from '../../core/sheet/stat-block.ts';
import { splitLines } from '../../core/text.ts';
import type { Answer } from '../../protocol.ts';
import { firstLine, Part, type SheetSnippet, type Text } from '../documents/part.ts';
import type { View } from '../place.ts';
import type { DocumentScope } from '../workspace/scope.ts';

/** The characters of one file or cell, as a page. */
export function statBlocks(view: View | undefined, edition: Edition): Answer<'rollbook/statBlocks'> {
  const blocks = new StatBlocks(edition);
  const shown = (view?.part.sheets ?? []).flatMap((snippet) => {
    const block = view && blocks.of(snippet, view.scope);
    return block ? { block, line: firstLine(snippet) } : [];
  });
  const title = shown.length === 1 ? shown[0]?.block.name : undefined;
  return {
    page: page(title ?? 'Characters', 'leaves', sheetsHtml(shown.map(({ block }) => block)).source),
    lines: shown.map(({ line }) => line),
  };
}

/**
 * To a sheet, `<!-- a cursed ring -->` is just something carried. So for the players each sheet, and each
 * that it is `Like:`, is read again from its file with every kind of comment taken out.
 */
export class StatBlocks {
  private readonly uncommented = new Map<Part, ReadonlyMap<string, Sheet>>();

  constructor(
    private readonly edition: Edition,
    private readonly omit?: Press['omit'],
  ) {}

  /** Undefined for a sheet that has no name, or that a comment hides from the players. */
  of(snippet: SheetSnippet, scope: DocumentScope): StatBlock | undefined {
    if (!snippet.block.heading.name) return undefined;
    if (this.edition === 'gm') return scope.review(snippet.block.sheet).statBlock();
    const sheet = this.reread(snippet);
    return (
      sheet &&
      forPlayers(reviewSheet(sheet, scope.campaign.settings(), this.familyOf(snippet, scope)).statBlock())
    );
  }

  private familyOf(child: SheetSnippet, scope: DocumentScope): Family {
    return {
      names: () => [],
      find: (name) => {
        const [parent, rival] = scope.findCharacter(name, child.block.sheet);
        const sheet = parent && !rival && this.reread(parent.definition);
        if (!sheet) return undefined;
        return { found: { sheet, family: this.familyOf(parent.definition, scope.scopeOf(parent.document)) } };
      },
    };
  }

  private reread({ part, block }: SheetSnippet): Sheet | undefined {
    const sheets = this.uncommented.get(part) ?? uncommentedSheets(part.source);
    this.uncommented.set(part, sheets);
    const whole = sheets.get(keyOf(block.sheet));
    if (!whole) return undefined;
    const { sheet, lost } = withoutRunOn(whole);
    if (lost.length > 0) this.omit?.({ message: lostMessage(whole, lost) });
    return sheet;
  }
}

function lostMessage({ name }: Sheet, lost: readonly string[]): string {
  return (
    `On ${name?.text}'s sheet, ${counted(lost.length, 'line')} from "${lost[0]?.trim()}" on may carry on a note or secret, and ${lost.length > 1 ? 'are' : 'is'} left out. ` +
    'To end one on its own line, put it in brackets: Ring (Secret: cursed).'
  );
}

function uncommentedSheets(source: Text): Map<string, Sheet> {
  const texts =
    source.language === PROSE
      ? findFences(parseMarkdown(withoutComments(source.text, 'hides'))).cells
      : [source];
  const sheets = texts.flatMap(({ language, text }) => {
    const bare = withoutAnyComment(splitLines(withoutMark(text))).join('\n');
    return new Part({ uri: source.uri, language, text: bare }).sheets.map(({ block }) => block.sheet);
  });
  return new Map(sheets.toReversed().map((sheet) => [keyOf(sheet), sheet]));
}

function keyOf({ name }: Sheet): string {
  return fold(withoutAnyComment([name?.text ?? '']).join(''));
}
