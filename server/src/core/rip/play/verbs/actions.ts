import { survey } from '../../../odds/survey.ts';
import { changing, together, told } from '../../../play/plans.ts';
import { impossible, requireAction } from '../../../play/refusals.ts';
import type { Scene } from '../../../play/scene.ts';
import { verb } from '../../../play/verb.ts';
import { counted } from '../../../report/numbers.ts';
import { numberOdds } from '../../../report/odds.ts';
import { attacksNow, attacksWithNamed } from '../attacking.ts';
import { pace, run } from '../moving.ts';
import { type RipActor, type RipStatus, rip } from '../status.ts';
import { AIMING_TURNS, beginTask, finishTask, interrupt, taskWords } from '../tasks.ts';

// What a turn can be spent on, other than an attack or a spell.

const moves = verb({
  says: '{who} moves|move',
  about: 'Tells how far they can move and still attack or draw a weapon: SPD meters, or a monster’s MOV.',
  plan: ({ who }, scene) =>
    together(rip.everyone(scene, who), (actor) => ({
      run(dice) {
        requireAction(actor);
        const total = pace(actor);
        return { ...told(dice, `${actor.name} moves up to ${total} m`), value: total, data: { total } };
      },
    })),
});

const runs = verb({
  says: '{who} runs|run',
  about: 'A turn of running: MOV × 5 + 2d6 meters. A strike at the end of it is an attack with `running`.',
  rolls: true,
  plan: ({ who }, scene) =>
    together(rip.everyone(scene, who), (actor) => ({
      run(dice) {
        requireAction(actor);
        interrupt(actor);
        const total = run(actor, dice, dice);
        return { ...told(dice, `${actor.name} runs ${total} m`), value: total, data: { total } };
      },
      *odds(inquiry) {
        const found = yield* survey({ parts: [], step: (dice) => ({ meters: run(actor, dice) }) }, inquiry);
        return numberOdds(
          { ...found, results: found.results.map(([{ meters }, chance]) => [meters, chance]) },
          'Meters',
        );
      },
    })),
});

const draws = verb({
  says: '{actor} draws|draw {weapon}',
  about: 'Takes a weapon in hand, to attack and to parry with. Attacking with it does the same.',
  act: true,
  plan({ actor: named, weapon }, scene) {
    const actor = rip.one(scene, named);
    const name = attacksWithNamed(actor, weapon)[0]?.weapon.name ?? '';
    return changing([actor], () => {
      requireAction(actor);
      interrupt(actor);
      actor.status.inHand = name;
      return `${actor.name} draws ${name}`;
    });
  },
});

const loads = verb({
  says: '{actor} loads|load|reloads {weapon?}',
  about:
    'Loads a missile weapon. In a fight that takes 1 phase, 2 by foot or 5 by machine, and can be interrupted.',
  act: true,
  plan({ actor: named, weapon }, scene) {
    const actor = rip.one(scene, named);
    const missiles = (weapon ? attacksWithNamed(actor, weapon) : attacksNow(actor)).filter(
      ({ range }) => range?.loading,
    );
    if (missiles.length === 0)
      throw impossible(
        `${weapon?.text ?? `Nothing that ${actor.name} carries`} needs ${weapon ? 'no ' : ''}loading.`,
      );
    return changing([actor], () => {
      requireAction(actor);
      const empty = missiles.find((attack) => actor.status.unloaded.includes(attack.weapon.name));
      if (!empty) return `${actor.name}'s ${missiles[0]?.weapon.name} is loaded already`;
      if (empty.refusal) throw impossible(empty.refusal);
      const { name } = empty.weapon;
      const { status } = actor;
      if (status.task === 'loading' && status.taskSubject === name)
        return `${actor.name} is still ${taskWords(status)}`;
      actor.status.inHand = name;
      return `${actor.name} loads ${name}${undertake(scene, actor, 'loading', name, empty.range?.loading ?? 1)}`;
    });
  },
});

const aims = verb({
  says: '{actor} aims|aim',
  about:
    'Takes careful aim, so that a shot in the third phase has the weapon’s whole accuracy. It can be interrupted.',
  act: true,
  plan({ actor: named }, scene) {
    const actor = rip.one(scene, named);
    if (!attacksNow(actor).some(({ range }) => range)) throw impossible(`${actor.name} has nothing to aim.`);
    return changing([actor], () => {
      requireAction(actor);
      return `${actor.name} takes aim${undertake(scene, actor, 'aiming', '', AIMING_TURNS)}`;
    });
  },
});

export const ACTION_VERBS = [moves, runs, draws, loads, aims];

/** Outside a fight there are no phases to count, so it is done at once. Gives the words for how long it takes. */
export function undertake(
  scene: Scene,
  actor: RipActor,
  task: RipStatus['task'],
  subject: string,
  turns: number,
): string {
  beginTask(actor, task, subject, turns);
  if (turns > 0 && scene.order.includes(actor)) return `, which takes ${counted(turns, 'phase')}`;
  finishTask(actor);
  return '';
}
