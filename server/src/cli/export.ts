import { existsSync, realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Edition, Omission } from '../core/export/edition.ts';
import { handoutTitles } from '../core/export/handouts.ts';
import { listed } from '../core/report/numbers.ts';
import { showBackground } from './background.ts';
import { endWith, STATUS, Stop } from './exit.ts';
import { isFolder, openService, pathOf, uriOf, writeFile } from './files.ts';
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
  const { page, omissions, errors } = await atTheTerminal((audience) =>
    service.export({ uri, text, edition, handouts }, audience),
  );
  await showBackground(service);
  const { red, yellow } = colorsOf(process.stderr);
  tell(pathOf(uri), red('error:'), errors);
  tell(pathOf(uri), yellow('warning:'), omissions);
  if (errors.length > 0) endWith(STATUS.inputErrors);
  await writeFile(out, page);
  print(`Wrote the ${edition === 'gm' ? "GM's" : "players'"} edition to ${printable(out)}.`);
  if (edition === 'players' && handouts.length === 0) offerHandouts(handoutTitles(text));
}

function tell(path: string, kind: string, faults: readonly Omission[]): void {
  for (const { line, message } of faults)
    inform(`${printable(line === undefined ? path : `${path}:${line + 1}`)}: ${kind} ${printable(message)}`);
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

function offerHandouts(titles: readonly string[]): void {
  if (titles.length === 0) return;
  inform(printable(`It has no handouts. --handout can add ${listed(titles.map((title) => `"${title}"`))}.`));
}
