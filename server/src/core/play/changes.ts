import { fold } from '../names.ts';
import { type Actor, isCopy, type Status } from './actor.ts';
import type { Changes, CharacterChange, Field } from './result.ts';
import { cast, type Scene } from './scene.ts';

/** What a result must save to get from one state to the other. Nothing, if they are the same. */
export function changesBetween(before: Scene, after: Scene): Changes | undefined {
  const characters = [...after.actors].flatMap(
    ([key, actor]) => characterChange(before.peek(key), actor) ?? [],
  );
  const values = Array.from(after.assigned.values(), ({ name, value }): [string, number] => [name, value]);
  const changes: Changes = {
    ...(characters.length > 0 && { characters }),
    ...(values.length > 0 && { values }),
    ...(after.chosenParty !== before.chosenParty && { party: after.chosenParty }),
    ...(after.fight !== before.fight && { fight: after.fight ?? null }),
    ...(after.clock !== before.clock && { time: after.clock - before.clock }),
    ...(after.tested !== before.tested && { tested: after.tested }),
  };
  return Object.keys(changes).length > 0 ? changes : undefined;
}

function characterChange(known: Actor | undefined, after: Actor): CharacterChange | undefined {
  const before = known ?? cast(after.name, after.character);
  const was = fieldsOf(before.status);
  const add: Record<string, number> = {};
  const set: Record<string, Field> = {};
  for (const [field, value] of Object.entries(fieldsOf(after.status))) {
    if (String(value) === String(was[field])) continue;
    if (after.rules.tallies.includes(field)) add[field] = Number(value) - Number(was[field]);
    else set[field] = value;
  }
  const gains = after.conditions.filter((condition) => !before.conditions.includes(condition));
  const loses = before.conditions
    .filter(({ name }) => !after.conditions.some((kept) => fold(kept.name) === fold(name)))
    .map(({ name }) => name);

  const change = {
    ...(Object.keys(add).length > 0 && { add }),
    ...(Object.keys(set).length > 0 && { set }),
    ...(!known && isCopy(after) && { made: true as const }),
    ...(gains.length > 0 && { gains }),
    ...(loses.length > 0 && { loses }),
  };
  const { name: who, character, present } = after;
  if (Object.keys(change).length === 0 && present === before.present) return undefined;
  return { who, ...(isCopy(after) && { of: character.name }), ...change, present };
}

/** A status as results see it: fields by name. */
export function fieldsOf(status: Status): Record<string, Field> {
  return status as unknown as Record<string, Field>;
}
