import { setTimeout } from 'node:timers/promises';
import type { Position } from 'vscode-languageserver/node';
import { median } from '../support/measure.ts';
import { type Server, Session } from './session.ts';

/** A file to type in. */
export interface Subject {
  readonly server: Server;
  readonly folder: string;
  readonly file: string;
  readonly text: string;
  /** Finds the digits to type over. */
  readonly digit: RegExp;
  /** Finds the words to complete. */
  readonly word: RegExp;
}

/** In milliseconds, and memory in MB. */
export type Typing = Record<'opening' | 'latency' | 'cpu' | 'completion' | 'memory', number>;

const WARM_UP = 10;
const KEYSTROKES = 40;
const COMPLETIONS = 15;
/** A quick typist's gap between keys, so that work which a server puts off is counted too. */
const GAP_MS = 80;
const SETTLE_MS = 1500;

export async function startUp({ server, folder, file, text }: Subject): Promise<number> {
  const start = performance.now();
  const session = new Session(server);
  await session.open(folder, file, text);
  const took = performance.now() - start;
  await session.close();
  return took;
}

export async function typeIn({ server, folder, file, text, digit, word }: Subject): Promise<Typing> {
  const [digits, words] = [placesOf(digit, text), placesOf(word, text)];
  const session = new Session(server);
  const opening = await elapsed(() => session.open(folder, file, text));
  await setTimeout(SETTLE_MS);

  let struck = 0;
  /** Each is somewhere else, and changes what is there. */
  const strike = async (
    waitFor: (diagnostics: Promise<void>, word: Position) => Promise<void>,
  ): Promise<number> => {
    const diagnostics = session.diagnostics();
    const [place, near, key] = [digits(++struck), words(struck), String(6 + (struck % 3))];
    const took = await elapsed(() => Promise.all([session.type(place, key), waitFor(diagnostics, near)]));
    await diagnostics;
    await setTimeout(GAP_MS);
    return took;
  };

  await medianOf(WARM_UP, () => strike((diagnostics) => diagnostics));
  const before = await session.usage();
  const latency = await medianOf(KEYSTROKES, () => strike((diagnostics) => diagnostics));
  const cpu = ((await session.usage()).cpu - before.cpu) / KEYSTROKES;
  const completion = await medianOf(COMPLETIONS, () => strike((_, near) => session.complete(near)));
  const { memory } = await session.usage();
  await session.close();
  return { opening, latency, cpu, completion, memory };
}

/** Picks among the matches by a number, in strides that cover the whole text. */
function placesOf(pattern: RegExp, text: string): (number: number) => Position {
  const offsets = [...text.matchAll(pattern)].map(({ index }) => index);
  return (number) => {
    const before = text.slice(0, offsets[(number * 37) % offsets.length]).split('\n');
    return { line: before.length - 1, character: before.at(-1)?.length ?? 0 };
  };
}

async function elapsed(job: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await job();
  return performance.now() - start;
}

async function medianOf(count: number, measure: () => Promise<number>): Promise<number> {
  const figures: number[] = [];
  while (figures.length < count) figures.push(await measure());
  return median(figures);
}
