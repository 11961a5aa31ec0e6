import type { Character, Lasting } from '../character.ts';
import { fold } from '../names.ts';
import { type Actor, isCopy } from './actor.ts';
import { fieldsOf } from './changes.ts';
import type { Replay } from './replay.ts';
import type { Result } from './result.ts';

export interface SheetUpdate {
  readonly character: Character;
  readonly lasting: Lasting;
  /** All that the sheet will have taken in, from before and from now. */
  readonly played: readonly string[];
}

/** What Update Sheets writes, for each who has been in the party and has changed for good. */
export function lastingChanges({ state, applied }: Replay): SheetUpdate[] {
  const everInParty = [...state.scope.players(), ...applied.flatMap(({ changes }) => changes?.party ?? [])];
  return [...new Set(state.findAll(everInParty))].flatMap((actor) => {
    const { character, status, rules } = actor;
    const ids = applied.filter((result) => leavesMark(result, actor)).map(({ id }) => id);
    const played = [...new Set([...character.played, ...ids])];
    if (isCopy(actor) || ids.every((id) => character.played.includes(id))) return [];
    const lasting = Object.fromEntries(
      rules.lasting.map((field) => [field, Number(fieldsOf(status)[field])]),
    );
    return [{ character, lasting, played }];
  });
}

function leavesMark({ changes }: Result, { name, rules }: Actor): boolean {
  return (changes?.characters ?? []).some(
    ({ who, add = {}, set = {} }) =>
      fold(who) === fold(name) && rules.lasting.some((field) => field in add || field in set),
  );
}
