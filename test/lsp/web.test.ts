import { runInNewContext } from 'node:vm';
import { MessageChannel } from 'node:worker_threads';
import { buildSync } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';
import { createMessageConnection, PortMessageReader, PortMessageWriter } from 'vscode-languageserver/node';
import { extra, fence, ROOT, TestCampaign } from '../service/campaign.ts';
import { Editor } from './editor.ts';

test("with only a worker's globals, the server reads a campaign through the editor", async () => {
  const { port1, port2: self } = new MessageChannel();
  onTestFinished(() => port1.close());
  const globals = {
    MessageChannel,
    TextDecoder,
    TextEncoder,
    atob,
    clearTimeout,
    console,
    crypto,
    performance,
    queueMicrotask,
    setTimeout,
  };
  const { outputFiles } = buildSync({ entryPoints: ['server/src/lsp/web.ts'], bundle: true, write: false });
  runInNewContext(outputFiles[0].text, { ...globals, self });

  const disk = new TestCampaign({
    'foes/a.rip': extra('Örc'),
    'a.md': fence('roll', 'Örc tests STR', 'Elf tests STR'),
  });
  const connection = createMessageConnection(new PortMessageReader(port1), new PortMessageWriter(port1));
  connection.onRequest('rollbook/readFolder', async ({ uri }) => (await disk.readFolder(uri)) ?? null);
  connection.onRequest('rollbook/readFile', async ({ uri }) => {
    const bytes = await disk.readFile(uri);
    return bytes ? { base64: Buffer.from(bytes).toString('base64') } : null;
  });
  const editor = await new Editor(connection, ROOT).start();
  await expect.poll(() => editor.codes(editor.uri('a.md')), { timeout: 20_000 }).toEqual(['unknown-name']);
  expect(await connection.sendRequest('rollbook/roll', { line: 'Örc.STR' })).toMatchObject({ value: '3' });
});
