import { type QuickPickItem, window } from 'vscode';
import type { AttackView, CharacterView } from '../../../server/src/core/play/stage-view.ts';
import { type Adventure, snapshotOf } from '../adventure/adventure.ts';
import { inform, required } from '../notices.ts';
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
  const target =
    named(given.target) ??
    (await pickCharacter(`${attacker.name} attacks…`, targetsOf(attacker, characters)));
  const line = await pickMeans(`${attacker.spelled} attacks ${target.spelled}`, attacker);
  await record(adventure, line);
}

/** Standing foes first. */
function targetsOf(attacker: CharacterView, characters: readonly CharacterView[]): CharacterView[] {
  const rank = ({ inParty, state }: CharacterView): number =>
    (inParty === attacker.inParty ? 2 : 0) + (state === 'out' ? 1 : 0);
  return characters
    .filter((each) => each !== attacker && each.state !== 'dead')
    .sort((a, b) => rank(a) - rank(b));
}

function pickCharacter(title: string, characters: readonly CharacterView[]): Promise<CharacterView> {
  return pick(
    title,
    characters.map((value) => ({ label: value.name, description: describeCharacter(value), value })),
  );
}

/** The line to play: the attack in full, or what its weapon needs first. */
async function pickMeans(opening: string, { attacks }: CharacterView): Promise<string> {
  const [first] = attacks;
  if (!first) return opening;
  const items = attacks.map((value) => ({
    label: value.preparation?.name ?? value.name,
    description: value.preparation
      ? 'instead of attacking'
      : `${value.figures}${value.ranged ? ', ranged' : ''}`,
    value,
  }));
  const means = attacks.length === 1 && !first.preparation ? first : await pick(`${opening} with…`, items);
  return means.preparation?.line ?? pickDistance(`${opening} ${means.words}`, means);
}

async function pickDistance(line: string, { ranged, reach = Infinity }: AttackView): Promise<string> {
  const distances = ranged ? DISTANCES.filter((meters) => meters <= reach) : [];
  if (distances.length === 0) return line;
  return pick(
    `${line} at…`,
    distances.map((meters) => ({ label: `${meters} m`, value: `${line} at ${meters}m` })),
  );
}

async function pick<T>(title: string, items: readonly (QuickPickItem & { value: T })[]): Promise<T> {
  return (await required(window.showQuickPick(items, { title }))).value;
}
