import { fold } from '../names.ts';
import type { Code, Severity } from '../problem.ts';
import type { Actor } from './actor.ts';
import { fieldsOf } from './changes.ts';
import { inOrderOfPlay, overruled } from './history.ts';
import { describeClash } from './refusals.ts';
import type { Changes, CharacterChange, Result } from './result.ts';
import { cast, hasLeft, Scene } from './scene.ts';
import type { Scope } from './scope.ts';

/** Something to tell the GM about a saved result. */
export interface Mark {
  readonly id: string;
  readonly code: Code;
  readonly severity: Severity;
  readonly message: string;
}

export interface Replay {
  readonly state: Scene;
  readonly marks: readonly Mark[];
  /** The results that count, in the order of play. */
  readonly applied: readonly Result[];
  /** For each result that does not count, why. */
  readonly leftOut: readonly string[];
}

/** The state of play: the sheets, and what each saved result changed. No rule runs again. */
export function replay(results: Iterable<Result>, scope: Scope): Replay {
  const state = new Scene(scope);
  const marks: Mark[] = [];
  const applied: Result[] = [];
  const saved = [...results];
  const played = inOrderOfPlay(saved);
  const disputed = new Set(overruled(saved, played).map(({ id }) => id));
  const leftOut: string[] = [];
  const leaveOut = (id: string, fault: Fault): void => {
    marks.push({ id, severity: 'warning', ...fault });
    leftOut.push(fault.message);
  };
  for (const [index, result] of played.entries()) {
    const { id, place } = result;
    if (played[index - 1]?.place === place || played[index + 1]?.place === place) {
      const message = `Another result is also number ${place} in the order of play, as after a merge. Both count, in a fixed order.`;
      marks.push({ id, code: 'same-place', severity: 'warning', message });
    }
    if (disputed.has(id)) leaveOut(id, dispute(result));
    const fault = applyResult(state, result);
    if (fault) leaveOut(id, fault);
    else applied.push(result);
  }
  return { state, marks, applied, leftOut };
}

type Fault = Pick<Mark, 'code' | 'message'>;

function dispute({ place, reports }: Result): Fault {
  const outcome = reports.map((report) => report.outcome).join(' · ');
  const message = `Copies of this result differ, and only #${place}, “${outcome}”, counts. Delete the one that is wrong.`;
  return { code: 'same-id', message };
}

/** Applies all of a result, or else none of it. */
function applyResult(scene: Scene, { id, changes = {} }: Result): Fault | undefined {
  const { characters = [] } = changes;
  for (const change of characters) reserveNumber(scene, change);
  const subjects: [Actor, CharacterChange][] = [];
  for (const change of characters) {
    const actor = subjectOf(scene, change);
    if (!actor) {
      const message = `${whyAbsent(scene, change)}, so this result is kept but does not count.`;
      return { code: 'orphan-result', message };
    }
    const field = misfit(actor, change);
    if (field) {
      const message = `This result changes “${field}” in a way that does not fit ${actor.name}. It is kept but does not count.`;
      return { code: 'unreadable-result', message };
    }
    subjects.push([actor, change]);
  }
  for (const [actor, change] of subjects) {
    if (hasLeft(actor)) scene.actors.delete(fold(actor.name));
    scene.actors.set(fold(actor.name), actor);
    applyToActor(actor, change, actor.character.played.includes(id) && change.of === undefined);
  }
  applyToScene(scene, changes);
  return undefined;
}

/** A copy's number stays taken even if the result that names it does not count. */
function reserveNumber({ lastCopy }: Scene, { who, of }: CharacterChange): void {
  if (of === undefined) return;
  lastCopy.set(fold(of), Math.max(lastCopy.get(fold(of)) ?? 0, Number(/\d{1,9}$/.exec(who)?.[0] ?? 0)));
}

function subjectOf(scene: Scene, { who, of, made }: CharacterChange): Actor | undefined {
  if (of === undefined) return scene.find(who);
  const sheet = scene.sheet(of);
  return scene.actors.get(fold(who)) ?? (sheet && made ? cast(who, sheet) : undefined);
}

function whyAbsent({ scope }: Scene, { who, of: sheet = who }: CharacterChange): string {
  const lookup = scope.character(sheet);
  return lookup && 'clash' in lookup
    ? describeClash(sheet, lookup.clash)
    : `${who} is no longer in this adventure`;
}

function misfit({ status, rules }: Actor, { add = {}, set = {} }: CharacterChange): string | undefined {
  const fields = fieldsOf(status);
  return (
    Object.keys(add).find((field) => !rules.tallies.includes(field)) ??
    Object.keys(set).find(
      (field) => !Object.hasOwn(fields, field) || typeof fields[field] !== typeof set[field],
    )
  );
}

/** Where the sheet has taken the result in, its lasting part is already there. */
function applyToActor(actor: Actor, change: CharacterChange, onSheet: boolean): void {
  const { add = {}, set = {}, present = actor.present, gains = [], loses = [] } = change;
  const fields = fieldsOf(actor.status);
  const counts = ([field]: [string, unknown]): boolean => !onSheet || !actor.rules.lasting.includes(field);
  for (const [field, by] of Object.entries(add).filter(counts))
    fields[field] = Math.max(0, Number(fields[field]) + by);
  for (const [field, value] of Object.entries(set).filter(counts)) fields[field] = value;
  actor.present = present;
  if (gains.length + loses.length === 0) return;
  const ended = [...loses, ...gains.map(({ name }) => name)].map(fold);
  actor.conditions = [...actor.conditions.filter(({ name }) => !ended.includes(fold(name))), ...gains];
}

function applyToScene(scene: Scene, { values = [], party, fight, time = 0, tested }: Changes): void {
  for (const [name, value] of values) scene.assign(name, value);
  if (party) scene.chosenParty = party;
  if (fight !== undefined) scene.fight = fight ?? undefined;
  if (tested) scene.tested = tested;
  scene.clock += time;
}
