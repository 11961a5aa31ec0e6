import type { Faces } from '../dice/dice.ts';

export function pick<T>(items: readonly T[], faces: Faces): T {
  const item = items[faces.face(items.length) - 1];
  if (item === undefined) throw new RangeError('There is nothing to pick from.');
  return item;
}

export function shuffled<T>(items: readonly T[], faces: Faces): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(faces.face(left.length) - 1, 1));
}
