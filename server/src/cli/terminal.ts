import { createInterface } from 'node:readline';
import picocolors from 'picocolors';
import { type Audience, GivenUp } from '../service/drive.ts';
import { STATUS, Stop } from './exit.ts';

export type Colors = ReturnType<typeof picocolors.createColors>;

export function colorsOf({ isTTY }: NodeJS.WriteStream): Colors {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  return picocolors.createColors(
    !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== '0' : isTTY === true && TERM !== 'dumb'),
  );
}

/** Text from a file must not move the cursor or set the terminal's colors. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\t]/gu, '\uFFFD');
}

export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

export function inform(text: string): void {
  process.stderr.write(`${text}\n`);
}

export function complain(message: string): void {
  inform(`${colorsOf(process.stderr).red('error:')} ${printable(message)}`);
}

/** Shows progress on a terminal, and reads players' dice from standard input, one to a line. */
export async function atTheTerminal<T>(task: (audience: Audience) => Promise<T>): Promise<T> {
  let input: ReturnType<typeof createInterface> | undefined;
  let answers: AsyncIterator<string> | undefined;
  const bar = new ProgressLine();

  async function ask(prompt: string, sides: number): Promise<number | undefined> {
    bar.clear();
    input ??= createInterface({ input: process.stdin });
    answers ??= input[Symbol.asyncIterator]();
    for (;;) {
      process.stderr.write(`${printable(prompt)} (1 to ${sides}): `);
      const answer = await answers.next();
      if (answer.done || !process.stdin.isTTY) inform('');
      if (answer.done) return undefined;
      const face = Number(answer.value);
      if (!process.stdin.isTTY || (Number.isInteger(face) && face >= 1 && face <= sides)) return face;
    }
  }

  try {
    return await task({ ask, progress: (share, doing) => bar.show(share, doing) });
  } catch (error) {
    throw error instanceof GivenUp ? new Stop(error.message, STATUS.inputErrors) : error;
  } finally {
    bar.clear();
    input?.close();
  }
}

const REDRAW_MS = 250;
const CLEAR_LINE = '\r\u001b[K';

class ProgressLine {
  private last = performance.now();
  private shown = false;

  show(share: number, doing: string): void {
    if (!process.stderr.isTTY || performance.now() - this.last < REDRAW_MS) return;
    process.stderr.write(`${CLEAR_LINE}${printable(doing)}: ${Math.round(share * 100)}%`);
    this.last = performance.now();
    this.shown = true;
  }

  clear(): void {
    if (this.shown) process.stderr.write(CLEAR_LINE);
    this.shown = false;
  }
}
