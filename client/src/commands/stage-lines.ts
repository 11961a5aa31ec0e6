// The side bar's other actions, each of which is a roll line.

import { window } from 'vscode';
import { type Adventure, snapshotOf } from '../adventure/adventure.ts';
import { inform, required } from '../notices.ts';
import type { Server } from '../server/server.ts';
import { canAttack } from '../views/character.ts';
import { record } from './record.ts';

export async function rollInitiative(server: Server, adventure: Adventure): Promise<void> {
  const { characters } = await server.request('rollbook/stage', snapshotOf(adventure));
  const standing = characters.filter(canAttack);
  if (standing.length === 0) return void inform('Nobody is on stage to fight.');
  await record(adventure, `initiative ${standing.map(({ spelled }) => spelled).join(', ')}`);
}

export async function bringOnStage(server: Server, adventure: Adventure): Promise<void> {
  const { cast } = await server.request('rollbook/stage', snapshotOf(adventure));
  if (cast.length === 0) return void inform('Only the party has sheets. Add a foe with New Character.');
  const items = cast.map(({ name, spelled }) => ({ label: name, spelled }));
  const who = await required(window.showQuickPick(items, { title: 'Who enters?' }));
  const count = await required(
    window.showInputBox({
      title: `${who.label}: how many?`,
      placeHolder: '3, or d4+1. Leave it empty for one',
    }),
  );
  await record(adventure, `enter ${`${count} ${who.spelled}`.trim()}`);
}
