import { LIMITS } from '../limits.ts';
import { holds } from './arithmetic.ts';
import type { Faces } from './dice.ts';
import type { Clamp, DiceModifier, Explosion, Pool, Relation, Reroll, Selection } from './expression.ts';
import { clamped, discards, penaltyOf, triggerOf } from './modifiers.ts';
import type { Shape } from './shape.ts';
import { tooManyDice } from './vet.ts';

/** What the pools of one roll share. */
export interface Table {
  thrown: number;
  /** The die of its hand that is being thrown. */
  die: number;
}

/** The worth of a die that no longer counts. It keeps its place, and meets no condition. */
const GONE = Number.NaN;

/** The dice of a pool as they lie. It is used again for each roll, so that sampling allocates nothing. */
export class Hand {
  /** Of the dice that count. */
  sum = 0;
  /** How many no longer count. */
  gone = 0;
  private readonly values: number[] = [];
  private size = 0;

  constructor(
    private readonly pool: Pool,
    private readonly table: Table,
  ) {}

  /** Throws all the dice, and then applies each modifier to all of them. */
  roll(count: number, shape: Shape, faces: Faces): void {
    const { values, table } = this;
    const { read, sides } = shape;
    let sum = 0;
    this.claim(count);
    for (let die = 0; die < count; die++) {
      table.die = die;
      const value = throwOne(read, sides, faces);
      values[die] = value;
      sum += value;
    }
    this.sum = sum;
    this.size = count;
    this.gone = 0;
    for (const modifier of this.pool.modifiers) this.modify(modifier, shape, faces);
  }

  /** Leaves only the dice that meet the condition, and gives their number. */
  count(relation: Relation, target: number): number {
    for (let die = 0; die < this.size; die++) {
      if (this.counts(die) && !holds(this.worth(die), relation, target)) this.discard(die);
    }
    return this.size - this.gone;
  }

  counts(die: number): boolean {
    return !Number.isNaN(this.worth(die));
  }

  private worth(die: number): number {
    return this.values[die] ?? 0;
  }

  private raise(die: number, by: number): void {
    this.values[die] = this.worth(die) + by;
    this.sum += by;
  }

  private discard(die: number): void {
    this.sum -= this.worth(die);
    this.values[die] = GONE;
    this.gone++;
  }

  /** Makes a place for one more die. */
  private extend(): number {
    this.values[this.size] = 0;
    return this.size++;
  }

  private claim(dice: number): void {
    this.table.thrown += dice;
    if (this.table.thrown > LIMITS.dice) throw tooManyDice(this.pool);
  }

  private throwFor(die: number, shape: Shape, faces: Faces): number {
    this.claim(1);
    this.table.die = die;
    return throwOne(shape.read, shape.sides, faces);
  }

  private modify(modifier: DiceModifier, shape: Shape, faces: Faces): void {
    switch (modifier.kind) {
      case 'keep':
      case 'drop':
        this.select(modifier);
        break;
      case 'min':
      case 'max':
        this.clamp(modifier);
        break;
      case 'reroll':
      case 'reroll once':
        this.reroll(modifier, shape, faces);
        break;
      default:
        this.explode(modifier, shape, faces);
    }
  }

  private clamp(clamp: Clamp): void {
    for (let die = 0; die < this.size; die++) {
      if (this.counts(die)) this.raise(die, clamped(this.worth(die), clamp) - this.worth(die));
    }
  }

  private select(selection: Selection): void {
    const { count, lowest } = discards(selection, this.size - this.gone);
    const sign = lowest ? 1 : -1;
    // Picking out a few dice is much quicker than sorting them all.
    if (count <= 8) {
      for (let left = count; left > 0; left--) this.discard(this.least(sign));
      return;
    }
    const dice = Array.from({ length: this.size }, (_, die) => die).filter((die) => this.counts(die));
    dice.sort((a, b) => sign * (this.worth(a) - this.worth(b)));
    for (const die of dice.slice(0, count)) this.discard(die);
  }

  private least(sign: number): number {
    let found = 0;
    let least = Infinity;
    for (let die = 0; die < this.size; die++) {
      const worth = sign * this.worth(die);
      if (worth < least) {
        least = worth;
        found = die;
      }
    }
    return found;
  }

  private reroll({ kind, on }: Reroll, shape: Shape, faces: Faces): void {
    const first = this.size;
    for (let die = 0; die < (kind === 'reroll' ? this.size : first); die++) {
      if (!holds(this.worth(die), on.relation, on.target)) continue;
      this.discard(die);
      const fresh = this.extend();
      this.raise(fresh, this.throwFor(fresh, shape, faces));
    }
  }

  private explode(explosion: Explosion, shape: Shape, faces: Faces): void {
    const { relation, target } = triggerOf(explosion, shape);
    const { values, size } = this;
    for (let die = 0; die < size; die++) {
      let face = values[die] ?? 0;
      while (holds(face, relation, target)) {
        const into = explosion.kind === 'compound' ? die : this.extend();
        face = this.throwFor(into, shape, faces);
        this.raise(into, face - penaltyOf(explosion));
      }
    }
  }
}

function throwOne(read: Shape['read'], sides: number, faces: Faces): number {
  return read === undefined ? faces.face(sides) : read(faces);
}
