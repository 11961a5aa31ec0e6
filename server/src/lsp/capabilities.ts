import {
  type ClientCapabilities,
  CodeActionKind,
  type Connection,
  DocumentFormattingRequest,
  DocumentRangeFormattingRequest,
  type ServerCapabilities,
} from 'vscode-languageserver';
import { GAMES } from '../core/games.ts';
import { TOKEN_TYPES } from '../service/features/semantic-tokens.ts';

export function featureCapabilities(client: ClientCapabilities): ServerCapabilities {
  return {
    completionProvider: { triggerCharacters: [' ', '.', '(', '['] },
    hoverProvider: true,
    inlayHintProvider: true,
    codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix] },
    definitionProvider: true,
    referencesProvider: true,
    renameProvider: client.textDocument?.rename?.prepareSupport ? { prepareProvider: true } : true,
    documentSymbolProvider: { label: 'Rollbook' },
    workspaceSymbolProvider: true,
    foldingRangeProvider: true,
    semanticTokensProvider: {
      legend: { tokenTypes: [...TOKEN_TYPES], tokenModifiers: [] },
      full: true,
      range: true,
    },
    documentFormattingProvider: !picksFiles(client),
    documentRangeFormattingProvider: !picksFiles(client),
  };
}

/** An editor takes one formatter for a file, so Rollbook does not stand for the post in ordinary Markdown. */
export async function registerFormatter(connection: Connection, client: ClientCapabilities): Promise<void> {
  if (!picksFiles(client)) return;
  const documentSelector = [
    ...GAMES.map(({ id }) => ({ language: id })),
    { language: 'markdown', pattern: '**/*.adventure.md' },
  ];
  await connection.client.register(DocumentFormattingRequest.type, { documentSelector });
  await connection.client.register(DocumentRangeFormattingRequest.type, { documentSelector });
}

function picksFiles({ textDocument }: ClientCapabilities): boolean {
  return Boolean(
    textDocument?.formatting?.dynamicRegistration && textDocument.rangeFormatting?.dynamicRegistration,
  );
}
