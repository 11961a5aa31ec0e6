import { fold } from '../names.ts';
import { notesOn } from '../report/status.ts';
import { type Actor, stateOf } from './actor.ts';
import { inOrderOfPlay } from './history.ts';
import { replay } from './replay.ts';
import type { Result } from './result.ts';
import type { Scope } from './scope.ts';
import type { AttackView, StageView } from './stage-view.ts';
import { sheetsHolding } from './taken-in.ts';

export function stageView(results: readonly Result[], scope: Scope): StageView {
  const { state, marks } = replay(results, scope);
  const { party, fight } = state;
  const spell = (name: string): string => state.grammar.spell(name);
  return {
    phase: fight?.phase,
    characters: state.onStage.map((actor) => ({
      name: actor.name,
      spelled: spell(actor.name),
      game: actor.character.game,
      inParty: party.includes(actor),
      hasTurn: fight !== undefined && fold(fight.turn) === fold(actor.name),
      state: stateOf(actor),
      wounds: actor.status.wounds,
      outAt: actor.outAt,
      notes: notesOn(actor, state.clock),
      attacks: attacksOf(actor, spell),
    })),
    cast: [...scope.characterNames()]
      .filter((name) => !party.some((member) => fold(member.name) === fold(name)))
      .map((name) => ({ name, spelled: spell(name) })),
    values: [...state.values.values()],
    marks: marks.map(({ id, message }) => ({ id, message })),
    takenIn: inOrderOfPlay(results)
      .filter(({ changes }) => changes?.characters)
      .map((result) => ({ id: result.id, sheets: sheetsHolding(state, result, [result.id]) }))
      .filter(({ sheets }) => sheets.length > 0),
  };
}

function attacksOf(actor: Actor, spell: (name: string) => string): AttackView[] {
  return actor.rules
    .arsenal(actor)
    .toSorted((a, b) => b.prowess - a.prowess)
    .map(({ name, figures, weapon, how, ranged, reach, needs }) => ({
      name,
      figures,
      words: `with ${spell(weapon)}${how ? `, ${how}` : ''}`,
      ranged,
      reach,
      preparation: needs && {
        name: `${needs.action} ${weapon}`,
        line: `${spell(actor.name)} ${needs.verb} ${spell(weapon)}`,
      },
    }));
}
