import type { Dice, Die, Rule } from '../dice/dice.ts';
import { ValueMap } from './value-map.ts';

/** Open-ended dice never stop branching, so a path that is less likely than this is left unresolved. */
const NEGLIGIBLE = 1e-13;

/** About a second of work. */
const MOST_PATHS = 3_000_000;

export class TooLarge extends Error {}

/** The different things that can come of a rule, the likeliest first. */
type Branches = readonly { readonly value: unknown; readonly chance: number }[];

/** A stage as far as it has been worked out. */
interface Known {
  negligible: number;
  branches: Branches;
}

/** How much more coarsely than asked a stage may have been worked out, and still serve. */
const SLACK = 8;

/** Finds exact odds by calling a rule once for every way that its dice can fall. */
export class Walker {
  paths = 0;
  private readonly stages = new Map<unknown, ValueMap<Known>>();

  constructor(readonly negligible = NEGLIGIBLE) {}

  /** Throws TooLarge once this walker has been down too many paths. */
  walk<T>(
    rule: (dice: Dice) => T,
    visit: (outcome: T, chance: number) => void,
    negligible = this.negligible,
  ): void {
    const path = new Path(this, negligible);
    do {
      if (++this.paths > MOST_PATHS) throw new TooLarge();
      try {
        const outcome = rule(path);
        visit(outcome, path.chance);
      } catch (error) {
        if (error !== ABANDONED) throw error;
      }
    } while (path.advance());
  }

  /** A stage that is seldom reached need not be followed as far. */
  branchesOf<Input>(rule: Rule<Input, unknown>, input: Input, negligible: number): Branches {
    const inputs = this.stages.get(rule) ?? new ValueMap();
    this.stages.set(rule, inputs);
    const known = inputs.obtain(input, () => ({ negligible: Infinity, branches: [] }));
    if (known.negligible > negligible * SLACK) {
      known.branches = this.merged((dice) => rule(input, dice), negligible);
      known.negligible = negligible;
    }
    return known.branches;
  }

  private merged(rule: (dice: Dice) => unknown, negligible: number): Branches {
    const branches: { value: unknown; chance: number }[] = [];
    const alike = new ValueMap<{ chance: number }>();
    const open = (value: unknown): { chance: number } => {
      const branch = { value, chance: 0 };
      branches.push(branch);
      return branch;
    };
    const gather = (outcome: unknown, chance: number): void => {
      alike.obtain(outcome, open).chance += chance;
    };
    this.walk(rule, gather, negligible);
    return branches.sort((a, b) => b.chance - a.chance);
  }
}

const ABANDONED = Symbol('too unlikely to follow');

/** A place where a path forks: into the sides of a die, or the branches of a stage. */
interface Fork {
  readonly ways: number | Branches;
  /** The chance of getting here. */
  readonly reach: number;
  taken: number;
}

/** Dice that repeat the forks of the last path, up to the last fork that has a way left to try. */
class Path implements Dice {
  chance = 1;
  private readonly forks: Fork[] = [];
  private depth = 0;

  constructor(
    private readonly walker: Walker,
    private readonly negligible: number,
  ) {}

  face(sides: number): number {
    return this.follow(this.forks[this.depth] ?? this.open(sides)).taken + 1;
  }

  roll<T>(die: Die<T>): T {
    return this.stage(throwDie, die) as T;
  }

  stage<Input, Output>(rule: Rule<Input, Output>, input: Input): Output {
    const { ways, taken } = this.follow(
      this.forks[this.depth] ?? this.open(this.walker.branchesOf(rule, input, this.negligible / this.chance)),
    );
    return (ways as Branches)[taken]?.value as Output;
  }

  /** False when there is no other path. */
  advance(): boolean {
    const { forks } = this;
    this.depth = 0;
    this.chance = 1;
    for (let fork = forks.at(-1); fork; fork = forks.at(-1)) {
      fork.taken++;
      if (chanceOf(fork) >= this.negligible) return true;
      forks.pop();
    }
    return false;
  }

  private open(ways: Fork['ways']): Fork {
    const fork = { ways, reach: this.chance, taken: 0 };
    if (chanceOf(fork) < this.negligible) throw ABANDONED;
    this.forks.push(fork);
    return fork;
  }

  private follow(fork: Fork): Fork {
    this.depth++;
    this.chance = chanceOf(fork);
    return fork;
  }
}

function chanceOf({ ways, reach, taken }: Fork): number {
  if (typeof ways === 'number') return taken < ways ? reach / ways : 0;
  return reach * (ways[taken]?.chance ?? 0);
}

function throwDie(die: Die<unknown>, dice: Dice): unknown {
  return die(dice);
}
