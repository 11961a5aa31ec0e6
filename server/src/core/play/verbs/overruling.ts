import type { Expression } from '../../dice/expression.ts';
import { counted } from '../../report/numbers.ts';
import { harmTone, harmWords, standingWords } from '../../report/status.ts';
import type { Mention } from '../../script/syntax.ts';
import { type Actor, isDead, stateOf, wound } from '../actor.ts';
import { planAmount } from '../amounts.ts';
import { everyone } from '../mentions.ts';
import { changing, told } from '../plans.ts';
import { impossible } from '../refusals.ts';
import type { Scene } from '../scene.ts';
import type { TableDice } from '../table-dice.ts';
import { type Outcome, type Plan, verb } from '../verb.ts';

// The GM's word, which needs no rule and rolls no test.

const takes = verb({
  says: '{who} takes|take {amount} wounds|wound',
  about: 'Adds just that many wounds: no armor and no tests.',
  rolls: true,
  act: true,
  plan: ({ who, amount }, scene) =>
    changingWounds(scene, who, amount, (actor, wounds, dice) => {
      const before = stateOf(actor);
      setWounds(actor, actor.status.wounds + wounds);
      return told(dice, harmWords(actor, wounds, before), harmTone(actor, wounds, before));
    }),
});

const heals = verb({
  says: '{who} heals|heal {amount} wounds|wound',
  about: 'Takes wounds away: a potion, a spell, a week in hospital.',
  rolls: true,
  act: true,
  plan: ({ who, amount }, scene) =>
    changingWounds(scene, who, amount, (actor, wounds, dice) => {
      if (isDead(actor)) return told(dice, `${actor.name} is dead, and does not heal`);
      return told(dice, healWords(actor, heal(actor, wounds)), 'good');
    }),
});

const has = verb({
  says: '{who} has|have {amount} wounds|wound',
  about: 'Sets the wounds to this number.',
  rolls: true,
  act: true,
  plan: ({ who, amount }, scene) =>
    changingWounds(scene, who, amount, (actor, wounds, dice) => {
      setWounds(actor, wounds);
      return told(dice, standingWords(actor));
    }),
});

const wake = verb({
  says: 'wake {who}',
  about: 'Brings round those who are out. Whoever has wounds enough to be out falls again at the next one.',
  act: true,
  plan({ who }, scene) {
    const actors = everyone(scene, who);
    return changing(actors, (actor) => {
      if (actors.every(isDead)) throw impossible(`${actor.name} is dead. \`revive\` overrules that.`);
      if (isDead(actor)) return `${actor.name} is dead`;
      rouse(actor);
      return `${actor.name} is awake`;
    });
  },
});

const knockOut = verb({
  says: 'knock out {who}',
  about: 'Puts characters out, with no wounds, until `wake`.',
  act: true,
  plan: ({ who }, scene) =>
    changing(everyone(scene, who), (actor, dice) => {
      actor.status.knockedOut = true;
      return told(dice, `${actor.name} is ${isDead(actor) ? 'dead' : 'knocked out'}`, 'grave');
    }),
});

const kill = verb({
  says: 'kill {who}',
  about: 'Makes characters dead, whatever their wounds.',
  act: true,
  plan: ({ who }, scene) =>
    changing(everyone(scene, who), (actor, dice) => {
      actor.status.dead = true;
      return told(dice, `${actor.name} is dead`, 'grave');
    }),
});

const revive = verb({
  says: 'revive {who}',
  about: 'Brings the dead back, awake, with as many of their wounds as they can live with.',
  act: true,
  plan: ({ who }, scene) =>
    changing(everyone(scene, who), (actor, dice) => {
      setWounds(actor, Math.min(actor.status.wounds, actor.deadAt - 1));
      actor.status.dead = false;
      rouse(actor);
      actor.rules.revived?.(actor);
      return told(dice, `${actor.name} lives, with ${counted(actor.status.wounds, 'wound')}`, 'good');
    }),
});

export const OVERRULING_VERBS = [takes, heals, has, wake, knockOut, kill, revive];

/** Dice are rolled for each character apart. */
function changingWounds(
  scene: Scene,
  who: readonly Mention[],
  amount: Expression,
  change: (actor: Actor, wounds: number, dice: TableDice) => Outcome,
): Plan {
  const wounds = planAmount(scene, amount, 'wounds');
  return changing(everyone(scene, who), (actor, dice) => {
    const total = wounds.roll(dice);
    return { ...change(actor, total, dice), value: total, data: { total } };
  });
}

function setWounds(actor: Actor, wounds: number): void {
  const by = wounds - actor.status.wounds;
  if (by > 0) wound(actor, by);
  else actor.status.wounds = wounds;
  actor.rules.woundsChanged?.(actor, by);
}

/** Tells how many wounds there were to heal. */
export function heal(actor: Actor, wounds: number): number {
  const healed = Math.min(wounds, actor.status.wounds);
  setWounds(actor, actor.status.wounds - healed);
  return healed;
}

export function healWords(actor: Actor, healed: number): string {
  const { wounds } = actor.status;
  if (healed + wounds === 0) return `${actor.name} has no wounds to heal`;
  return `${actor.name} heals ${counted(healed, 'wound')}, and has ${wounds > 0 ? wounds : 'none'} left`;
}

function rouse({ status, outAt }: Actor): void {
  status.knockedOut = false;
  status.roused = status.wounds >= outAt;
}
