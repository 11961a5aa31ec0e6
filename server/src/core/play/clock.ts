import { fold } from '../names.ts';
import type { Actor } from './actor.ts';
import type { Scene } from './scene.ts';

/** Moves the clock on, and tells which conditions have run out. */
export function advanceClock(scene: Scene, phases: number): string[] {
  scene.clock += phases;
  return [...scene.actors.values()].flatMap((actor) => endConditions(actor, scene.clock));
}

export function endConditions(actor: Actor, clock: number): string[] {
  const ended = actor.conditions.filter(({ until = Infinity }) => until <= clock);
  if (ended.length > 0) actor.conditions = actor.conditions.filter((condition) => !ended.includes(condition));
  return ended.map(({ name }) => `${actor.name} is no longer ${name}`);
}

/** Where in the order of the fight the turn is: −1 if there is none. */
export function turnIndex({ fight }: Scene, name = fight?.turn ?? ''): number {
  return fight?.order.findIndex((each) => fold(each) === fold(name)) ?? -1;
}
