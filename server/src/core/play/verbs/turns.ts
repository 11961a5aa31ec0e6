import { LIMITS } from '../../limits.ts';
import { listed } from '../../report/numbers.ts';
import { characterData, durationWords, standingWords, statusGrid } from '../../report/status.ts';
import { type Actor, isCopy, isDead, isStanding } from '../actor.ts';
import { planDuration } from '../amounts.ts';
import { advanceClock, turnIndex } from '../clock.ts';
import { SUBJECTS } from '../history.ts';
import { muster, requireRoom, troopOf } from '../mentions.ts';
import { compareInitiative, rollOff, tiers } from '../order.ts';
import { told } from '../plans.ts';
import { impossible, requireOneGame } from '../refusals.ts';
import type { Fight } from '../result.ts';
import type { Scene } from '../scene.ts';
import type { TableDice } from '../table-dice.ts';
import { type Outcome, verb } from '../verb.ts';

const initiative = verb({
  says: 'initiative {who?}',
  about:
    'Starts a fight and sets its order; by default, of everyone on stage. During a fight it adds newcomers.',
  rolls: true,
  act: true,
  plan({ who }, scene) {
    const troops = who?.map((mention) => troopOf(scene, mention));
    return {
      run(dice) {
        const fighters = troops
          ? muster(scene, troops, dice)
          : scene.onStage.filter((actor) => !isDead(actor));
        if (fighters.length === 0)
          throw impossible('Nobody is on stage. Name them: `initiative party, Orc`.');
        const isNew = !scene.fight;
        const fight = joinFight(scene, fighters, dice);
        if (isNew) passTurn(scene, fight, -1, dice);
        return turnOutcome(scene, dice, `Order: ${scene.order.map(({ name }) => name).join(', ')}. `);
      },
    };
  },
});

const next = verb({
  says: 'next',
  about: 'Passes the turn to the next who can act. Lost actions, recovery and timed conditions are seen to.',
  rolls: true,
  act: true,
  plan: (_, scene) => ({
    run(dice) {
      if (!scene.fight) throw impossible('There is no fight. Start one with `initiative party, Orc`.');
      passTurn(scene, scene.fight, turnIndex(scene), dice);
      return turnOutcome(scene, dice);
    },
  }),
});

const endFight = verb({
  says: 'end fight',
  kind: 'staging',
  about: 'Ends the fight. Foes leave the stage, and keep their wounds.',
  act: true,
  plan: (_, scene) => ({
    run(dice) {
      const { party, onStage } = scene;
      // Where none of the party took part, only the numbered copies are known to be foes.
      const tookPart = party.some(({ present }) => present);
      const foes = onStage.filter((actor) => !party.includes(actor) && (tookPart || isCopy(actor)));
      for (const actor of onStage) actor.rules.catchBreath(actor);
      for (const foe of foes) foe.present = false;
      scene.fight = undefined;
      const leaving = `${listed(foes.map(({ name }) => name))} ${foes.length === 1 ? 'leaves' : 'leave'} the stage`;
      return told(dice, foes.length > 0 ? `The fight is over. ${leaving}` : 'The fight is over');
    },
  }),
});

const wait = verb({
  says: 'wait {duration}',
  about: 'Lets time pass for everyone on stage: wounds bleed, poison works and conditions end.',
  rolls: true,
  act: true,
  plan({ duration }, scene) {
    const phases = planDuration(scene, duration);
    return {
      run(dice) {
        requireNoFight(scene);
        const span = phases(dice);
        const top = dice.report(`Time passes: ${durationWords(span)}`);
        const parts = scene.onStage.flatMap((actor) => {
          dice.handTo(actor);
          actor.rules.catchBreath(actor);
          actor.rules.passTime(actor, span, dice, dice);
          const report = dice.report(standingWords(actor), isStanding(actor) ? undefined : 'grave');
          if (report.steps) scene.read.add(actor.name);
          return report.steps ? [report] : [];
        });
        const news = [...parts.map(({ outcome }) => outcome), ...advanceClock(scene, span)];
        return {
          report: { ...top, outcome: [top.outcome, ...news].join('. '), ...(parts.length > 0 && { parts }) },
          value: scene.onStage.map(standingWords).join('; ') || top.outcome,
          data: { characters: scene.onStage.map(characterData) },
        };
      },
    };
  },
});

export const TURN_VERBS = [initiative, next, endFight, wait];

export function requireNoFight(scene: Scene): void {
  scene.read.add(SUBJECTS.fight);
  if (scene.fight)
    throw impossible('Time does not pass within a fight. Go on with `next`, or say `end fight`.');
}

/** The order is rolled once a fight, so a newcomer goes after their equals who are in it already. */
export function joinFight(scene: Scene, fighters: readonly Actor[], dice: TableDice): Fight {
  const before = scene.findAll(scene.fight?.order ?? []);
  const newcomers = fighters.filter((actor) => !before.includes(actor));
  requireOneGame([...before, ...newcomers]);
  requireRoom(before.length + newcomers.length);
  for (const actor of fighters) actor.present = true;
  const ranked = [...before];
  for (const equals of tiers(newcomers, compareInitiative)) rollOff(equals, ranked, dice, dice);
  const order = ranked.sort(compareInitiative).map(({ name }) => name);
  scene.fight = { order, turn: scene.fight?.turn ?? '', phase: scene.fight?.phase ?? 1 };
  return scene.fight;
}

function passTurn(scene: Scene, fight: Fight, from: number, dice: TableDice): void {
  const fighters = scene.order;
  if (!fighters.some(isStanding)) throw impossible('Nobody in this fight can act. Say `end fight`.');
  let { phase } = fight;
  for (let index = from + 1; phase < fight.phase + LIMITS.phases; index++) {
    if (index >= fight.order.length) {
      [index, phase] = [0, phase + 1];
      for (const actor of fighters) actor.rules.beginPhase?.(actor);
      for (const ending of advanceClock(scene, 1)) dice.addStep(['', ending]);
    }
    const actor = scene.find(fight.order[index] ?? '');
    if (!actor?.present || !isStanding(actor)) continue;
    dice.handTo(actor);
    if (!actor.rules.beginTurn(actor, dice, dice)) continue;
    scene.fight = { order: fight.order, turn: actor.name, phase };
    return;
  }
  throw impossible('Nobody in this fight will be able to act again. Say `end fight`.');
}

function turnOutcome(scene: Scene, dice: TableDice, lead = ''): Outcome {
  const { turn = '', phase = 1 } = scene.fight ?? {};
  const { order } = scene;
  const report = dice.report(`${lead}Phase ${phase}: ${turn}'s turn`);
  if (lead) report.grid = statusGrid(order, scene.clock, scene.find(turn));
  return { report, value: turn, data: { turn, phase, order: order.map(({ name }) => name) } };
}
