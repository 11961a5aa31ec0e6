import type { Modifier } from '../modifier.ts';
import { allSaid, type Line, type Option, option } from '../script/syntax.ts';

// The options that several verbs, or several games, have in common.

export const ROLLED = option({
  says: 'rolled {faces}',
  about: "The player's own dice, in the order they are needed. The rest are rolled here.",
  attached: true,
  repeatable: true,
});

export const ROLLED_FOR = option({
  says: 'rolled {faces} for {roller}',
  about: "A player's own dice for one character, or for one step of an attack: hit, defense, armor, damage.",
  attached: true,
  repeatable: true,
});

export const ASK = option({ says: 'ask', about: 'Asks for each die that a player rolls.' });
export const TIMES = option({ says: '{number} times|time', about: 'Rolls the line this many times.' });

export const SAMPLES = option({
  says: '{number} samples|sample',
  about: 'With `odds`: samples this often, in place of the default.',
});

export const ROLLING_OPTIONS: readonly Option[] = [ROLLED, ROLLED_FOR, ASK, TIMES, SAMPLES];

export const WITH = option({ says: 'with {weapon}', about: 'The weapon to use.', attached: true });

export const AT = option({
  says: 'at {distance}',
  about: 'The distance, in meters or in squares of 2 m.',
  attached: true,
});

export const NO_ARMOR = option({ says: 'no armor|armour', about: 'Armor gives no protection against this.' });

const BONUS = option({
  says: '{bonus}',
  about: "The GM's modifier: position, burden, difficulty.",
  attached: true,
  repeatable: true,
});

const BONUS_FOR = option({
  says: '{bonus} for {reason}',
  about: "The GM's modifier, with the reason that the result will show.",
  attached: true,
  repeatable: true,
});

export const MODIFIERS: readonly Option[] = [BONUS, BONUS_FOR];

export function modifiersOn(line: Line): Modifier[] {
  return [
    ...allSaid(line, BONUS).map(({ bonus }) => ({ value: bonus, reason: 'modifier' })),
    ...allSaid(line, BONUS_FOR).map(({ bonus, reason }) => ({ value: bonus, reason: reason.text })),
  ];
}
