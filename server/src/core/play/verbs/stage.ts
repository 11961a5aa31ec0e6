import { counted, figure, listed } from '../../report/numbers.ts';
import { characterData, statusGrid } from '../../report/status.ts';
import { type Actor, STATES, stateOf } from '../actor.ts';
import { everyone, muster, troopOf } from '../mentions.ts';
import { told } from '../plans.ts';
import { verb } from '../verb.ts';
import { joinFight } from './turns.ts';

export const partyIs = verb({
  says: 'party is {who}',
  kind: 'staging',
  about: 'Says who is playing tonight. Until then, `party` is everyone whose sheet has a player.',
  act: true,
  plan({ who }, scene) {
    const members = everyone(scene, who);
    return {
      run(dice) {
        scene.chosenParty = members.map(({ name }) => name);
        return {
          ...told(dice, `The party is ${names(members)}`),
          data: { characters: members.map(characterData) },
        };
      },
    };
  },
});

const enter = verb({
  says: 'enter {who}',
  kind: 'staging',
  about: 'Brings characters on stage. A count makes numbered copies of a sheet: `enter d4+1 Orc`.',
  rolls: true,
  act: true,
  plan({ who }, scene) {
    const troops = who.map((mention) => troopOf(scene, mention));
    return {
      run(dice) {
        const actors = muster(scene, troops, dice);
        for (const actor of actors) actor.present = true;
        if (scene.fight) joinFight(scene, actors, dice);
        const words = `${names(actors)} ${actors.length > 1 ? 'enter' : 'enters'}`;
        const data = { total: actors.length, characters: actors.map(characterData) };
        return { ...told(dice, words), value: actors.length, data };
      },
    };
  },
});

const remove = verb({
  says: 'remove {who}',
  about: 'Takes characters off the stage and out of the party. They keep their wounds.',
  act: true,
  plan({ who }, scene) {
    const actors = everyone(scene, who);
    return {
      run(dice) {
        for (const actor of actors) actor.present = false;
        const { party } = scene;
        const staying = party.filter((member) => !actors.includes(member));
        if (staying.length < party.length) scene.chosenParty = staying.map(({ name }) => name);
        return told(dice, `${names(actors)} ${actors.length > 1 ? 'leave' : 'leaves'} the stage`);
      },
    };
  },
});

const status = verb({
  says: 'status {who?}',
  about: 'Shows the wounds, penalties and conditions of everyone on stage, or of those named.',
  plan({ who }, scene) {
    const named = who && everyone(scene, who);
    return {
      run(dice) {
        const actors = named ?? scene.onStage;
        const { fight, clock, values } = scene;
        for (const { name } of actors) scene.read.add(name);
        for (const { name, value } of named ? [] : values.values()) dice.addStep([name, figure(value)]);
        const report = dice.report(
          `${fight ? `Phase ${fight.phase}, ${fight.turn}'s turn. ` : ''}${census(actors)}`,
        );
        if (actors.length > 0) report.grid = statusGrid(actors, clock, fight && scene.find(fight.turn));
        return {
          report,
          data: {
            characters: actors.map(characterData),
            ...(fight && { turn: fight.turn, phase: fight.phase }),
          },
        };
      },
    };
  },
});

export const STAGE_VERBS = [partyIs, enter, remove, status];

const MOST_NAMES = 12;

function names(actors: readonly Actor[]): string {
  const all = actors.map(({ name }) => name);
  if (all.length <= MOST_NAMES) return listed(all) || 'Nobody';
  return `${all.slice(0, 3).join(', ')} and ${counted(all.length - 3, 'other')}`;
}

/** "2 unhurt, 1 out". */
function census(actors: readonly Actor[]): string {
  const counts = STATES.flatMap((state) => {
    const count = actors.filter((actor) => stateOf(actor) === state).length;
    return count > 0 ? `${count} ${state}` : [];
  });
  return counts.join(', ') || 'Nobody is on stage';
}
