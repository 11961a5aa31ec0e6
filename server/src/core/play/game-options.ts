import type { Line, Option } from '../script/syntax.ts';
import type { Actor } from './actor.ts';
import { impossible } from './refusals.ts';
import type { Occasion, PlayRules } from './rules.ts';

/** A line is parsed before its game is known, so it may have any game's options until it is planned. */
export class GameOptions {
  readonly all: readonly Option[];

  constructor(
    games: readonly PlayRules[],
    private readonly occasion: Occasion,
  ) {
    this.all = [...new Set(games.flatMap(({ options }) => options[occasion]))];
  }

  requireOwn({ name, rules }: Actor, line: Line): void {
    const own = rules.options[this.occasion];
    const foreign = line.options.find(({ form }) => this.all.includes(form) && !own.includes(form));
    if (!foreign) return;
    throw impossible(
      `${name} is a ${rules.title} character, and ${rules.title} has no such rule.`,
      foreign.span,
    );
  }
}
