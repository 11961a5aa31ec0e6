import { type Option, option } from '../../script/syntax.ts';
import { DAMAGE_TYPES, type DefenseChoice, SENSES, type Sense } from '../character.ts';

// What RIP adds to the lines that every game has.

export const VERSUS = option({
  says: 'vs|versus|vs.|against {figure}',
  about: 'An opposed test: this figure comes off the roll.',
  attached: true,
});

export const NO_STRESS = option({
  says: 'no stress',
  about: 'Without stress nothing is rolled: the value itself tells.',
});

export const BY_SENSE = new Map<Option, Sense>(
  SENSES.map((sense) => [
    option({
      says: `by ${sense}`,
      about: `A test of AWR by ${sense}, which a bad or a superior sense changes. By default it is by sight.`,
      attached: true,
    }),
    sense,
  ]),
);

export const DEFENSES = new Map<Option, DefenseChoice>([
  [
    option({ says: 'parry', about: 'The target parries. A parry that holds takes 6 off the damage.' }),
    'parry',
  ],
  [option({ says: 'parry with shield', about: 'The target parries with a shield.' }), 'parry with shield'],
  [
    option({
      says: 'dodge',
      about: 'The target dodges. One that holds ends the attack; under 10 it costs their next action.',
    }),
    'dodge',
  ],
  [option({ says: 'no defense|defence', about: 'The target does not see it coming.' }), 'no defense'],
]);

export const PARRY_WITH = option({
  says: 'parry with {weapon}',
  about: 'The target parries with this weapon, which must be in hand.',
  ofTarget: true,
});

export const STATIONARY = option({
  says: 'stationary',
  about: 'The target is still: +2 in melee, and twice the bonus for aim.',
});
export const RUNNING = option({ says: 'running', about: 'A strike at the end of a run, at −2.' });
export const CAREFUL_AIM = option({
  says: 'careful aim',
  about: "Three phases of aim give the weapon's whole accuracy.",
});
export const SNAP_SHOT = option({
  says: 'snap shot',
  about: 'A shot out of turn: −2, no aim, and −1 for each 5 m.',
});
export const ON_THE_MOVE = option({
  says: 'on the move',
  about: 'Shooting while moving: −1, and 1 less accuracy.',
});
export const THROWN = option({
  says: 'thrown',
  about: 'Throws the weapon. A distance beyond reach says the same.',
});
export const THRUST = option({
  says: 'thrust',
  about: 'The halberd pierces in place of slashing, and is then not heavy.',
});

export const TO_DEFENSE = option({
  says: '{bonus} defense|defence',
  about: "A modifier on the target's parry or dodge, such as for a burden.",
  attached: true,
  repeatable: true,
});

export const TO_DAMAGE = option({
  says: '{bonus} damage',
  about: 'A modifier on the damage.',
  attached: true,
  repeatable: true,
});

export const TRAP_TYPES = new Map(
  [...DAMAGE_TYPES, 'poison' as const].map((type) => {
    const about =
      type === 'poison'
        ? 'Poison: END resists it, and armor does not help.'
        : `The damage is of the ${type} type.`;
    return [option({ says: type, about, attached: true }), type];
  }),
);

export const HEAVY = option({ says: 'heavy', about: 'Armor gives at most its krunch protection + 1.' });
export const EVERY = option({
  says: 'every {duration}',
  about: 'The poison stays, and strikes again this often.',
  attached: true,
});

export const OPTIONS = {
  test: [VERSUS, NO_STRESS, ...BY_SENSE.keys()],
  attack: [
    ...DEFENSES.keys(),
    PARRY_WITH,
    STATIONARY,
    RUNNING,
    CAREFUL_AIM,
    SNAP_SHOT,
    ON_THE_MOVE,
    THROWN,
    THRUST,
    TO_DEFENSE,
    TO_DAMAGE,
  ],
  trap: [...TRAP_TYPES.keys(), HEAVY, EVERY],
  fight: [],
};
