import { CodeActionKind, type Connection, type ServerCapabilities } from 'vscode-languageserver';
import type { Service } from '../service/service.ts';
import { toDiagnostic, toTextEdit } from './convert.ts';
import { guardOf } from './guard.ts';

export const FEATURE_CAPABILITIES: ServerCapabilities = {
  codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix] },
};

/** The standard editor features: each is one call to the service. */
export function serveFeatures(connection: Connection, service: Service): void {
  const guard = guardOf(connection);

  connection.onCodeAction(({ textDocument: { uri }, range }) =>
    guard(async () =>
      (await service.codeActions(uri, range)).map(({ title, edits, safe, diagnostic }) => ({
        title,
        kind: CodeActionKind.QuickFix,
        isPreferred: safe,
        diagnostics: [toDiagnostic(diagnostic)],
        edit: { changes: { [uri]: edits.map(toTextEdit) } },
      })),
    ),
  );
}
