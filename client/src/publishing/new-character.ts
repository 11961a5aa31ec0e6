import { Position, Selection, type TextEditor, TextEditorRevealType, Uri, window, workspace } from 'vscode';
import { findFences } from '../../../server/src/core/adventure/fences.ts';
import { linesOf, parseMarkdown } from '../../../server/src/core/adventure/markdown.ts';
import { readsAsAdventure } from '../adventure/adventures.ts';
import { editDocument, ifPresent } from '../documents.ts';
import { isAdventure } from '../notebook/cells.ts';
import { required } from '../notices.ts';
import type { Services } from '../services.ts';
import { askGame, type Game } from './questions.ts';

const TITLE = 'New Character';
const ANY = 'Any';

/** The sheet goes where the GM is: into a file of sheets, or a new cell or fence. From anywhere else, into a new file. */
export async function newCharacter({ server, adventures }: Services): Promise<void> {
  const editor = window.activeTextEditor;
  const notebook = window.activeNotebookEditor;
  const game = await askGame(server, TITLE, editor?.document.languageId);
  const uri = (editor?.document ?? notebook?.notebook)?.uri.toString();
  const sheet = await server.request('rollbook/newCharacter', {
    uri,
    game: game.id,
    ...(await askWishes(game)),
  });

  if (notebook && isAdventure(notebook.notebook)) {
    const adventure = adventures.of(notebook.notebook);
    // A notebook that has just opened has no selection, and a sheet does not belong above its title.
    const at = Math.max(notebook.selection.end, Math.min(1, notebook.notebook.cellCount));
    await adventure.insert(at, { language: game.id, text: sheet.trimEnd(), results: [] });
    await adventure.reveal(at);
  } else if (editor?.document.languageId === game.id) {
    await insert(editor, editor.document.lineCount, sheet);
  } else if (editor && readsAsAdventure(editor.document)) {
    await insert(editor, lineAfterBlock(editor), `\`\`\`${game.id}\n${sheet}\`\`\`\n`);
  } else {
    await inNewFile(game, sheet, editor?.document.uri);
  }
}

async function askWishes({ roles }: Game): Promise<{ role?: string; name: string; player: string }> {
  const role = await required(
    window.showQuickPick([...roles, ANY], { title: TITLE, placeHolder: 'What are they good at?' }),
  );
  const name = await required(
    window.showInputBox({ title: TITLE, prompt: 'Their name. Leave it empty to get one.' }),
  );
  const player = await required(
    window.showInputBox({ title: TITLE, prompt: "Who plays them? Leave it empty for one of the GM's own." }),
  );
  return { role: role === ANY ? undefined : role, name, player };
}

/** The end of the outermost block at the cursor, and of any results under it, so that nothing is split. */
function lineAfterBlock({ document, selection }: TextEditor): number {
  const markdown = parseMarkdown(document.getText());
  const blocks = markdown.tokens.filter(({ level, map }) => level === 0 && map).map(linesOf);
  const cells = findFences(markdown).cells.map(
    ({ start, end, results }) => [start, results.at(-1)?.end ?? end] as const,
  );
  const above = [...blocks, ...cells].filter(([start]) => start <= selection.active.line);
  return above.reduce((line, [, end]) => Math.max(line, end), markdown.frontMatter);
}

/** Before a line, with a blank line on either side. */
async function insert(editor: TextEditor, line: number, block: string): Promise<void> {
  const { document } = editor;
  const start = document.validatePosition(new Position(line, 0));
  const hasWords = (at: number): boolean =>
    at >= 0 && at < document.lineCount && !document.lineAt(at).isEmptyOrWhitespace;
  const before = start.character > 0 ? '\n\n' : hasWords(start.line - 1) ? '\n' : '';
  await editDocument(document.uri, [
    { start, end: start, text: before + block + (hasWords(line) ? '\n' : '') },
  ]);
  const { end } = document.lineAt(start.line + before.length).range;
  editor.selection = new Selection(end, end);
  editor.revealRange(editor.selection, TextEditorRevealType.InCenter);
}

async function inNewFile({ id }: Game, sheet: string, beside: Uri | undefined): Promise<void> {
  const folder =
    beside && workspace.getWorkspaceFolder(beside)
      ? Uri.joinPath(beside, '..')
      : workspace.workspaceFolders?.[0]?.uri;
  if (!folder) {
    await window.showTextDocument(await workspace.openTextDocument({ language: id, content: sheet }));
    return;
  }
  const stem =
    sheet
      .slice(0, sheet.indexOf('\n'))
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join('-') ?? 'character';
  let file = Uri.joinPath(folder, `${stem}.${id}`);
  for (let copy = 2; await ifPresent(workspace.fs.stat(file)); copy++)
    file = Uri.joinPath(folder, `${stem}-${copy}.${id}`);
  await workspace.fs.writeFile(file, new TextEncoder().encode(sheet));
  await window.showTextDocument(file);
}
