import { commands, TabInputNotebook, TabInputText, type Uri, window } from 'vscode';
import { hasAdventureEnding } from '../../../server/src/core/adventure/file-name.ts';
import { NOTEBOOK_TYPES } from '../../../server/src/protocol.ts';
import { tabsOf } from '../documents.ts';

/** Swaps a file's view, closing the other first: as they are separate buffers, only one should hold unsaved play. */
export async function reopen(as: 'notebook' | 'text', chosen?: Uri): Promise<void> {
  const active = window.tabGroups.activeTabGroup.activeTab?.input;
  const uri =
    chosen ?? (active instanceof TabInputText || active instanceof TabInputNotebook ? active.uri : undefined);
  if (!uri) throw new Error('Open a Markdown file first.');
  const other = as === 'text' ? TabInputNotebook : TabInputText;
  const closed = await window.tabGroups.close(tabsOf(other, uri));
  const notebookType = NOTEBOOK_TYPES[hasAdventureEnding(uri.path) ? 0 : 1];
  if (closed) await commands.executeCommand('vscode.openWith', uri, as === 'text' ? 'default' : notebookType);
}
