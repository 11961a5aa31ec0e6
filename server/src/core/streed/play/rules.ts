import { total } from '../../modifier.ts';
import { isDead, wound } from '../../play/actor.ts';
import { testing } from '../../play/plans.ts';
import { impossible, requireStanding } from '../../play/refusals.ts';
import type { PlayRules } from '../../play/rules.ts';
import { verb } from '../../play/verb.ts';
import { counted } from '../../report/numbers.ts';
import { METERS_IN_A_SQUARE, MINUTE } from '../../units.ts';
import { damageText } from '../sheet/describe.ts';
import { assaults, KI, PACE, planAttack, planTrap, USES_KI } from './attacking.ts';
import { ON, planTest, recoveryCheck, traitNames, traitOf } from './checks.ts';
import { type StreedActor, streed, streedStatus } from './status.ts';

/** Wounds beyond those that knock out. */
const TO_DIE = 5;
const RUN = 10 * METERS_IN_A_SQUARE;

const recovers = verb({
  says: '{actor} recovers|recover',
  about:
    'Rolls Body or less on a d10 to end exhaustion. In a fight, `next` does this at the start of each turn.',
  rolls: true,
  act: true,
  plan({ actor: named }, scene) {
    const actor = streed.one(scene, named);
    return testing((dice, trace) => recoveryCheck(actor, dice, trace), {
      roller: actor,
      before() {
        requireStanding(actor);
        if (!actor.status.exhausted) throw impossible(`${actor.name} is not exhausted.`);
      },
      after(success) {
        actor.status.exhausted = !success;
        return `${actor.name} ${success ? 'recovers' : 'is still exhausted'}`;
      },
    });
  },
});

export const streedPlay: PlayRules<StreedActor> = {
  title: 'Streed',
  verbs: [recovers],
  options: { test: [ON], attack: [KI], trap: [], fight: [KI, USES_KI] },
  tallies: ['wounds'],
  lasting: ['wounds', 'dead'],
  purposes: { attacker: ['damage'], target: [] },
  rollOff: 10,

  startingStatus: streedStatus,
  woundLimits: ({ health }) => ({ outAt: health, deadAt: health + TO_DIE }),
  namesOf: (character, kind) =>
    ({ traits: traitNames(character), weapon: character.attacks.map(({ name }) => name), spell: [] })[kind],
  figure: (actor, name) => traitOf(actor, name).value,
  notes: (actor) => (actor.status.exhausted && !isDead(actor) ? ['exhausted'] : []),
  arsenal: ({ character }) =>
    character.attacks
      .filter(({ refusal }) => !refusal)
      .map((attack) => ({
        name: attack.name,
        weapon: attack.name,
        figures: damageText(attack),
        ranged: attack.range !== undefined,
        reach: attack.range && attack.range * METERS_IN_A_SQUARE,
        prowess: total(attack.rating),
      })),

  planTest,
  planAttack,
  planTrap,
  assaults,

  initiative: ({ character }) => [character.attributes.Agility],
  pace: () => PACE,
  run: () => RUN,
  beginTurn(actor, dice, trace) {
    const { status, name } = actor;
    const fumbled = status.lostAction;
    status.lostAction = false;
    status.exhausted &&= !recoveryCheck(actor, dice, trace).success;
    if (fumbled || status.exhausted)
      trace?.note({ label: name, verdict: fumbled ? 'loses this turn to a fumble' : 'is still exhausted' });
    return !fumbled && !status.exhausted;
  },
  catchBreath({ status }) {
    status.lostAction = false;
    status.exhausted = false;
  },

  passTime(actor, phases, _dice, trace) {
    const { character, status, outAt, deadAt } = actor;
    if (!character.house.bleeding || status.wounds < outAt || status.roused || isDead(actor)) return;
    const wounds = Math.min(deadAt - status.wounds, Math.floor(phases / MINUTE));
    wound(actor, wounds);
    if (wounds > 0)
      trace.note({ label: 'Bleeding', verdict: `${counted(wounds, 'more wound')}, one a minute` });
  },
};
