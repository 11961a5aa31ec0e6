import type { Character } from '../character.ts';
import type { Faces } from '../dice/dice.ts';
import { LIMITS } from '../limits.ts';
import { fold } from '../names.ts';
import { changeTo, Refusal } from '../problem.ts';
import { listed } from '../report/numbers.ts';
import { GROUPS, type Group, groupMeant, type Mention, type Name } from '../script/syntax.ts';
import type { Actor } from './actor.ts';
import { type Amount, planAmount } from './amounts.ts';
import { SUBJECTS } from './history.ts';
import { definedTwice, impossible, unknownName } from './refusals.ts';
import type { Scene } from './scene.ts';

/** Those who are there already, or new copies of a sheet. */
export type Troop =
  | { readonly actors: readonly Actor[] }
  | { readonly sheet: Character; readonly count: Amount; readonly name: Name };

/** As it is written, and then each way that it could be a plural. */
const ENDINGS = [
  [/$/, ''],
  [/s$/i, ''],
  [/es$/i, ''],
  [/ves$/i, 'f'],
  [/ies$/i, 'y'],
] as const;

/**
 * One character, where a line can take no more. Where nothing will happen to them, as in odds and in
 * `Orc.AWR`, it is no matter which copy is meant, and a plain name is the sheet's own.
 */
export function one(scene: Scene, mention: Mention, anyCopy = scene.supposed): Actor {
  const { name, count } = mention;
  const isGroup = groupMeant(name) !== undefined;
  const own = anyCopy && !count && !isGroup && lookUp(scene, name, name.text) && scene.find(name.text);
  if (own) {
    scene.read.add(own.name);
    return own;
  }
  const [actor, ...others] = everyone(scene, [mention]);
  if (actor && others.length === 0 && (isGroup || fold(actor.name) === fold(name.text))) return actor;
  if (!actor) throw impossible(`Name one character in place of \`${name.text}\`.`, name.span);
  const names = [actor, ...others].map((each) => each.name);
  const fixes = names.map((meant) => changeTo(name.span, scene.grammar.spell(meant)));
  const message =
    others.length > 0
      ? `Say which one: ${listed(names, 'or')}.`
      : `Name the one that is meant: ${actor.name}.`;
  throw new Refusal('impossible', message, name.span, () => fixes);
}

/** Each character in a list, once. */
export function everyone(scene: Scene, mentions: readonly Mention[]): Actor[] {
  const actors = mentions.flatMap((mention) => {
    const troop = troopOf(scene, mention);
    if ('actors' in troop) return troop.actors;
    const message = `A count makes new copies, which this line cannot do. \`enter\` them first, then name them.`;
    throw impossible(message, mention.count ?? mention.name.span);
  });
  return [...new Set(actors)];
}

export function troopOf(scene: Scene, { name, count }: Mention): Troop {
  if (count) return { sheet: sheetFor(scene, name), count: planAmount(scene, count, 'copies'), name };
  const group = groupMeant(name);
  const actors = group ? membersOf(scene, group, name) : named(scene, name);
  if (!actors) return countedByValue(scene, name);
  for (const actor of actors) scene.read.add(actor.name);
  return { actors };
}

/** Rolls the counts and brings on the copies. */
export function muster(scene: Scene, troops: readonly Troop[], dice: Faces): Actor[] {
  const actors = troops.flatMap((troop) => {
    if ('actors' in troop) return troop.actors;
    const count = troop.count.roll(dice);
    requireRoom(count + [...scene.actors.values()].filter(({ present }) => present).length, troop.name);
    return Array.from({ length: count }, () => scene.addCopy(troop.sheet));
  });
  return [...new Set(actors)];
}

export function requireRoom(combatants: number, name?: Name): void {
  if (combatants <= LIMITS.combatants) return;
  const message = `That makes ${combatants} combatants, and the most is ${LIMITS.combatants}.`;
  throw new Refusal('limit', message, name?.span);
}

function membersOf(scene: Scene, group: Group, name: Name): Actor[] {
  if (group === 'party' || scene.rehearsal) {
    const { party } = scene;
    if (party.length > 0 || scene.rehearsal) return party;
    throw impossible(
      'There is no party: give a sheet a `Player:` line, or say `party is Brad, Mira`.',
      name.span,
    );
  }
  scene.read.add(SUBJECTS.tested);
  if (!scene.tested)
    throw impossible(`\`${group}\` needs a test before it, such as \`party tests AWR\`.`, name.span);
  return scene.findAll(scene.tested[group]);
}

/** A plain name is the sheet's own character until copies have entered, and then all of them. */
function named(scene: Scene, name: Name): Actor[] | undefined {
  const sheet = lookUp(scene, name, name.text);
  const copies = sheet ? scene.copiesOf(sheet) : [];
  if (copies.length > 0) return copies;
  const actor = scene.find(name.text);
  if (actor) return [actor];

  const original = lookUp(scene, name, /^(.+) \d+$/.exec(name.text)?.[1]);
  if (!original) return undefined;
  if (scene.rehearsal) return [scene.add(name.text, original)];
  const entered = scene.copiesOf(original).map((copy) => copy.name);
  const advice =
    entered.length > 0 ? `On stage: ${listed(entered)}.` : `\`enter 1 ${original.name}\` brings one on.`;
  throw new Refusal('unknown-name', `${name.text} has not entered. ${advice}`, name.span);
}

/** `guards Orc`, where `guards` is a named value. The parser cannot tell this from a name of two words. */
function countedByValue(scene: Scene, name: Name): Troop {
  const words = name.quoted ? [] : name.text.split(' ');
  for (let split = 1; split < words.length; split++) {
    const value = { ...name, text: words.slice(0, split).join(' ') };
    if (!scene.values.has(fold(value.text))) continue;
    const count = { kind: 'reference', name: value, ...name.span } as const;
    return troopOf(scene, { name: { ...name, text: words.slice(split).join(' ') }, count });
  }
  throw unknownCharacter(scene, name);
}

/** After a count, a name may be in the plural. */
function sheetFor(scene: Scene, name: Name): Character {
  for (const [plural, singular] of ENDINGS) {
    const sheet = lookUp(scene, name, name.text.replace(plural, singular));
    if (sheet) return sheet;
  }
  throw unknownCharacter(scene, name, true);
}

function lookUp(scene: Scene, name: Name, text: string | undefined): Character | undefined {
  const lookup = text === undefined ? undefined : scene.scope.character(text);
  if (lookup && 'clash' in lookup) throw definedTwice(name, lookup.clash);
  return lookup?.found;
}

function unknownCharacter(scene: Scene, name: Name, counted = false): Refusal {
  const names = [...scene.scope.characterNames()];
  const known = [...names, ...GROUPS, ...(counted ? names.map((each) => `${each}s`) : [])];
  return unknownName(name, `No character is named ${name.text}.`, known, adviceOn(name, scene), (meant) =>
    GROUPS.some((word) => word === meant) ? meant : scene.grammar.spell(meant),
  );
}

/** A name runs on over the words after it, as in `Orc parry`. */
function adviceOn({ text, quoted }: Name, { scope }: Scene): string {
  if (/ (?:and|&) /i.test(text)) return 'Put commas between names.';
  const [, first = '', rest] = /^(\S+(?: \d+)?) (\p{Ll}.*)/u.exec(text) ?? [];
  return !quoted && scope.character(first.replace(/ \d+$/, ''))
    ? `If \`${rest}\` is an option, put a comma before it.`
    : 'Write a sheet that starts with `# Name`.';
}

/** How one game's own verbs look up names: anyone from another game is refused. */
export function ofGame<A extends Actor>(
  id: string,
  title: string,
): {
  one(scene: Scene, mention: Mention): A;
  everyone(scene: Scene, mentions: readonly Mention[]): A[];
  among(actors: readonly Actor[]): A[];
} {
  const isOwn = (actor: Actor): actor is A => actor.character.game === id;
  const own = (actor: Actor): A => {
    if (isOwn(actor)) return actor;
    throw impossible(`This is a rule of ${title}, and ${actor.name} is a ${actor.rules.title} character.`);
  };
  return {
    one: (scene, mention) => own(one(scene, mention)),
    everyone: (scene, mentions) => everyone(scene, mentions).map(own),
    among: (actors) => actors.filter(isOwn),
  };
}
