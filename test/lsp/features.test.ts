import { expect, test } from 'vitest';
import { LSPErrorCodes } from 'vscode-languageserver/node';
import { CLI, folderWith } from '../cli/command.ts';
import { extra, fence } from '../service/campaign.ts';
import { Editor } from './editor.ts';

const FILES = {
  'a.rip': extra('Orc', 'STR 4 END 4'),
  'a.adventure.md': fence('roll', 'Orc tests STR', 'Orc takes 1 wound', 'kill Troll'),
};
const rangeAt = (line: number, from: number, to: number): object => ({
  start: { line, character: from },
  end: { line, character: to },
});

test('each feature answers in the shape that LSP gives it', async () => {
  const editor = await Editor.overStdio(CLI, folderWith(FILES), {
    textDocument: { completion: { completionItem: { snippetSupport: true } } },
  });
  const [sheet, adventure] = [editor.uri('a.rip'), editor.uri('a.adventure.md')];
  await editor.open(adventure, FILES['a.adventure.md']);
  const ask = (method: string, more = {}, uri = adventure): Promise<unknown> =>
    editor.connection.sendRequest(`textDocument/${method}`, {
      textDocument: { uri },
      position: { line: 1, character: 1 },
      ...more,
    });

  expect(await ask('completion', { position: { line: 2, character: 4 } })).toMatchObject({
    isIncomplete: false,
    items: expect.arrayContaining([
      expect.objectContaining({
        textEdit: { range: rangeAt(2, 4, 9), newText: expect.stringMatching(/^heals \$\{\d:2\} wounds$/) },
      }),
    ]),
  });
  expect(await ask('hover')).toMatchObject({
    contents: { kind: 'markdown', value: expect.stringContaining('**Orc**') },
  });
  expect(await ask('inlayHint', { range: rangeAt(1, 0, 13) })).toMatchObject([
    { position: { line: 1, character: 13 }, label: '66.7%' },
  ]);
  expect(await ask('definition')).toEqual([{ uri: sheet, range: rangeAt(0, 2, 5) }]);
  expect(await ask('references', { context: { includeDeclaration: false } })).toEqual([
    { uri: adventure, range: rangeAt(1, 0, 3) },
    { uri: adventure, range: rangeAt(2, 0, 3) },
  ]);
  expect(await ask('prepareRename')).toEqual({ range: rangeAt(1, 0, 3), placeholder: 'Orc' });
  expect(await ask('rename', { newName: 'Imp' })).toMatchObject({
    changes: { [sheet]: [{ range: rangeAt(0, 2, 5), newText: 'Imp' }] },
  });
  await expect(ask('rename', { newName: 'a|b' })).rejects.toMatchObject({
    code: LSPErrorCodes.RequestFailed,
    message: expect.stringContaining('cannot hold |'),
  });
  expect(await ask('codeAction', { range: rangeAt(3, 6, 6), context: { diagnostics: [] } })).toMatchObject([
    { edit: { changes: { [adventure]: [{ newText: expect.stringContaining('# Troll') }] } } },
    {
      edit: {
        documentChanges: [
          { kind: 'create', uri: editor.uri('troll.rip') },
          { edits: [{ range: rangeAt(0, 0, 0) }] },
        ],
      },
    },
  ]);
  expect(await ask('semanticTokens/full')).toHaveProperty('data.2', 'Orc'.length);
  expect(await ask('documentSymbol', {}, sheet)).toMatchObject([
    { name: 'Orc', selectionRange: rangeAt(0, 2, 5) },
  ]);
  expect(await ask('foldingRange', {}, sheet)).toEqual([{ startLine: 0, endLine: 2 }]);
  expect(await ask('formatting', {}, sheet)).toEqual([{ range: rangeAt(2, 0, 11), newText: 'STR 4  END 4' }]);
  expect(await editor.connection.sendRequest('workspace/symbol', { query: 'or' })).toMatchObject([
    { name: 'Orc', location: { uri: sheet } },
  ]);
  expect(editor.errors).toEqual([]);
});
