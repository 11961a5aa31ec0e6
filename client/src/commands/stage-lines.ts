// The side bar's other actions, each of which is a roll line.

import { window } from 'vscode';
import { type Adventure, snapshotOf } from '../adventure/adventure.ts';
import { inform } from '../notices.ts';
import type { Server } from '../server/server.ts';
import { record } from './record.ts';

export async function rollInitiative(server: Server, adventure: Adventure): Promise<void> {
  const { characters } = await server.request('rollbook/stage', snapshotOf(adventure));
  const standing = characters.filter(({ state }) => state !== 'dead' && state !== 'out');
  if (standing.length === 0) return void inform('Nobody is on stage to fight.');
  await record(adventure, `initiative ${standing.map(({ spelled }) => spelled).join(', ')}`);
}

export async function bringOnStage(adventure: Adventure): Promise<void> {
  const who = await window.showInputBox({ title: 'Who enters?', placeHolder: '3 Orc, d4+1 Wolf, Ogre' });
  if (who?.trim()) await record(adventure, `enter ${who.trim()}`);
}
