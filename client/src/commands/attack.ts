import { type QuickPickItem, window } from 'vscode';
import type { CharacterView } from '../../../server/src/core/play/stage-view.ts';
import { type Adventure, snapshotOf } from '../adventure/adventure.ts';
import { inform } from '../notices.ts';
import type { Server } from '../server/server.ts';
import { canAttack, describeCharacter } from '../views/character.ts';
import { record } from './record.ts';

const DISTANCES = [2, 5, 10, 15, 20, 30, 40, 50, 75, 100, 150, 200];

/** Asks for whatever is not given, each time from a list, and plays the attack as a cell. */
export async function attack(
  server: Server,
  adventure: Adventure,
  given: { attacker?: string; target?: string },
): Promise<void> {
  const { characters } = await server.request('rollbook/stage', snapshotOf(adventure));
  if (characters.length < 2) return void inform('An attack needs two on stage. Bring a foe on first.');
  const named = (name?: string): CharacterView | undefined => characters.find((each) => each.name === name);

  const able = characters.filter(canAttack).sort((a, b) => Number(b.hasTurn) - Number(a.hasTurn));
  const attacker = named(given.attacker) ?? (await pickCharacter('Who attacks?', able));
  if (!attacker) return;
  const target =
    named(given.target) ??
    (await pickCharacter(`${attacker.name} attacks…`, targetsOf(attacker, characters)));
  if (!target) return;
  const line = `${attacker.spelled} attacks ${target.spelled}`;
  const means = await pickMeans(line, attacker);
  if (means !== undefined) await record(adventure, `${line} ${means}`.trimEnd());
}

/** Standing foes first. */
function targetsOf(attacker: CharacterView, characters: readonly CharacterView[]): CharacterView[] {
  const rank = ({ inParty, state }: CharacterView): number =>
    (inParty === attacker.inParty ? 2 : 0) + (state === 'out' ? 1 : 0);
  return characters
    .filter((each) => each !== attacker && each.state !== 'dead')
    .sort((a, b) => rank(a) - rank(b));
}

function pickCharacter(
  title: string,
  characters: readonly CharacterView[],
): Promise<CharacterView | undefined> {
  return pick(
    title,
    characters.map((value) => ({ label: value.name, description: describeCharacter(value), value })),
  );
}

async function pickMeans(line: string, { attacks }: CharacterView): Promise<string | undefined> {
  if (attacks.length === 0) return '';
  const items = attacks.map((value) => ({
    label: value.name,
    description: value.ranged ? 'ranged' : '',
    value,
  }));
  const weapon = attacks.length === 1 ? attacks[0] : await pick(`${line} with…`, items);
  if (!weapon?.ranged) return weapon?.words;
  const meters = await pick(
    `${line} ${weapon.words} at…`,
    DISTANCES.map((value) => ({ label: `${value} m`, value })),
  );
  return meters === undefined ? undefined : `${weapon.words} at ${meters}m`;
}

async function pick<T>(
  title: string,
  items: readonly (QuickPickItem & { value: T })[],
): Promise<T | undefined> {
  return (await window.showQuickPick(items, { title }))?.value;
}
