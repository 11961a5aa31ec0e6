import type { CharacterView } from '../../../server/src/core/play/stage-view.ts';
import { counted } from '../../../server/src/core/report/numbers.ts';

const MOST_PIPS = 10;

export function canAttack({ state }: CharacterView): boolean {
  return state === 'unhurt' || state === 'wounded';
}

/** "2 wounds · −1 wounded". */
export function describeCharacter({ state, wounds, notes }: CharacterView): string {
  const fallen = state === 'out' || state === 'dead' ? [state] : [];
  const hurt = wounds > 0 ? [counted(wounds, 'wound')] : [];
  return [...fallen, ...hurt, ...notes.filter((note) => note !== state)].join(' · ') || 'unhurt';
}

/** A pip for each wound that it takes to put them out, filled for those that they have. */
export function woundPips({ wounds, outAt }: CharacterView): string {
  if (!(outAt >= 1 && outAt <= MOST_PIPS)) return '';
  const filled = Math.max(0, Math.min(wounds, outAt));
  return '●'.repeat(filled) + '○'.repeat(outAt - filled);
}
