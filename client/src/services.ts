import type { Memento } from 'vscode';
import type { Adventures } from './adventure/adventures.ts';
import type { RemovalStore } from './history/removal-store.ts';
import type { Server } from './server/server.ts';

/** What commands and views work with. */
export interface Services {
  readonly server: Server;
  readonly adventures: Adventures;
  readonly removals: RemovalStore;
  readonly memory: Memento;
}
