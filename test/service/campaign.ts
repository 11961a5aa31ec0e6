import { expect } from 'vitest';
import { applyEdits } from '../../server/src/core/edits.ts';
import type { Audience } from '../../server/src/service/drive.ts';
import type { Diagnostic } from '../../server/src/service/features/diagnostics.ts';
import type { FolderEntry, Host } from '../../server/src/service/host.ts';
import { Service } from '../../server/src/service/service.ts';
import { normalize } from '../../server/src/service/workspace/uris.ts';

export type Files = Record<string, string | Uint8Array | Error>;

export const ROOT = 'file:///campaign';
export const NOBODY: Audience = { ask: async () => undefined };

export const uriOf = (path: string): string => normalize(new URL(path, `${ROOT}/`).href);
export const fence = (language: string, ...lines: string[]): string =>
  [`\`\`\`${language}`, ...lines, '```\n'].join('\n');
export const extra = (name: string, ...lines: string[]): string =>
  [`# ${name}`, 'Budget: none', ...lines, ''].join('\n');

/** A service over files in memory. */
export class TestCampaign implements Host {
  readonly files = new Map<string, Files[string]>();
  readonly reads: string[] = [];
  readonly service: Service;

  constructor(files: Files, folders = [ROOT]) {
    for (const [path, content] of Object.entries(files)) this.files.set(uriOf(path), content);
    this.service = new Service(this, folders);
  }

  async readFile(uri: string): Promise<Uint8Array | undefined> {
    const content = this.files.get(uri);
    if (content instanceof Error) throw content;
    if (content !== undefined) this.reads.push(uri);
    return typeof content === 'string' ? new TextEncoder().encode(content) : content;
  }

  async readFolder(uri: string): Promise<FolderEntry[] | undefined> {
    const below = [...this.files.keys()].filter((file) => file.startsWith(`${uri}/`));
    const entries = below.map((file) => file.slice(uri.length + 1).split('/'));
    const names = new Map(entries.map(([name = '', ...rest]) => [decodeURIComponent(name), rest.length > 0]));
    return below.length > 0 ? [...names].map(([name, folder]) => ({ name, folder })) : undefined;
  }

  async leadsOutside(): Promise<boolean> {
    return false;
  }

  async breathe(): Promise<void> {}

  type(path: string, text: string): void {
    this.service.setText({ uri: uriOf(path), language: '', text });
  }

  /** Changes files as another program would, and tells of the paths that a watcher would. */
  async change(files: Record<string, string | undefined>, reported = Object.keys(files)): Promise<void> {
    for (const [path, text] of Object.entries(files)) {
      if (text === undefined) this.files.delete(uriOf(path));
      else this.files.set(uriOf(path), text);
    }
    await this.service.filesChanged(reported.map(uriOf));
  }

  async diagnostics(path: string): Promise<Diagnostic[]> {
    await this.service.readFolders();
    return (await this.service.diagnostics(uriOf(path))).flatMap(({ diagnostics }) => diagnostics);
  }

  async codes(path: string): Promise<string[]> {
    return (await this.diagnostics(path)).map(({ code }) => code);
  }

  /** Checks the files that are out of date, as the language server does, and says which they were. */
  async catchUp(): Promise<string[]> {
    await this.service.readFolders();
    const checked = [];
    for (let uri = this.service.nextStale(); uri; uri = this.service.nextStale()) {
      await this.service.diagnostics(uri);
      checked.push(uri.slice(ROOT.length + 1));
    }
    return checked.sort();
  }
}

/** Each file marks the diagnostics that it should get as «code|words», and gets no others. */
export async function check(marked: Record<string, string>): Promise<void> {
  const plain = Object.entries(marked).map(
    ([path, text]) => [path, text.replace(/«[a-z-]+\||»/g, '')] as const,
  );
  const campaign = new TestCampaign(Object.fromEntries(plain));
  for (const [path, text] of plain) {
    const marks = (await campaign.diagnostics(path)).flatMap(({ range: { start, end }, code }) => [
      { start, end: start, text: `«${code}|` },
      { start: end, end, text: '»' },
    ]);
    expect(applyEdits(text, marks), path).toBe(marked[path]);
  }
}
