import {
  type Connection,
  NotebookCellKind,
  type NotebookDocument,
  NotebookDocuments,
  TextDocuments,
} from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { PROSE } from '../core/adventure/notebook.ts';
import type { Notifications } from '../protocol.ts';
import type { Service } from '../service/service.ts';
import { guardOf } from './guard.ts';
import type { Publisher } from './publisher.ts';

export function syncTexts(
  connection: Connection,
  service: Service,
  publisher: Publisher,
): TextDocuments<TextDocument> {
  const guard = guardOf(connection);
  const texts = new TextDocuments(TextDocument);
  texts.onDidChangeContent(({ document }) =>
    guard(() => {
      const { uri, languageId: language, version } = document;
      service.setText({ uri, language, version, text: document.getText() });
      return publisher.edited(uri, [uri]);
    }),
  );
  texts.onDidClose(({ document }) => guard(() => service.closeText(document.uri)));
  texts.listen(connection);
  return texts;
}

export function syncNotebooks(connection: Connection, service: Service, publisher: Publisher): void {
  const guard = guardOf(connection);
  const notebooks = new NotebookDocuments(TextDocument);
  /** For each notebook, the results of each cell. They may come before the notebook does. */
  const results = new Map<string, Map<string, readonly string[]>>();

  const update = ({ uri, cells }: NotebookDocument, edited: readonly string[] = []): Promise<unknown> =>
    guard(() => {
      const texts = cells.map((cell) => {
        const document = notebooks.getCellTextDocument(cell);
        return {
          uri: cell.document,
          language: cell.kind === NotebookCellKind.Markup ? PROSE : (document?.languageId ?? ''),
          version: document?.version,
          text: document?.getText() ?? '',
          results: results.get(uri)?.get(cell.document),
        };
      });
      service.setNotebook(uri, texts);
      return publisher.edited(uri, edited);
    });

  notebooks.onDidOpen((notebook) => update(notebook));
  notebooks.onDidChange(({ notebookDocument, cells }) =>
    update(
      notebookDocument,
      cells?.changed.textContent.map(({ document }) => document),
    ),
  );
  notebooks.onDidClose(({ uri }) => {
    results.delete(uri);
    return guard(() => service.closeNotebook(uri));
  });
  connection.onNotification('rollbook/results', ({ notebook, cells }: Notifications['rollbook/results']) => {
    results.set(notebook, new Map(cells.map((cell) => [cell.uri, cell.results])));
    const open = notebooks.getNotebookDocument(notebook);
    if (open) void update(open);
  });
  notebooks.listen(connection);
}
