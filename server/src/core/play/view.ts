import { fold } from '../names.ts';
import { notesOn } from '../report/status.ts';
import { stateOf } from './actor.ts';
import { inOrderOfPlay } from './history.ts';
import { replay } from './replay.ts';
import type { Result } from './result.ts';
import type { Scope } from './scope.ts';
import type { StageView } from './stage-view.ts';
import { sheetsHolding } from './taken-in.ts';

export function stageView(results: readonly Result[], scope: Scope): StageView {
  const { state, marks } = replay(results, scope);
  const { party, fight } = state;
  return {
    phase: fight?.phase,
    characters: state.onStage.map((actor) => ({
      name: actor.name,
      spelled: state.grammar.spell(actor.name),
      game: actor.character.game,
      inParty: party.includes(actor),
      hasTurn: fight !== undefined && fold(fight.turn) === fold(actor.name),
      state: stateOf(actor),
      wounds: actor.status.wounds,
      outAt: actor.outAt,
      notes: notesOn(actor, state.clock),
      attacks: actor.rules.arsenal(actor).map(({ name, weapon, how, ranged }) => ({
        name,
        ranged,
        words: `with ${state.grammar.spell(weapon)}${how ? `, ${how}` : ''}`,
      })),
    })),
    values: [...state.values.values()],
    marks: marks.map(({ id, message }) => ({ id, message })),
    takenIn: inOrderOfPlay(results)
      .filter(({ changes }) => changes?.characters)
      .map((result) => ({ id: result.id, sheets: sheetsHolding(state, result, [result.id]) }))
      .filter(({ sheets }) => sheets.length > 0),
  };
}
