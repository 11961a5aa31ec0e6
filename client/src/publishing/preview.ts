import {
  Disposable,
  type NotebookCell,
  NotebookCellStatusBarAlignment,
  NotebookCellStatusBarItem,
  notebooks,
  type TextDocument,
  type Uri,
  ViewColumn,
  type WebviewPanel,
  window,
  workspace,
} from 'vscode';
import { CELL_LANGUAGES, ROLL } from '../../../server/src/core/adventure/fences.ts';
import { type Edition, NOTEBOOK_TYPES, type Requests } from '../../../server/src/protocol.ts';
import { fileName, sameUri } from '../documents.ts';
import { attempt } from '../notices.ts';
import type { Services } from '../services.ts';
import { debounced } from '../timing.ts';
import { askWhereToSave, offerPage, writePage } from './pages.ts';
import { type FromPreview, previewShell, type ToPreview } from './preview-shell.ts';

const TYPING_PAUSE = 100;
const SHEET_LANGUAGES = CELL_LANGUAGES.filter((language) => language !== ROLL);
const SHEET_FENCE = new RegExp(`(?:\`\`\`|~~~) *(?:${SHEET_LANGUAGES.join('|')})\\b`, 'i');

/** One panel beside the editor, which follows the GM from sheet to sheet. */
export class SheetPreview {
  private panel?: WebviewPanel;
  private source?: Uri;
  private edition: Edition = 'gm';
  private lines: readonly number[] = [];
  private requests = 0;

  constructor(private readonly services: Services) {}

  /** `chosen` is a file or a cell. */
  async show(chosen?: Uri): Promise<void> {
    const document = await documentOf(chosen);
    if (!document || !holdsSheets(document))
      throw new Error('Open a sheet first: a .rip or .streed file, or such a cell of an adventure.');
    this.source = document.uri;
    if (this.panel) this.panel.reveal(undefined, true);
    else this.panel = this.open();
    await this.refresh();
  }

  dispose(): void {
    this.panel?.dispose();
  }

  private open(): WebviewPanel {
    const place = { viewColumn: ViewColumn.Beside, preserveFocus: true };
    const panel = window.createWebviewPanel('rollbook.statBlock', 'Stat Block', place, {
      enableScripts: true,
      localResourceRoots: [],
    });
    panel.webview.html = previewShell();
    const soon = debounced(TYPING_PAUSE, () => void attempt(() => this.refresh()));
    const listeners = Disposable.from(
      panel.webview.onDidReceiveMessage((message: FromPreview) => attempt(() => this.hear(message))),
      // Another file may be what this one is `Like:`, or the campaign's settings.
      workspace.onDidChangeTextDocument(({ document }) => document.uri.scheme !== 'output' && soon()),
      window.onDidChangeActiveTextEditor((editor) => {
        if (editor && holdsSheets(editor.document)) this.source = editor.document.uri;
        soon();
      }),
      window.onDidChangeTextEditorSelection(() => this.followCursor()),
    );
    panel.onDidDispose(() => {
      listeners.dispose();
      this.panel = undefined;
    });
    return panel;
  }

  private async hear({ edition, print }: FromPreview): Promise<void> {
    this.edition = edition ?? this.edition;
    const { source } = this;
    if (!print || !source) return this.refresh();
    const { page } = await this.request(source);
    const file = workspace.notebookDocuments.find(({ uri }) => uri.path === source.path)?.uri ?? source;
    const target = await askWhereToSave(file, `${fileName(file).replace(/\..*/, '')}-sheets`);
    await writePage(target, page);
    void offerPage(target);
  }

  private async refresh(): Promise<void> {
    const { panel, source, edition } = this;
    if (!panel?.visible || !source) return;
    const request = ++this.requests;
    const { page, lines } = await this.request(source);
    if (request !== this.requests || panel !== this.panel) return;
    this.lines = lines;
    panel.title = `Stat Block: ${fileName(source)}`;
    this.post({ page, edition });
    this.followCursor();
  }

  private request(source: Uri): Promise<Requests['rollbook/statBlocks'][1]> {
    return this.services.server.request('rollbook/statBlocks', {
      uri: source.toString(),
      edition: this.edition,
    });
  }

  private followCursor(): void {
    const editor = window.activeTextEditor;
    if (!editor || !this.source || !sameUri(editor.document.uri, this.source)) return;
    this.post({ reveal: this.lines.findLastIndex((line) => line <= editor.selection.active.line) });
  }

  private post(message: ToPreview): void {
    void this.panel?.webview.postMessage(message);
  }
}

/** In a cell's status bar, as a cell's menus cannot ask what language it has. */
export function offerPreviewOnCells(): Disposable {
  const provideCellStatusBarItems = ({ document }: NotebookCell): NotebookCellStatusBarItem[] => {
    if (!SHEET_LANGUAGES.includes(document.languageId)) return [];
    const item = new NotebookCellStatusBarItem(
      '$(open-preview) Stat Block',
      NotebookCellStatusBarAlignment.Left,
    );
    item.command = {
      title: 'Preview Stat Block',
      command: 'rollbook.previewSheet',
      arguments: [document.uri],
    };
    return [item];
  };
  return Disposable.from(
    ...NOTEBOOK_TYPES.map((type) =>
      notebooks.registerNotebookCellStatusBarItemProvider(type, { provideCellStatusBarItems }),
    ),
  );
}

async function documentOf(chosen: Uri | undefined): Promise<TextDocument | undefined> {
  if (chosen) return workspace.openTextDocument(chosen);
  const notebook = window.activeNotebookEditor;
  return notebook?.notebook.getCells(notebook.selection)[0]?.document ?? window.activeTextEditor?.document;
}

/** An adventure that is open as text shows the sheets of all its fences. */
function holdsSheets(document: TextDocument): boolean {
  return SHEET_LANGUAGES.includes(document.languageId) || SHEET_FENCE.test(document.getText());
}
