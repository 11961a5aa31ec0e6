import tychei from 'seedrandom/lib/tychei.js';
import type { Dice, Die, Rule } from './dice.ts';
import type { Trace } from './trace.ts';

const DRAWS = 2 ** 30;

/** Fair dice that fall the same way for the same seed. */
export class SeededDice implements Dice {
  private readonly draw: () => number;

  constructor(seed: string | number) {
    this.draw = tychei(seed).int32;
  }

  face(sides: number): number {
    // Thirty bits stay a small integer in every engine. A draw from the last, incomplete run of
    // `sides` numbers would favor the low faces, so it is thrown away.
    for (;;) {
      const draw = this.draw() >>> 2;
      const rest = draw % sides;
      if (draw - rest <= DRAWS - sides) return rest + 1;
    }
  }

  roll<T>(die: Die<T>): T {
    return die(this);
  }

  stage<Input, Output>(rule: Rule<Input, Output>, input: Input, trace?: Trace): Output {
    return rule(input, this, trace);
  }
}

/** Ten letters and digits that depend on every part: a seed made from a seed, or a short fingerprint. */
export function digest(...parts: readonly (string | number)[]): string {
  const draw = tychei(JSON.stringify(parts)).int32;
  const half = (): string => ((draw() >>> 0) % 36 ** 5).toString(36).padStart(5, '0');
  return half() + half();
}
