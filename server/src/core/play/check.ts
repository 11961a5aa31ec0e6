import { type Problem, Refusal } from '../problem.ts';
import type { Script } from '../script/parse.ts';
import type { Line } from '../script/syntax.ts';
import { planLine } from './line.ts';
import type { Result } from './result.ts';
import { Scene } from './scene.ts';
import type { Scope } from './scope.ts';
import type { Verb } from './verb.ts';
import { partyIs } from './verbs/stage.ts';

/** Cells are played in any order, so a line is checked on a scene with all that the adventure could have set up. */
export function rehearsalOf(
  scripts: readonly Script[],
  scope: Scope,
  results: readonly Result[] = [],
): Scene {
  const scene = new Scene(scope, true);
  const party = new Set(scope.players());
  for (const { form, slots } of scripts.flatMap(({ lines }) => lines.map(({ main }) => main))) {
    if (slots.value) scene.assign(slots.value.text, 1);
    if (form === partyIs) for (const { name } of slots.who ?? []) party.add(name.text);
  }
  for (const [name, value] of results.flatMap(({ changes }) => changes?.values ?? [])) {
    scene.assign(name, value);
  }
  // In a campaign of both games there is no telling whom `party` will mean.
  const games = new Set(scene.findAll([...party]).map(({ rules }) => rules));
  scene.chosenParty = games.size > 1 ? [] : [...party];
  return scene;
}

/** Whether it bears on the rehearsal. */
export function setsUp({ lines }: Script): boolean {
  return lines.some(({ main }) => main.slots.value !== undefined || main.form === partyIs);
}

export function checkLine(line: Line<Verb>, scene: Scene): Problem[] {
  scene.warnings = [];
  try {
    planLine(line, scene);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    scene.warnings.unshift(error.toProblem(line.span));
  }
  return scene.warnings.filter(
    ({ code }, index, all) => all.findIndex((other) => other.code === code) === index,
  );
}
