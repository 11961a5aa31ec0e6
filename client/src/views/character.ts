import type { CharacterView } from '../../../server/src/core/play/stage-view.ts';
import { counted } from '../../../server/src/core/report/numbers.ts';

export function canAttack({ state }: CharacterView): boolean {
  return state === 'unhurt' || state === 'wounded';
}

/** "unhurt", "2 wounds", "out, 5 wounds". */
export function describeHealth({ state, wounds }: CharacterView): string {
  if (state === 'unhurt' || wounds === 0) return state;
  return state === 'wounded' ? counted(wounds, 'wound') : `${state}, ${counted(wounds, 'wound')}`;
}

export function describeCharacter(character: CharacterView): string {
  return [describeHealth(character), ...character.notes].join(' · ');
}
