import { PROSE } from '../../core/adventure/notebook.ts';
import { withoutMark } from '../../core/edits.ts';
import type { Game } from '../../core/game.ts';
import { GAMES } from '../../core/games.ts';
import { blankSheet } from '../../core/sheet/generate.ts';
import { type Edit, splitLines } from '../../core/text.ts';
import type { Text } from '../documents/part.ts';
import { definitionsOf } from '../names/definitions.ts';
import { type Occurrence, occurrenceAt, occurrencesIn } from '../names/occurrences.ts';
import type { View } from '../place.ts';
import { childOf, parentOf } from '../workspace/uris.ts';
import type { Remedy } from './code-actions.ts';
import type { Diagnostic } from './diagnostics.ts';

/** The fixes that write a sheet for a character who has none: here, or in a file for the whole campaign. */
export function newSheets(view: View, { code, range }: Diagnostic): Remedy[] {
  const unknown = code === 'unknown-name' ? occurrenceAt(view, range.end) : undefined;
  if (unknown?.kind !== 'character' || definitionsOf(unknown).length > 0) return [];
  const name = unknown.name.replace(/ \d+$/, '');
  const games = likelyGames(unknown);
  return games.flatMap((game) => {
    const title = `Write a ${games.length > 1 ? `${game.title} ` : ''}sheet for ${name}`;
    const sheet = blankSheet(game.sheets, name);
    return [...inThisFile(view, game, sheet, title), ...inNewFile(view, game, sheet, title, name)];
  });
}

/** Those of the characters that the file names, or else all. */
function likelyGames({ scope, asking }: Occurrence): readonly Game[] {
  if (asking) return GAMES.filter(({ sheets }) => sheets === asking.rules);
  const named = new Set(occurrencesIn(scope, 'character').map(({ name }) => name));
  const games = [...named, ...(named.size > 1 ? [] : scope.players())]
    .flatMap((name) => scope.findCharacter(name))
    .map(({ definition }) => definition.block.game);
  return games.length > 0 ? [...new Set(games)] : GAMES;
}

/** An edit cannot add a cell, so a notebook needs one of that game already. */
function inThisFile({ scope: { document }, part }: View, game: Game, sheet: string, title: string): Remedy[] {
  const here = `${title} in this file`;
  const last = document.texts.findLast(({ language }) => language === game.id);
  if (last) return [{ title: here, uri: last.uri, edits: [appending(last, sheet)] }];
  const isWholeFile = part.source.language === PROSE && document.texts.length === 1;
  return isWholeFile
    ? [{ title: here, edits: [appending(part.source, `\`\`\`${game.id}\n${sheet}\`\`\`\n`)] }]
    : [];
}

function inNewFile({ scope }: View, game: Game, sheet: string, title: string, name: string): Remedy[] {
  const folder = parentOf(scope.document.uri);
  if (!folder) return [];
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['character'];
  const file = `${words.join('-')}.${game.id}`;
  const wanted = childOf(folder, file).toLowerCase();
  // On many disks, Orc.rip and orc.rip are one file.
  const existing = [...scope.campaign.documents.values()].find(({ uri }) => uri.toLowerCase() === wanted);
  const [text = { uri: childOf(folder, file), language: game.id, text: '' }] = existing?.texts ?? [];
  if (text.fault) return [];
  return [
    { title: `${title} in ${file}`, uri: text.uri, creates: !existing, edits: [appending(text, sheet)] },
  ];
}

/** After a blank line. */
function appending({ text }: Text, more: string): Edit {
  const lines = splitLines(withoutMark(text));
  const end = { line: lines.length - 1, character: lines.at(-1)?.length ?? 0 };
  return { start: end, end, text: gapAfter(lines) + more };
}

function gapAfter(lines: readonly string[]): string {
  if (lines.at(-1)) return '\n\n';
  return lines.at(-2) ? '\n' : '';
}
