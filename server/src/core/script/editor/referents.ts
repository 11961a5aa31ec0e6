import { fold } from '../../names.ts';
import type { Actor } from '../../play/actor.ts';
import { type Troop, troopOf } from '../../play/mentions.ts';
import { cast, type Scene } from '../../play/scene.ts';
import { unlessRefused } from '../../problem.ts';
import { type Edit, replacing, type Span } from '../../text.ts';
import { groupMeant, type Mention } from '../syntax.ts';
import { spell } from './spelling.ts';
import { isDefinition, type Use } from './uses.ts';

export type Kind = 'character' | 'table' | 'value';

/** Words that stand for a sheet, a table or a named value. */
export interface Referent {
  readonly kind: Kind;
  /** What it is looked up by: `Orc`, for `Orc 2` and for `3 Orcs`. */
  readonly name: string;
  readonly span: Span;
  readonly defines: boolean;
  renamed(to: string): Edit;
}

/** `guards Orc` has two. The scene is a rehearsal, so that any copy is understood. */
export function referentsOf(use: Use, scene: Scene): Referent[] {
  const counter = use.mark.form?.counter;
  if (counter === undefined) return referentsIn(scene, use);
  return referentsIn(withCounter(scene, use), use).filter(
    ({ kind, name }) => kind !== 'value' || fold(name) !== fold(counter),
  );
}

/** The scene as a line sees it that sets a value for itself. */
export function withCounter(scene: Scene, { mark: { form } }: Use): Scene {
  if (form?.counter === undefined) return scene;
  const own = scene.fork();
  own.assign(form.counter, 1);
  return own;
}

function referentsIn(scene: Scene, use: Use): Referent[] {
  const { role, name } = use;
  if (role === 'table' || role === 'value') return [whole(role, use, name.text)];
  if ((role !== 'character' && role !== 'roller') || groupMeant(name)) return [];
  const troop = troopIn(scene, use);
  if (!troop) return role === 'character' ? [whole('character', use, name.text)] : [];
  if ('actors' in troop) return troop.actors.slice(0, 1).map((actor) => ownOrCopy(use, actor));
  return use.count ? [whole('character', use, troop.sheet.name)] : countedByValue(use, troop);
}

/** Those whom a mention stands for; for new copies, one as the sheet would make them. */
export function actorsFor(scene: Scene, mention: Mention | undefined): readonly Actor[] {
  const troop = mention && troopIn(scene, mention);
  if (!troop) return [];
  return 'actors' in troop ? troop.actors : [cast(troop.sheet.name, troop.sheet)];
}

/** A count that is at fault does not hide who is counted. */
function troopIn(scene: Scene, { name, count }: Mention): Troop | undefined {
  const one = count && ({ kind: 'number', value: 1, ...name.span } as const);
  return unlessRefused(() => troopOf(scene, { name, count: one }));
}

function whole(kind: Kind, use: Use, name: string, ending = ''): Referent {
  const { span, quoted } = use.name;
  return {
    kind,
    name,
    span: ending && !quoted ? { ...span, end: span.end - ending.length } : span,
    defines: isDefinition(use),
    renamed: (to) => replacing(span, spell(to + ending, use)),
  };
}

function ownOrCopy(use: Use, { name, character }: Actor): Referent {
  const number = fold(name) === fold(character.name) ? '' : name.slice(name.lastIndexOf(' '));
  return whole('character', use, character.name, number);
}

/** Once either name needs quotes, only brackets can tell the count from the sheet. */
function countedByValue(use: Use, { sheet, name }: Exclude<Troop, { actors: unknown }>): Referent[] {
  const { span, text } = use.name;
  const value = text.slice(0, -name.text.length - 1);
  const rewritten = (count: string, counted: string): Edit => {
    const [before, after] = [spell(count, { role: 'value' }), spell(counted, use)];
    const isPlain = before === count && after === counted && spell(count, use) === count;
    return replacing(span, isPlain ? `${count} ${counted}` : `(${before}) ${after}`);
  };
  return [
    {
      kind: 'value',
      name: value,
      span: { ...span, end: span.start + value.length },
      defines: false,
      renamed: (to) => rewritten(to, name.text),
    },
    {
      kind: 'character',
      name: sheet.name,
      span: { ...span, start: span.end - name.text.length },
      defines: false,
      renamed: (to) => rewritten(value, to),
    },
  ];
}
