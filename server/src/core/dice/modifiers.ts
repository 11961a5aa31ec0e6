import type { Clamp, Condition, DiceModifier, Explosion, Reroll, Selection } from './expression.ts';
import type { Shape } from './shape.ts';

export function isSelection(modifier: DiceModifier): modifier is Selection {
  return modifier.kind === 'keep' || modifier.kind === 'drop';
}

/** Whether it adds dice to the pool. `!!` adds to a die instead. */
export function splits(modifier: DiceModifier): modifier is Explosion & { kind: 'explode' | 'penetrate' } {
  return modifier.kind === 'explode' || modifier.kind === 'penetrate';
}

/** Of so many dice, how many a selection takes away, and from which end. */
export function discards(
  { kind, which, count }: Selection,
  dice: number,
): { count: number; lowest: boolean } {
  return {
    count: kind === 'drop' ? Math.min(count, dice) : Math.max(0, dice - count),
    lowest: (kind === 'drop') === (which === 'lowest'),
  };
}

export function clamped(value: number, { kind, bound }: Clamp): number {
  return kind === 'min' ? Math.max(value, bound) : Math.min(value, bound);
}

export function triggerOf({ on }: Explosion | Reroll, shape: Shape): Condition {
  return on ?? { relation: '=', target: shape.high };
}

/** What `!p` takes off each extra die. */
export function penaltyOf({ kind }: Explosion): number {
  return kind === 'penetrate' ? 1 : 0;
}
