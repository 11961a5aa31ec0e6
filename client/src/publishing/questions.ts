import { window } from 'vscode';
import type { Requests } from '../../../server/src/protocol.ts';
import { required } from '../notices.ts';
import type { Server } from '../server/server.ts';

export type Game = Requests['rollbook/games'][1][number];

/** Nothing is asked where `known` is the id of a game. */
export async function askGame(server: Server, title: string, known?: string): Promise<Game> {
  const games = await server.request('rollbook/games', {});
  const items = games.map((game) => ({ label: game.title, game }));
  return (
    games.find(({ id }) => id === known) ??
    (await required(window.showQuickPick(items, { title, placeHolder: 'Which game?' }))).game
  );
}
