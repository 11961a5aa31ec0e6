import { spellings } from '../../adventure/tables/names.ts';
import { fold } from '../../names.ts';
import { type Actor, isCopy, stateOf } from '../../play/actor.ts';
import { foundIn } from '../../play/scope.ts';
import { counted, figure } from '../../report/numbers.ts';
import { GROUPS, type Group } from '../syntax.ts';
import { type Lore, levelOf, weaponFigures } from './lore.ts';
import { offerOperands } from './notation.ts';
import type { Offer } from './offer.ts';
import { actorsFor, withCounter } from './referents.ts';
import { spell } from './spelling.ts';
import { isDefinition, subjectOf, type Use, usesIn } from './uses.ts';

/** A letter that nobody types. Put at the cursor, it shows what the grammar would take a name there for. */
const PROBE = 'ǂ';

/** A campaign may have thousands of names. Typing on narrows them. */
export const MOST_NAMES = 200;

export const ABOUT_GROUPS: Readonly<Record<Group, string>> = {
  party: 'Those named by `party is`, or else everyone whose sheet has a player.',
  failed: 'Those who failed the last test.',
  passed: 'Those who passed the last test.',
};

interface Blank {
  readonly use: Use;
  /** All the names of the line so far. */
  readonly uses: readonly Use[];
  readonly lore: Lore;
  /** Keeps those that may be meant by what has been typed. */
  narrow(names: Iterable<string>): string[];
}

/** The names that can follow the start of a line. */
export function offerNames(before: string, mayBeMeant: (name: string) => boolean, lore: Lore): Offer[] {
  const narrow = (names: Iterable<string>): string[] => [...names].filter(mayBeMeant).slice(0, MOST_NAMES);
  const blanks = new Map<string, Blank>();
  for (const { marks } of lore.rehearsal.grammar.beginnings(before + PROBE)) {
    const uses = usesIn(marks).map((use) => countedByValue(use, lore) ?? use);
    const use = uses.find(({ name }) => name.text === PROBE);
    if (use && (marks.some(({ kind }) => kind === 'keyword') || !followsDice(uses, lore)))
      blanks.set(`${use.role} ${use.mark.kind}`, {
        use,
        uses: uses.filter((each) => each !== use),
        lore,
        narrow,
      });
  }
  return [...blanks.values()].flatMap(namesFor);
}

/** The grammar reads `guards Orc` as one name. */
function countedByValue(use: Use, { rehearsal }: Lore): Use | undefined {
  const { text, span } = use.name;
  if (use.role !== 'character' || !text.endsWith(` ${PROBE}`)) return undefined;
  const name = { text: text.slice(0, -2), span };
  if (!withCounter(rehearsal, use).values.has(fold(name.text))) return undefined;
  return { ...use, name: { text: PROBE, span }, count: { kind: 'reference', name, ...span } };
}

/** Until a line has a verb, `2d6` could be a count or a name, but is far more likely a roll. */
function followsDice(uses: readonly Use[], { rehearsal }: Lore): boolean {
  const isNobody = (use: Use): boolean => use.name.text !== PROBE && actorsFor(rehearsal, use).length === 0;
  return uses.some((use) => use.role === 'character' && (use.count || isNobody(use)));
}

function namesFor(blank: Blank): Offer[] {
  const { use, uses, lore, narrow } = blank;
  const subjects = actorsFor(lore.rehearsal, subjectOf(uses, use));
  switch (use.role) {
    case 'character':
      return [...characters(blank, subjects), ...groups(use)];
    case 'roller':
      return [...purposes(subjects), ...characters(blank, [])];
    case 'value':
      if (isDefinition(use)) return values(blank);
      return [...values(blank), ...owners(blank), ...(use.mark.kind === 'figure' ? [] : offerOperands())];
    case 'table':
      return narrow(lore.rehearsal.scope.tableNames())
        .filter((name) => spellings(name).length === 1)
        .map((name) => table(name, blank));
    case 'column':
      return columns(blank);
    case 'weapon':
      return subjects.slice(0, 1).flatMap((actor) => weapons(actor, blank));
    case 'condition':
      return conditions(blank);
    default:
      return subjects.flatMap((actor) => traits(actor, blank, subjects.length === 1));
  }
}

function offer(label: string, kind: Offer['kind'], { use }: Blank, detail?: string): Offer {
  return { label, kind, insert: spell(label, use), detail };
}

/** Those on stage first. Beside someone of one game, only those of that game. */
function characters(blank: Blank, beside: readonly Actor[]): Offer[] {
  const { present } = blank.lore;
  const onStage = present.onStage.filter((actor) => !(blank.use.count && isCopy(actor)));
  const names = new Set([...onStage.map(({ name }) => name), ...present.scope.characterNames()]);
  // One can give first aid to oneself, but it is the least likely thing.
  for (const { name } of beside) if (names.delete(name)) names.add(name);
  const staysInGame = blank.use.mark.kind === 'target' || blank.use.mark.kind === 'foes';
  return blank.narrow(names).flatMap((name) => {
    const actor = present.find(name);
    if (actor && staysInGame && beside.length > 0 && beside.every(({ rules }) => rules !== actor.rules))
      return [];
    return offer(name, 'character', blank, actor && standing(actor));
  });
}

export function standing(actor: Actor): string {
  const { rules, character } = actor;
  return [rules.title, !isCopy(actor) && character.player, ...healthOf(actor)].filter(Boolean).join(', ');
}

/** Nothing, for one who is unhurt. */
export function healthOf(actor: Actor): string[] {
  const { wounds } = actor.status;
  const state = stateOf(actor);
  return [
    ...(wounds > 0 ? [counted(wounds, 'wound')] : []),
    ...(state === 'out' || state === 'dead' ? [state] : []),
  ];
}

function groups({ mark, count }: Use): Offer[] {
  if (count || (mark.kind !== 'who' && mark.kind !== 'foes')) return [];
  return GROUPS.map((label) => ({ label, kind: 'character', documentation: ABOUT_GROUPS[label] }));
}

function purposes(subjects: readonly Actor[]): Offer[] {
  const steps = subjects.flatMap(({ rules }) => Object.values(rules.purposes).flat());
  return steps.map((label) => ({ label, kind: 'option', detail: 'a step of an attack' }));
}

function values(blank: Blank): Offer[] {
  const { rehearsal, present } = blank.lore;
  return blank.narrow([...rehearsal.values.values()].map(({ name }) => name)).map((name) => {
    const now = present.values.get(fold(name));
    return offer(name, 'variable', blank, now ? `now ${figure(now.value)}` : 'not rolled yet');
  });
}

/** Within an expression, a character is only ever followed by a dot and a trait. */
function owners(blank: Blank): Offer[] {
  return characters({ ...blank, use: { ...blank.use, role: 'character' } }, []).map((each) => ({
    ...each,
    insert: `${each.insert}.`,
    leadsOn: true,
  }));
}

function table(name: string, blank: Blank): Offer {
  return offer(name, 'table', blank, foundIn(blank.lore.rehearsal.scope.table(name))?.die);
}

function columns(blank: Blank): Offer[] {
  const named = blank.uses.find(({ role }) => role === 'table');
  const lookup = named && blank.lore.rehearsal.scope.table(named.name.text);
  const headers = foundIn(lookup)?.columns.filter(Boolean) ?? [];
  return headers.map((header) => offer(header, 'value', blank));
}

/** The default first, and last those that cannot be used. */
function weapons(actor: Actor, blank: Blank): Offer[] {
  const { rules, character } = actor;
  const names = new Set([
    ...rules.arsenal(actor).map(({ weapon }) => weapon),
    ...rules.namesOf(character, 'weapon'),
  ]);
  return [...names].map((name) => {
    const { header = [], rows: [row = []] = [] } = weaponFigures(blank.lore, actor, name) ?? {};
    const figures = row.flatMap((cell, at) =>
      at > 0 && /\d/.test(cell) ? `${header[at]?.toLowerCase()} ${cell}` : [],
    );
    return offer(name, 'item', blank, figures.slice(0, 2).join(', ') || undefined);
  });
}

function conditions(blank: Blank): Offer[] {
  const held = [...blank.lore.present.actors.values()].flatMap((actor) => actor.conditions);
  return held.map(({ name }) => ({ label: name, kind: 'value', insert: `"${name}"` }));
}

function traits(actor: Actor, blank: Blank, alone: boolean): Offer[] {
  const kind = blank.use.role === 'spell' ? 'spell' : 'traits';
  return actor.rules.namesOf(actor.character, kind).map((name) => {
    const level = alone ? levelOf(blank.lore.rehearsal, actor, name) : undefined;
    return offer(name, 'skill', blank, level === undefined ? undefined : figure(level));
  });
}
