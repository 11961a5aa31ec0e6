import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  CancellationTokenSource,
  type CodeAction,
  LSPErrorCodes,
  WorkDoneProgress,
} from 'vscode-languageserver/node';
import { CLI, folderWith } from '../cli/command.ts';
import { extra, fence } from '../service/campaign.ts';
import { Editor } from './editor.ts';

const A = 'a.adventure.md';
const TESTS_ORC = fence('roll', 'Orc tests STR');
const soon = <T>(read: () => T) => expect.poll(read, { timeout: 20_000, interval: 10 });

test('a keystroke is checked, fixed, and followed in unopened files', async () => {
  const editor = await Editor.overStdio(CLI, folderWith({ 'a.rip': extra('Elf'), [A]: TESTS_ORC }));
  const sheet = editor.uri('a.rip');
  await soon(() => editor.codes(editor.uri(A))).toEqual(['unknown-name']);

  await editor.open(sheet, extra('Elf', 'Skills:', '  Stelth-3'));
  await editor.edit(sheet, {
    range: { start: { line: 0, character: 2 }, end: { line: 0, character: 5 } },
    text: 'Orc',
  });
  await soon(() => editor.codes(editor.uri(A))).toEqual([]);

  const range = editor.diagnostics.get(sheet)?.[0]?.range;
  const params = { textDocument: { uri: sheet }, range, context: { diagnostics: [] } };
  const [fix] = await editor.connection.sendRequest<CodeAction[]>('textDocument/codeAction', params);
  expect(fix?.edit?.changes?.[sheet]).toEqual([{ range, newText: 'Stealth' }]);

  await editor.tell('textDocument/didClose', { textDocument: { uri: sheet } });
  await soon(() => [editor.codes(sheet), editor.codes(editor.uri(A))]).toEqual([[], ['unknown-name']]);
  expect(editor.errors).toEqual([]);
});

test('an editor that watches files is asked to, and a deleted file loses its diagnostics', async () => {
  const folder = folderWith({ [A]: TESTS_ORC });
  const editor = await Editor.overStdio(CLI, folder, {
    workspace: { didChangeWatchedFiles: { dynamicRegistration: true } },
  });
  await soon(() => editor.codes(editor.uri(A))).toEqual(['unknown-name']);
  expect(editor.registered).toEqual(['workspace/didChangeWatchedFiles']);
  rmSync(join(folder, A));
  await editor.tell('workspace/didChangeWatchedFiles', { changes: [{ uri: editor.uri(A), type: 3 }] });
  await soon(() => editor.codes(editor.uri(A))).toEqual([]);
});

test('in an editor that does not, saving picks up new files', async () => {
  const folder = folderWith({ [A]: TESTS_ORC });
  const editor = await Editor.overStdio(CLI, folder);
  await editor.open(editor.uri(A), TESTS_ORC);
  await soon(() => editor.codes(editor.uri(A))).toEqual(['unknown-name']);
  writeFileSync(join(folder, 'a.rip'), extra('Orc'));
  await editor.tell('textDocument/didSave', { textDocument: { uri: editor.uri(A) } });
  await soon(() => editor.codes(editor.uri(A))).toEqual([]);
});

test("a notebook's cells take over its file's diagnostics, and give them back", async () => {
  const editor = await Editor.overStdio(CLI, folderWith({ [A]: TESTS_ORC }));
  const [notebook, cell] = [editor.uri(A), 'vscode-notebook-cell:/a#1'];
  const both = () => [editor.codes(notebook), editor.codes(cell)];
  await soon(both).toEqual([['unknown-name'], undefined]);
  await editor.tell('notebookDocument/didOpen', {
    notebookDocument: {
      uri: notebook,
      notebookType: 'rollbook',
      version: 1,
      cells: [{ kind: 2, document: cell }],
    },
    cellTextDocuments: [{ uri: cell, languageId: 'roll', version: 1, text: '2d6 +' }],
  });
  await soon(both).toEqual([[], ['syntax']]);
  await editor.tell('notebookDocument/didChange', {
    notebookDocument: { uri: notebook, version: 2 },
    change: { cells: { textContent: [{ document: { uri: cell, version: 2 }, changes: [{ text: '2d6' }] }] } },
  });
  await editor.tell('rollbook/results', { notebook, cells: [{ uri: cell, results: ['{"v":9}'] }] });
  await soon(both).toEqual([[], ['unreadable-result']]);
  await editor.tell('notebookDocument/didClose', {
    notebookDocument: { uri: notebook },
    cellTextDocuments: [{ uri: cell }],
  });
  await soon(both).toEqual([['unknown-name'], []]);
});

test("a run asks for a player's die", async () => {
  const editor = await Editor.overStdio(CLI, folderWith({ 'a.rip': extra('Kay', 'Player: Anna') }));
  editor.connection.onRequest('rollbook/ask', () => 4);
  const params = { uri: editor.uri(A), text: fence('roll', 'Kay tests STR, ask'), cells: [0] };
  expect(await editor.connection.sendRequest('rollbook/run', params)).toMatchObject([
    { result: { answers: [4] } },
  ]);
});

test('long work shows progress, lets diagnostics through, and can be cancelled', async () => {
  const editor = await Editor.overStdio(
    CLI,
    folderWith({ 'arena.rip': readFileSync('test/fixtures/arena.rip') }),
  );
  const progress: string[] = [];
  editor.connection.onProgress(WorkDoneProgress.type, 'work', ({ kind }) => void progress.push(kind));
  const cancellation = new CancellationTokenSource();
  const text = fence('roll', 'odds fight Brad, Mira vs 3 Orc, 100000000 samples');
  const params = { uri: editor.uri(A), text, cells: [0], workDoneToken: 'work' };
  const running = editor.connection.sendRequest('rollbook/run', params, cancellation.token);
  await soon(() => progress[0]).toBe('begin');
  await editor.open(editor.uri('b.roll'), '2d6 +');
  await soon(() => editor.codes(editor.uri('b.roll'))).toEqual(['syntax']);
  cancellation.cancel();
  await expect(running).rejects.toMatchObject({ code: LSPErrorCodes.RequestCancelled });
  expect(progress.at(-1)).toBe('end');
});

test('a malformed message does not end the server', async () => {
  const editor = await Editor.overStdio(CLI, folderWith({}));
  await expect(editor.connection.sendRequest('rollbook/run', {})).rejects.toThrow();
  await editor.tell('rollbook/results', {});
  await editor.open('not a uri', '# Orc');
  await editor.edit(editor.uri('never opened.rip'), { text: '' });
  expect(await editor.connection.sendRequest('rollbook/roll', { line: '2+2' })).toMatchObject({ value: '4' });
});
