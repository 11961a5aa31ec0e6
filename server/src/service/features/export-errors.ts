import { withoutMark } from '../../core/edits.ts';
import { withoutComments } from '../../core/export/comments.ts';
import type { Omission } from '../../core/export/edition.ts';
import type { Handout } from '../../core/export/handouts.ts';
import { splitLines } from '../../core/text.ts';
import { firstLine, type SheetSnippet } from '../documents/part.ts';
import type { DocumentScope } from '../workspace/scope.ts';
import { pathFrom } from '../workspace/uris.ts';
import { type Diagnostic, diagnosticsOf, isAboutResult } from './diagnostics.ts';

/** What an edition prints of each line of the adventure. */
type Printed = ReadonlyMap<number, string>;

export function printedForGm(text: string): Printed {
  return new Map(splitLines(withoutComments(text, 'shows')).entries());
}

export function printedForPlayers(handouts: readonly Handout[]): Printed {
  return new Map(handouts.flatMap(({ line, text }) => splitLines(text).map((each, at) => [line + at, each])));
}

/** The errors of an adventure whose words are among those that are printed, as saved results never are. */
export function errorsInPrint(scope: DocumentScope, text: string, printed: Printed): Omission[] {
  const typed = splitLines(withoutMark(text));
  const isPrinted = ({ range: { start, end } }: Diagnostic): boolean => {
    const words = typed[start.line]?.slice(start.character, end.character) ?? '';
    const line = printed.get(start.line) ?? '';
    return line.trim() !== '' && line.includes(words);
  };
  return diagnosticsOf(scope)
    .filter(
      (diagnostic) => diagnostic.severity === 'error' && !isAboutResult(diagnostic) && isPrinted(diagnostic),
    )
    .map(({ range, message }) => ({ line: range.start.line, message }));
}

/** `home` is the scope of the sheet's own file. */
export function errorsOfSheet(sheet: SheetSnippet, home: DocumentScope): Omission[] {
  const path = pathFrom(home.campaign.root, home.document.uri);
  return home
    .verdict(sheet.block)
    .problems.filter(({ severity }) => severity === 'error')
    .map(({ span, message }) => ({ message: `In ${path}:${firstLine(sheet) + span.line + 1}: ${message}` }));
}
