import { firstAdventure, withPlayer } from '../../core/adventure/starter.ts';
import type { Game } from '../../core/game.ts';
import { findGame, GAMES } from '../../core/games.ts';
import { fold } from '../../core/names.ts';
import { Refusal } from '../../core/problem.ts';
import { DEFAULT_SETTINGS } from '../../core/settings.ts';
import { generateSheets } from '../../core/sheet/generate.ts';
import type { Answer, Params } from '../../protocol.ts';
import { freshSeed } from '../drive.ts';
import type { DocumentScope } from '../workspace/scope.ts';
import { SETTINGS_FILE } from '../workspace/uris.ts';

const PARTY_SIZE = 3;

export function games(): Answer<'rollbook/games'> {
  return GAMES.map(({ id, title, sheets }) => ({ id, title, roles: sheets.roles }));
}

export function newCharacter(
  scope: DocumentScope,
  { game, role, name, player }: Params<'rollbook/newCharacter'>,
): string {
  const taken = scope.characterNames();
  const namesake = taken.find((other) => fold(other) === fold(name ?? ''));
  if (namesake)
    throw new Refusal(
      'duplicate',
      `The campaign already has a character named ${namesake}. Choose another name.`,
    );
  const order = { seed: freshSeed(), role, name: name?.trim(), taken };
  return withPlayer(generateSheets(gameOf(game).sheets, scope.campaign.settings(), order), player);
}

/** The files of a small campaign that is ready to play, with the adventure first. */
export function newCampaign(
  { game, title }: Params<'rollbook/newCampaign'>,
  seed = freshSeed(),
): Answer<'rollbook/newCampaign'> {
  const { id, sheets } = gameOf(game);
  const names: string[] = [];
  const generate = (role: string | undefined, name?: string): string => {
    const sheet = generateSheets(sheets, DEFAULT_SETTINGS, {
      seed: `${seed} ${names.length}`,
      role,
      name,
      taken: names,
    });
    names.push(sheet.slice('# '.length, sheet.indexOf('\n')));
    return sheet;
  };
  const party = sheets.roles
    .slice(0, PARTY_SIZE)
    .map((role, at) => withPlayer(generate(role), `Player ${at + 1}`));
  const foe = generate(sheets.roles[0], 'Guard');
  return [
    { name: 'first.adventure.md', text: firstAdventure({ title, game: id, hero: names[0] ?? '', foe }) },
    { name: `party.${id}`, text: party.join('\n') },
    {
      name: SETTINGS_FILE,
      text: `${JSON.stringify({ [id]: { houseRules: {}, skills: [], weapons: [], armor: [] } }, null, 2)}\n`,
    },
  ];
}

function gameOf(id: string): Game {
  const game = findGame(id);
  if (!game) throw new Refusal('unknown-name', `There is no game named ${id}.`);
  return game;
}
