import type { CancellationToken, Connection, WorkDoneProgressReporter } from 'vscode-languageserver';
import { handoutTitles } from '../core/export/handouts.ts';
import type { Answer, Params, Requests } from '../protocol.ts';
import type { Audience } from '../service/drive.ts';
import { games, newCampaign } from '../service/features/create.ts';
import type { Service } from '../service/service.ts';
import { askClient } from './client-host.ts';
import { toTextEdit } from './convert.ts';
import { responseTo } from './guard.ts';

const REPORT_EVERY_MS = 100;

/** The requests of protocol.ts. One that fails is answered with an error, which the extension shows. */
export function servePlay(connection: Connection, service: Service): void {
  function answer<Method extends keyof Requests>(
    method: Method,
    handler: (params: Params<Method>, audience: Audience) => Promise<Answer<Method>>,
  ): void {
    connection.onRequest<unknown, void>(
      method,
      async (params: Params<Method> & { workDoneToken?: string }, token) => {
        const { workDoneToken } = params;
        const progress = new Progress(connection.window.attachWorkDoneProgress(workDoneToken));
        try {
          return await handler(params, audienceOf(connection, token, progress));
        } catch (error) {
          throw responseTo(error) ?? error;
        } finally {
          progress.end();
        }
      },
    );
  }

  answer('rollbook/run', (params, audience) => service.run(params, audience));
  answer('rollbook/roll', (params, audience) => service.quickRoll(params, audience));
  answer('rollbook/rename', async ({ uri, position, newName }) => {
    const renamed = await service.editing.rename(uri, position, newName);
    return renamed?.map((each) => ({ ...each, edits: each.edits.map(toTextEdit) })) ?? null;
  });
  answer(
    'rollbook/renaming',
    async ({ uri, position, newName }) => (await service.editing.renaming(uri, position, newName)) ?? null,
  );
  answer('rollbook/renameRemoved', (params) => service.renameRemoved(params));
  answer('rollbook/stage', (params) => service.stage(params));
  answer('rollbook/handouts', async ({ text }) => handoutTitles(text));
  answer('rollbook/export', (params, audience) => service.export(params, audience));
  answer('rollbook/statBlocks', (params) => service.statBlocks(params));
  answer('rollbook/games', async () => games());
  answer('rollbook/newCharacter', (params) => service.newCharacter(params));
  answer('rollbook/newCampaign', async (params) => newCampaign(params));
  answer('rollbook/updateSheets', async (params) => {
    const { files, leftOut } = await service.updateSheets(params);
    return { files: files.map(({ uri, edits }) => ({ uri, edits: edits.map(toTextEdit) })), leftOut };
  });
}

function audienceOf(connection: Connection, token: CancellationToken, progress: Progress): Audience {
  const cancellation = new Promise<null>((resolve) => token.onCancellationRequested(() => resolve(null)));
  return {
    progress: (share, doing) => progress.report(share, doing),
    cancelled: () => token.isCancellationRequested,
    ask: async (prompt, sides) =>
      (await Promise.race([askClient(connection, 'rollbook/ask', { prompt, sides }), cancellation])) ??
      undefined,
  };
}

/** Work that is soon done shows no progress at all. */
class Progress {
  private last = performance.now();
  private begun = false;

  constructor(private readonly reporter: WorkDoneProgressReporter) {}

  report(share: number, doing: string): void {
    if (performance.now() - this.last < REPORT_EVERY_MS) return;
    this.last = performance.now();
    const percentage = Math.round(share * 100);
    if (this.begun) this.reporter.report(percentage, doing);
    else this.reporter.begin('Rolling', percentage, doing, true);
    this.begun = true;
  }

  end(): void {
    if (this.begun) this.reporter.done();
  }
}
