import type { Work } from '../core/play/work.ts';
import { type Host, type Pace, pacer } from './host.ts';

/** Whoever waits for long work. */
export interface Audience {
  progress?(share: number, doing: string): void;
  /** The face that a player rolled, or nothing to give up. */
  ask(prompt: string, sides: number): Promise<number | undefined>;
  cancelled?(): boolean;
}

/** Work was cancelled, or a die was asked for and not given. Nothing has changed. */
export class GivenUp extends Error {}

export async function drive<T>(work: Work<T>, audience: Audience, host: Pick<Host, 'breathe'>): Promise<T> {
  const pace = pacer(host);
  let face: number | undefined;
  for (;;) {
    if (audience.cancelled?.()) throw new GivenUp('The run was cancelled.');
    const { done, value } = work.next(face);
    if (done) return value;
    if ('prompt' in value) {
      face = await audience.ask(value.prompt, value.sides);
      if (face === undefined) throw new GivenUp(`No die was given for: ${value.prompt}`);
    } else {
      face = undefined;
      audience.progress?.(value.progress, value.doing);
      await pace();
    }
  }
}

/** Does work that asks nothing. */
export async function paced<T>(work: Work<T>, pace: Pace): Promise<T> {
  for (;;) {
    const { done, value } = work.next(undefined);
    await pace();
    if (done) return value;
  }
}

export function freshSeed(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((bits) => bits.toString(36)).join('');
}
