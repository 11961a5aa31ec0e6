import type { Modifier } from '../../../modifier.ts';
import { isDead } from '../../../play/actor.ts';
import { planDuration } from '../../../play/amounts.ts';
import { endConditions } from '../../../play/clock.ts';
import { MODIFIERS, modifiersOn } from '../../../play/options.ts';
import { changing, testing, told } from '../../../play/plans.ts';
import { impossible, requireAlive, requireStanding } from '../../../play/refusals.ts';
import type { TableDice } from '../../../play/table-dice.ts';
import { type Plan, verb } from '../../../play/verb.ts';
import { heal, healWords } from '../../../play/verbs/overruling.ts';
import { requireNoFight } from '../../../play/verbs/turns.ts';
import { standingWords } from '../../../report/status.ts';
import { option, said } from '../../../script/syntax.ts';
import { DAY } from '../../../units.ts';
import { type RipActor, rip } from '../status.ts';
import { passes, rollTest } from '../test.ts';
import { hasSoul, passTime, testSoul, UNBOUND } from '../time.ts';
import { skillTest } from '../traits.ts';

// After the fight: first aid, cures, rest, and watching over the dead.

const DAYS_TO_HEAL = 3;

const givesFirstAid = verb({
  says: '{actor} gives|give first aid to {target}',
  about:
    'Tests First-aid. Success binds one wound, the worst first, and heals 1. Each wound can have it once.',
  options: MODIFIERS,
  rolls: true,
  act: true,
  plan({ actor, target }, scene, line) {
    const [healer, patient] = [rip.one(scene, actor), rip.one(scene, target)];
    return treatment(healer, patient, 'First-aid', modifiersOn(line), {
      needless: ({ wounds, untreated }) =>
        wounds === 0
          ? 'has no wounds'
          : untreated === 0
            ? 'has no fresh wound for first aid: each can have it once, and those on the sheet are too old'
            : undefined,
      treat({ status }) {
        const worst = UNBOUND.find(({ field }) => status[field] > 0);
        if (worst) status[worst.field]--;
        status.untreated--;
        return `${worst ? 'The wound is bound. ' : ''}${healWords(patient, heal(patient, 1))}`;
      },
    });
  },
});

const cures = verb({
  says: '{actor} cures|cure {target}',
  about: 'Tests Healing to end a poison. It takes herbs and tens of minutes, which `wait` lets pass.',
  options: MODIFIERS,
  rolls: true,
  act: true,
  plan({ actor, target }, scene, line) {
    return treatment(rip.one(scene, actor), rip.one(scene, target), 'Healing', modifiersOn(line), {
      needless: ({ poisonInterval }) => (poisonInterval === 0 ? 'is not poisoned' : undefined),
      treat({ status, name }) {
        [status.poisonStrength, status.poisonInterval] = [0, 0];
        return `${name} is rid of the poison`;
      },
    });
  },
});

interface Remedy {
  needless(status: RipActor['status']): string | undefined;
  treat(patient: RipActor): string;
}

function treatment(
  healer: RipActor,
  patient: RipActor,
  skill: string,
  more: readonly Modifier[],
  remedy: Remedy,
): Plan {
  return testing((dice, trace) => rollTest(skillTest(healer, skill, more), dice, trace), {
    roller: healer,
    before() {
      requireStanding(healer);
      requireAlive(patient);
      const needless = remedy.needless(patient.status);
      if (needless) throw impossible(`${patient.name} ${needless}.`);
    },
    after: (success) => (success ? remedy.treat(patient) : `It does not help ${patient.name}`),
  });
}

const POOR = option({
  says: 'poor conditions',
  about: 'Without care and good food, healing takes twice as long.',
});
const HERBS = option({
  says: 'with herbs',
  about: 'They test their own Healing each day, to heal END that day.',
  attached: true,
});
const HERBS_FROM = option({
  says: 'with herbs from {actor}',
  about: 'This healer tests Healing each day, to heal END that day.',
  attached: true,
});

const rests = verb({
  says: '{who} rests|rest {duration}',
  about:
    'Binds every wound, and heals END wounds for each whole 3 days. The time passes only for those who rest.',
  options: [POOR, HERBS, HERBS_FROM],
  rolls: true,
  act: true,
  plan({ who, duration }, scene, line) {
    const resting = rip.everyone(scene, who);
    const phases = planDuration(scene, duration);
    const herbalist = said(line, HERBS_FROM)?.actor;
    const healer = herbalist && rip.one(scene, herbalist);
    const daysToHeal = DAYS_TO_HEAL * (said(line, POOR) ? 2 : 1);
    return changing(resting, (actor, dice) => {
      requireNoFight(scene);
      if (resting.length === 1) requireAlive(actor);
      if (healer) requireStanding(healer);
      const span = phases(dice);
      for (const { field } of UNBOUND) actor.status[field] = 0;
      actor.rules.catchBreath(actor);
      passTime(actor, span, dice, dice);
      endConditions(actor, scene.clock + span);
      if (isDead(actor)) return told(dice, standingWords(actor), 'grave');
      const healed = recover(
        actor,
        Math.floor(span / DAY),
        daysToHeal,
        healer ?? (said(line, HERBS) && actor),
        dice,
      );
      return { ...told(dice, healWords(actor, healed), healed > 0 ? 'good' : undefined), value: healed };
    });
  },
});

/** A day on which the herbs work heals as much as a whole spell of rest. The other days count as rest. */
function recover(
  actor: RipActor,
  days: number,
  daysToHeal: number,
  healer: RipActor | undefined,
  dice: TableDice,
): number {
  const { abilities, traits } = actor.character;
  const step = traits.noEnd ? abilities.TGN : abilities.END;
  if (!healer) return heal(actor, step * Math.floor(days / daysToHeal));
  dice.handTo(healer);
  let [healed, rested] = [0, 0];
  for (let day = 1; day <= days && actor.status.wounds > 0; day++) {
    const test = {
      ...skillTest(healer, 'Healing'),
      label: `Day ${day}`,
      pass: 'the herbs work',
      fail: 'only rest',
    };
    if (passes(test, dice, dice) || ++rested % daysToHeal === 0) healed += heal(actor, step);
  }
  return healed;
}

const sunrise = verb({
  says: 'sunrise',
  about: 'Each of the dead on stage tests POW, or their soul departs beyond all recall.',
  rolls: true,
  act: true,
  plan: (_, scene) => ({
    run(dice) {
      const dead = rip.among(scene.onStage).filter((actor) => isDead(actor) && hasSoul(actor));
      if (dead.length === 0) return told(dice, 'The sun rises, and no soul is waiting');
      return changing(dead, (actor) => {
        scene.read.add(actor.name);
        testSoul(actor, dice, dice);
        return `${actor.name}'s soul ${actor.status.soulGone ? 'departs' : 'stays'}`;
      }).run(dice);
    },
  }),
});

export const CARE_VERBS = [givesFirstAid, cures, rests, sunrise];
