import type { ClientCapabilities, Connection } from 'vscode-languageserver';
import type { Editing } from '../service/editing.ts';
import {
  toCodeAction,
  toCompletionList,
  toDocumentSymbol,
  toSemanticTokens,
  toSymbolInformation,
  toTextEdit,
} from './convert.ts';
import { type Guard, guardOf } from './guard.ts';

/** The standard editor features: each is one call to the service. */
export function serveFeatures(
  connection: Connection,
  editing: Editing,
  client: () => ClientCapabilities,
): void {
  const guard = guardOf(connection);
  serveWriting(connection, editing, guard, client);
  serveNames(connection, editing, guard);
  serveViews(connection, editing, guard);
}

function serveWriting(
  connection: Connection,
  editing: Editing,
  guard: Guard,
  client: () => ClientCapabilities,
): void {
  connection.onCompletion(({ textDocument: { uri }, position, context }) =>
    guard(async () =>
      toCompletionList((await editing.completion(uri, position, context?.triggerCharacter)) ?? [], client()),
    ),
  );
  connection.onCodeAction(({ textDocument: { uri }, range }) =>
    guard(async () => (await editing.codeActions(uri, range))?.map((action) => toCodeAction(action, uri))),
  );
  connection.onDocumentFormatting(({ textDocument: { uri } }) =>
    guard(async () => (await editing.format(uri))?.map(toTextEdit)),
  );
  connection.onDocumentRangeFormatting(({ textDocument: { uri }, range }) =>
    guard(async () => (await editing.format(uri, range))?.map(toTextEdit)),
  );
}

function serveNames(connection: Connection, editing: Editing, guard: Guard): void {
  connection.onDefinition(({ textDocument: { uri }, position }) =>
    guard(() => editing.definition(uri, position)),
  );
  connection.onReferences(({ textDocument: { uri }, position, context }) =>
    guard(() => editing.references(uri, position, context?.includeDeclaration)),
  );
  connection.onPrepareRename(({ textDocument: { uri }, position }) =>
    guard(async () => {
      const found = await editing.renamable(uri, position);
      return found && { range: found.range, placeholder: found.name };
    }),
  );
  connection.onRenameRequest(({ textDocument: { uri }, position, newName }) =>
    guard(async () => {
      const renamed = await editing.rename(uri, position, newName);
      return (
        renamed && {
          changes: Object.fromEntries(renamed.map((each) => [each.uri, each.edits.map(toTextEdit)])),
        }
      );
    }),
  );
  connection.onDocumentSymbol(({ textDocument: { uri } }) =>
    guard(async () => (await editing.outline(uri))?.map(toDocumentSymbol)),
  );
  connection.onWorkspaceSymbol(({ query }, token) =>
    guard(async () =>
      (await editing.workspaceSymbols(query, () => token.isCancellationRequested)).map(toSymbolInformation),
    ),
  );
}

function serveViews(connection: Connection, editing: Editing, guard: Guard): void {
  const { inlayHint, semanticTokens } = connection.languages;
  connection.onHover(({ textDocument: { uri }, position }) =>
    guard(async () => {
      const found = await editing.hover(uri, position);
      return found && { range: found.range, contents: { kind: 'markdown' as const, value: found.markdown } };
    }),
  );
  inlayHint.on(({ textDocument: { uri }, range }, token) =>
    guard(async () =>
      (await editing.inlayHints(uri, range, () => token.isCancellationRequested))?.map((hint) => ({
        ...hint,
        paddingLeft: true,
      })),
    ),
  );
  connection.onFoldingRanges(({ textDocument: { uri } }) =>
    guard(async () =>
      (await editing.folding(uri))?.map(({ start, end }) => ({ startLine: start.line, endLine: end.line })),
    ),
  );
  semanticTokens.on(({ textDocument: { uri } }, token) =>
    guard(async () =>
      toSemanticTokens(await editing.semanticTokens(uri, undefined, () => token.isCancellationRequested)),
    ),
  );
  semanticTokens.onRange(({ textDocument: { uri }, range }, token) =>
    guard(async () =>
      toSemanticTokens(await editing.semanticTokens(uri, range, () => token.isCancellationRequested)),
    ),
  );
}
