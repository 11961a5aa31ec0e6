import { accessSync, constants, existsSync, realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import writeAtomically from 'write-file-atomic';
import type { Edition } from '../core/export/edition.ts';
import { handoutTitles } from '../core/export/handouts.ts';
import { Refusal } from '../core/problem.ts';
import { listed } from '../core/report/numbers.ts';
import { messageOf } from '../service/host.ts';
import { showBackground } from './background.ts';
import { Stop } from './exit.ts';
import { isFolder, openService, pathOf, uriOf } from './files.ts';
import { readAdventure } from './run.ts';
import { atTheTerminal, colorsOf, inform, print, printable } from './terminal.ts';

interface Options {
  readonly for: Edition;
  readonly handout?: readonly string[];
  readonly out: string;
}

const PAGE = /\.html?$/i;

export async function exportAdventure(
  path: string,
  { for: edition, handout: handouts = [], out }: Options,
): Promise<void> {
  const text = await readAdventure(path);
  requirePlaceForPage(out, path);
  const uri = uriOf(path);
  const service = openService();
  const { page, omissions } = await atTheTerminal((audience) =>
    service.export({ uri, text, edition, handouts }, audience),
  ).catch((error: unknown) => {
    throw error instanceof Refusal ? new Stop(error.message) : error;
  });
  await showBackground(service);
  for (const { line, message } of omissions) {
    const place = line === undefined ? pathOf(uri) : `${pathOf(uri)}:${line + 1}`;
    inform(`${printable(place)}: ${colorsOf(process.stderr).yellow('warning:')} ${printable(message)}`);
  }
  await writePage(out, page);
  print(`Wrote the ${edition === 'gm' ? "GM's" : "players'"} edition to ${printable(out)}.`);
  if (edition === 'players' && handouts.length === 0) offerHandouts(handoutTitles(text));
}

/** No file that Rollbook reads is a web page, so a name that ends in .html, and is no link to another, is safe. */
function requirePlaceForPage(out: string, input: string): void {
  if (!PAGE.test(out)) throw new Stop(`${out} is not written: --out takes a name that ends in .html.`);
  if (!isFolder(dirname(out))) throw new Stop(`${dirname(out)} is not a folder.`);
  if (!existsSync(out)) return;
  if (isFolder(out)) throw new Stop(`${out} is a folder. Name a file for --out.`);
  const target = realpathSync(out);
  if (!PAGE.test(target) || target === realpathSync(input))
    throw new Stop(`${out} is not written: it would replace ${pathOf(uriOf(target))}. Choose another name.`);
}

async function writePage(out: string, page: string): Promise<void> {
  try {
    if (existsSync(out)) accessSync(out, constants.W_OK);
    await writeAtomically(out, page);
  } catch (error) {
    throw new Stop(`${out} was not written: ${messageOf(error)}`);
  }
}

function offerHandouts(titles: readonly string[]): void {
  if (titles.length === 0) return;
  inform(printable(`It has no handouts. --handout can add ${listed(titles.map((title) => `"${title}"`))}.`));
}
