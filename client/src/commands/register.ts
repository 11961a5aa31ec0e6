import { commands, Disposable, type TextDocument, Uri } from 'vscode';
import type { Adventure } from '../adventure/adventure.ts';
import { cellOf } from '../adventure/played.ts';
import { keysOf, type Removal } from '../history/removal.ts';
import { attempt } from '../notices.ts';
import type { ChipPlace } from '../renderer/messages.ts';
import type { Services } from '../services.ts';
import { attack } from './attack.ts';
import { correct } from './correct.ts';
import { quickRoll } from './quick-roll.ts';
import { record } from './record.ts';
import { reopen } from './reopen.ts';
import { restoreResults } from './restore-results.ts';
import { bringOnStage, rollInitiative } from './stage-lines.ts';
import { startPlay } from './start-play.ts';
import { takeBack } from './take-back.ts';
import { rollFence, rollSpan } from './text-roll.ts';
import { SheetUpdater } from './update-sheets.ts';

/** Menus pass a command whatever they belong to, so each takes only the argument that it knows. */
export function registerCommands(services: Services): Disposable {
  const { server, adventures } = services;
  const sheets = new SheetUpdater(services);
  const here = (): Adventure => adventures.require();

  return Disposable.from(
    sheets,
    command('roll', (line: unknown) => quickRoll(services, typeof line === 'string' ? line : undefined)),
    command('rollFence', (document: TextDocument, cell: number) => rollFence(services, document, cell)),
    command('rollSpan', (document: TextDocument, chip: ChipPlace) => rollSpan(services, document, chip)),
    command('takeBack', () => takeBack(services, here())),
    command('takeBackEntry', (entry?: { resultId: string }) =>
      takeBack(services, here(), clicked(entry).resultId),
    ),
    command('reveal', (id: string) => here().reveal(Math.max(0, cellOf(here().cells(), id)))),
    command('correct', () => correct(services, here())),
    command('restoreResults', () => restoreResults(services, here())),
    command('restoreEntry', (entry?: { removal: Removal }) =>
      restoreResults(services, here(), keysOf(clicked(entry).removal)),
    ),
    command('startPlay', (file: unknown) => startPlay(services, fileIn(file))),
    command('updateSheets', () => sheets.preview(here())),
    command('applySheets', () => sheets.apply()),
    command('attack', (row?: { name?: string }) => attack(server, here(), { attacker: row?.name })),
    command('nextTurn', () => record(here(), 'next')),
    command('endFight', () => record(here(), 'end fight')),
    command('initiative', () => rollInitiative(server, here())),
    command('enter', () => bringOnStage(server, here())),
    command('openAsNotebook', (file: unknown) => reopen('notebook', fileIn(file))),
    command('openAsText', () => reopen('text')),
    command('restartServer', () => server.restart()),
  );
}

/** While VS Code redraws a list, it cannot say which row was clicked. To guess would be to change the wrong result. */
function clicked<Row>(row: Row | undefined): Row {
  if (!row) throw new Error('The journal changed just as you clicked, so nothing was done. Click again.');
  return row;
}

export function fileIn(argument: unknown): Uri | undefined {
  return argument instanceof Uri ? argument : undefined;
}

export function command<Args extends unknown[]>(
  name: string,
  action: (...args: Args) => unknown,
): Disposable {
  return commands.registerCommand(`rollbook.${name}`, (...args: Args) => attempt(() => action(...args)));
}
