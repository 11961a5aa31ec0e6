import { basename } from 'node:path';
import { URI } from 'vscode-uri';
import { GAMES } from '../core/games.ts';
import { listed } from '../core/report/numbers.ts';
import type { Lint } from '../service/features/lint.ts';
import type { Service } from '../service/service.ts';
import { languageOf, SETTINGS_FILE } from '../service/workspace/uris.ts';
import { tuneFor } from './engine.ts';
import { endWith, STATUS, type Status, Stop, statusOfFault } from './exit.ts';
import { isFolder, openService, pathOf, uriOf, writeFile } from './files.ts';
import { asJson } from './formats/json.ts';
import { asSarif } from './formats/sarif.ts';
import { asText } from './formats/text.ts';
import { inform, print, printable } from './terminal.ts';

export interface LintedFile extends Lint {
  readonly path: string;
}

interface Options {
  readonly format: keyof typeof FORMATS;
  readonly strict?: boolean;
  readonly fix?: boolean;
}

const FORMATS = { text: asText, json: asJson, sarif: asSarif };

export async function lint(given: readonly string[], { format, strict, fix }: Options): Promise<void> {
  const paths = given.length > 0 ? given : ['.'];
  const service = openService(paths.filter(isFolder));
  const uris = new Set((await Promise.all(paths.map((path) => filesAt(service, path)))).flat());
  tuneFor(Array.from(uris, (uri) => URI.parse(uri).fsPath));
  if (fix) for (const uri of uris) await fixFile(service, uri);

  const files: LintedFile[] = [];
  for (const uri of uris) {
    const found = await service.lint(uri);
    if (!found) continue;
    files.push({ ...found, path: pathOf(uri) });
    endWith(statusOf(found, strict));
  }
  print(FORMATS[format](files));
}

async function filesAt(service: Service, path: string): Promise<string[]> {
  if (isFolder(path)) return service.filesBelow(uriOf(path));
  if (languageOf(basename(path))) return [uriOf(path)];
  const kinds = [...GAMES.map(({ id }) => `*.${id}`), '*.md', '*.roll', SETTINGS_FILE];
  throw new Stop(`${path} is not a file that Rollbook checks: ${listed(kinds, 'or')}.`);
}

async function fixFile(service: Service, uri: string): Promise<void> {
  const before = (await service.lint(uri))?.text;
  const after = await service.safelyFixed(uri);
  if (before === undefined || after === undefined || after === before) return;
  await writeFile(pathOf(uri), after, before);
  inform(`Fixed ${printable(pathOf(uri))}`);
}

function statusOf({ diagnostics, fault }: Lint, strict?: boolean): Status {
  const fails = diagnostics.some(
    ({ severity }) => severity === 'error' || (strict && severity === 'warning'),
  );
  if (!fails) return STATUS.fine;
  return fault ? statusOfFault(fault) : STATUS.inputErrors;
}
