import { type Modifier, modifier } from '../../modifier.ts';
import type { Attack } from '../character.ts';

const SNAP_STEP = 5;
const THROWN_STEPS = 5;

export interface Shot {
  readonly meters: number | undefined;
  readonly aim: 'careful' | 'ordinary' | 'snap';
  readonly stationary: boolean;
  readonly onTheMove: boolean;
}

type Range = NonNullable<Attack['range']>;

export function shotModifiers({ step, accuracy }: Range, firearm: boolean, shot: Shot): Modifier[] {
  const { meters, aim, stationary, onTheMove } = shot;
  const steps = Math.floor((meters ?? 0) / (aim === 'snap' ? Math.min(step, SNAP_STEP) : step));
  const fullAim = Math.max(0, accuracy - (onTheMove ? 1 : 0)) * (stationary ? 2 : 1);
  return [
    ...modifier(-steps, 'range'),
    ...modifier(
      { careful: fullAim, ordinary: Math.round(fullAim / 2), snap: 0 }[aim],
      aim === 'careful' ? 'careful aim' : 'aim',
    ),
    ...modifier(aim === 'snap' ? -2 : 0, 'snap shot'),
    ...modifier(onTheMove ? -1 : 0, 'on the move'),
    ...modifier(firearm && meters !== undefined && meters < 1 ? 2 : 0, 'very close'),
  ];
}

export function rangeLoss({ use, range }: Attack, meters = 0): Modifier[] {
  const steps = range ? Math.floor(meters / range.step) : 0;
  return modifier(-Math.max(0, Math.floor((use === 'thrown' ? steps : steps - 1) / 2)), 'range');
}

/** In meters. A missile has no limit but its falling chance to hit. */
export function farthest({ use }: Attack, { step }: Range): number {
  return use === 'thrown' ? THROWN_STEPS * step : Infinity;
}
