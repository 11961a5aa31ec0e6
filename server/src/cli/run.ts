import { basename } from 'node:path';
import { PROSE } from '../core/adventure/notebook.ts';
import { withoutLineEnd } from '../core/edits.ts';
import { counted } from '../core/report/numbers.ts';
import { nodeHost } from '../lsp/node-host.ts';
import type { Service } from '../service/service.ts';
import { readContent } from '../service/workspace/read.ts';
import { languageOf } from '../service/workspace/uris.ts';
import { showBackground } from './background.ts';
import { endWith, STATUS, Stop, statusOfFault } from './exit.ts';
import { isFolder, openService, pathOf, uriOf, writeFile } from './files.ts';
import { tellFindings } from './formats/text.ts';
import { atTheTerminal, print, printable } from './terminal.ts';

interface Options {
  readonly seed?: string;
  readonly write?: boolean;
}

export async function run(paths: readonly string[], options: Options): Promise<void> {
  // Every file is read before any is written, so that a wrong call changes nothing.
  const adventures = new Map<string, string>();
  for (const path of paths) adventures.set(uriOf(path), await readAdventure(path));
  const service = openService();
  for (const [uri, text] of adventures) {
    const played = await play(service, uri, text, options);
    if (options.write) continue;
    const isLast = uri === [...adventures.keys()].at(-1);
    process.stdout.write(isLast || played !== withoutLineEnd(played) ? played : `${played}\n`);
  }
  await showBackground(service);
}

export async function readAdventure(path: string): Promise<string> {
  const isMarkdown = !isFolder(path) && languageOf(basename(path)) === PROSE;
  const content = isMarkdown ? await readContent(nodeHost, uriOf(path)) : undefined;
  if (!content)
    throw new Stop(`${path} is not an adventure. Name a Markdown file, such as crypt.adventure.md.`);
  if (content.fault) throw new Stop(`${path}: ${content.fault.message}`, statusOfFault(content.fault));
  return content.text;
}

async function play(service: Service, uri: string, text: string, { seed, write }: Options): Promise<string> {
  const played = await atTheTerminal((audience) => service.runUnrolled({ uri, text }, seed, audience));
  tellFindings(pathOf(uri), text, played.findings);
  if (played.findings.some(({ severity }) => severity === 'error')) endWith(STATUS.inputErrors);
  if (write && played.rolled > 0) await writeFile(pathOf(uri), played.text, text);
  if (write) print(`${printable(pathOf(uri))}: rolled ${counted(played.rolled, 'cell')}.`);
  return played.text;
}
