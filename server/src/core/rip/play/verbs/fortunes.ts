import { planAmount } from '../../../play/amounts.ts';
import { changing } from '../../../play/plans.ts';
import { impossible } from '../../../play/refusals.ts';
import { type Verb, verb } from '../../../play/verb.ts';
import { counted } from '../../../report/numbers.ts';
import { ability, fateLeft, rip } from '../status.ts';

// What a character gains and loses apart from wounds: abilities, experience and fate.

const RESCUE = 3;

const EFFECTS = {
  STR: 'It lowers damage, and may leave a weapon too heavy.',
  SPD: 'Each point is −1 to Melee and to every skill of agility or dexterity.',
  END: 'It counts in the tests for death and knock-out, but not in the wound levels.',
};

function abilityVerbs(name: keyof typeof EFFECTS): Verb[] {
  const field = `lost${name}` as const;
  const changeBy = (sign: 1 | -1): Verb<'{who} {amount}'>['plan'] => {
    return ({ who, amount }, scene) => {
      const points = planAmount(scene, amount, name);
      return changing(rip.everyone(scene, who), (actor, dice) => {
        const whole = actor.character.abilities[name];
        actor.status[field] = Math.min(whole, Math.max(0, actor.status[field] + sign * points.roll(dice)));
        return `${actor.name} has ${name} ${ability(actor, name)} of ${whole}`;
      });
    };
  };
  const common = { rolls: true, act: true };
  return [
    verb({
      says: `{who} loses|lose {amount} ${name}`,
      about: `Takes ${name} away. ${EFFECTS[name]}`,
      ...common,
      plan: changeBy(1),
    }),
    verb({
      says: `{who} regains|regain {amount} ${name}`,
      about: `Gives lost ${name} back.`,
      ...common,
      plan: changeBy(-1),
    }),
  ];
}

const gainsExperience = verb({
  says: '{who} gains|gain {amount} experience|xp',
  about:
    'Awards experience: points to spend on the sheet, a fate reroll for each, and +1 POW for each 10 in all.',
  rolls: true,
  act: true,
  plan({ who, amount }, scene) {
    const points = planAmount(scene, amount, 'experience');
    return changing(rip.everyone(scene, who), (actor, dice) => {
      const [gained, pow] = [points.roll(dice), ability(actor, 'POW')];
      actor.status.experience += gained;
      const risen = ability(actor, 'POW') > pow ? `, and POW rises to ${ability(actor, 'POW')}` : '';
      return `${actor.name} gains ${gained} experience (${actor.status.experience} earned in all)${risen}`;
    });
  },
});

const fateSaves = verb({
  says: 'fate saves {target}',
  about: 'Spends 3 fate rerolls on a drastic rescue, where there is no roll to make again.',
  act: true,
  plan: ({ target }, scene) =>
    changing([rip.one(scene, target)], (actor) => {
      const left = fateLeft(actor);
      if (left < RESCUE)
        throw impossible(`A rescue takes ${RESCUE} fate rerolls, and ${actor.name} has ${left}.`);
      actor.status.fateSpent += RESCUE;
      return `Fate saves ${actor.name}, who has ${counted(left - RESCUE, 'reroll')} left`;
    }),
});

export const FORTUNE_VERBS = [
  ...abilityVerbs('STR'),
  ...abilityVerbs('SPD'),
  ...abilityVerbs('END'),
  gainsExperience,
  fateSaves,
];
