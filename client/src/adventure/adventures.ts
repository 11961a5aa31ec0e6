import {
  commands,
  Disposable,
  type Event,
  EventEmitter,
  type NotebookDocument,
  TabInputNotebook,
  TabInputText,
  type TextDocument,
  type Uri,
  window,
  workspace,
} from 'vscode';
import { hasAdventureEnding } from '../../../server/src/core/adventure/file-name.ts';
import { PROSE } from '../../../server/src/core/adventure/notebook.ts';
import { sameUri, tabsOf, textDocument } from '../documents.ts';
import { isAdventure } from '../notebook/cells.ts';
import type { Controller } from '../notebook/controller.ts';
import { decodeAdventure } from '../notebook/serializer.ts';
import type { Server } from '../server/server.ts';
import { debounced } from '../timing.ts';
import type { Adventure } from './adventure.ts';
import { NotebookAdventure } from './notebook-adventure.ts';
import { TextAdventure } from './text-adventure.ts';

const HAS_ROLLS = /(?:```|~~~)\s*roll\b|`\s*(?:roll|dice):/i;
const TYPING_PAUSE = 150;
/** Longer than the language client waits before it tells the server of a change on disk. */
const DISK_PAUSE = 600;

/** Knows which adventure the GM is playing, and when anything that it shows may have changed. */
export class Adventures {
  private readonly changed = new EventEmitter<void>();
  private readonly listeners: Disposable;
  private last?: Uri;

  readonly onDidChange: Event<void> = this.changed.event;

  constructor(
    private readonly server: Server,
    private readonly controller: Controller,
  ) {
    const soon = debounced(TYPING_PAUSE, () => this.announce());
    const later = debounced(DISK_PAUSE, soon);
    const files = workspace.createFileSystemWatcher('**/{*.rip,*.streed,*.md,rollbook.json}');
    this.listeners = Disposable.from(
      files,
      ...[files.onDidChange, files.onDidCreate, files.onDidDelete].map((event) => event(later)),
      window.onDidChangeActiveNotebookEditor(soon),
      window.onDidChangeActiveTextEditor(soon),
      window.onDidChangeVisibleNotebookEditors(soon),
      window.tabGroups.onDidChangeTabs(soon),
      workspace.onDidChangeNotebookDocument(({ notebook }) => isAdventure(notebook) && soon()),
      workspace.onDidChangeTextDocument(({ document }) => document.uri.scheme !== 'output' && soon()),
      server.onDidStart(soon),
    );
    soon();
  }

  /** The adventure in the editor that has the focus. */
  get active(): Adventure | undefined {
    const input = window.tabGroups.activeTabGroup.activeTab?.input;
    if (input instanceof TabInputNotebook) return this.find(input.uri);
    const document = input instanceof TabInputText && textDocument(input.uri);
    return document && readsAsAdventure(document) ? this.find(document.uri) : undefined;
  }

  /** The active adventure; or while the GM looks at a sheet, the one that they came from. */
  get current(): Adventure | undefined {
    this.last = this.active?.uri ?? this.last;
    return this.last && this.find(this.last);
  }

  require(): Adventure {
    const { current } = this;
    if (!current) throw new Error('Open an adventure first: a file whose name ends in .adventure.md.');
    return current;
  }

  of(notebook: NotebookDocument): Adventure {
    return new NotebookAdventure(notebook, this.controller);
  }

  /** A file's notebook and its text are separate buffers. Where both are open, play goes into the notebook. */
  find(uri: Uri): Adventure | undefined {
    const notebook = workspace.notebookDocuments.find((each) => isAdventure(each) && sameUri(each.uri, uri));
    if (notebook && tabsOf(TabInputNotebook, uri).length > 0) return this.of(notebook);
    const document = tabsOf(TabInputText, uri).length > 0 && textDocument(uri);
    return document ? new TextAdventure(document, this.server) : undefined;
  }

  /** With its unsaved edits if it is open, and otherwise from its file. */
  async textOf(uri: Uri): Promise<string> {
    return this.find(uri)?.text() ?? decodeAdventure(await workspace.fs.readFile(uri));
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private announce(): void {
    void commands.executeCommand('setContext', 'rollbook.hasAdventure', this.current !== undefined);
    // There Enter ends the line, where Markdown's own default would take the first suggestion.
    const edited = window.activeTextEditor?.document;
    void commands.executeCommand('setContext', 'rollbook.editsAdventure', edited && readsAsAdventure(edited));
    this.changed.fire();
  }
}

export function readsAsAdventure(document: TextDocument): boolean {
  if (document.languageId !== PROSE) return false;
  return hasAdventureEnding(document.uri.path) || HAS_ROLLS.test(document.getText());
}
