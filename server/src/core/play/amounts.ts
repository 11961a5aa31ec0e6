import { checkExpression } from '../dice/check.ts';
import type { Faces } from '../dice/dice.ts';
import {
  type Expression,
  hasDice,
  type Reference,
  type Resolve,
  references,
  spanOf,
} from '../dice/expression.ts';
import { rollExpression } from '../dice/roll.ts';
import { sampler } from '../dice/sample.ts';
import { fold } from '../names.ts';
import { Refusal } from '../problem.ts';
import { figure } from '../report/numbers.ts';
import { capitalized } from '../report/steps.ts';
import { mistypedVerb, NO_VERB } from '../script/misspelling.ts';
import type { Duration, Name } from '../script/syntax.ts';
import { one } from './mentions.ts';
import { impossible, unknownName } from './refusals.ts';
import type { Scene } from './scene.ts';
import { TableDice } from './table-dice.ts';

/** So many of something: a whole number, never below 0. */
export interface Amount {
  readonly expression: Expression;
  roll(dice: Faces): number;
}

/** Checks an expression's names, and gives what they stand for at the time it is rolled. */
export function planExpression(scene: Scene, expression: Expression): Resolve {
  const resolve: Resolve = (reference) => lookUp(scene, reference);
  for (const reference of references(expression)) resolve(reference);
  for (const problem of checkExpression(expression)) {
    if (problem.severity === 'error')
      throw new Refusal(problem.code, problem.message, problem.span, problem.fixes);
    scene.warnings.push(problem);
  }
  return resolve;
}

/** Dice that come to less than nothing count as 0, but a figure that is written so is a mistake. */
export function planAmount(scene: Scene, expression: Expression, of: string): Amount {
  const resolve = planExpression(scene, expression);
  const rolled = hasDice(expression);
  const roll = (dice: Faces): number => {
    const shown = rolled && dice instanceof TableDice;
    const total = shown
      ? dice.throwFor(capitalized(of), (faces) => rollExpression(expression, faces, resolve)).total
      : sampler(expression, resolve)(dice);
    if (Number.isInteger(total) && (total >= 0 || rolled)) return Math.max(0, total);
    throw impossible(
      `There cannot be ${figure(total)} ${of}: it takes a whole number, 0 or more.`,
      spanOf(expression),
    );
  };
  return { expression, roll };
}

/** In phases. */
export function planDuration(scene: Scene, { amount, phases }: Duration): (dice: Faces) => number {
  const units = planAmount(scene, amount, 'units of time');
  return (dice) => units.roll(dice) * phases;
}

/** A figure that a rule needs before any die falls. */
export function fixedFigure(scene: Scene, expression: Expression): number {
  const noDice = (): never => {
    throw impossible('Dice cannot stand here. Roll them first, with `let`.', spanOf(expression));
  };
  return Math.round(sampler(expression, planExpression(scene, expression))({ face: noDice }));
}

function lookUp(scene: Scene, { owner, name }: Reference): number {
  if (owner) {
    const actor = one(scene, { name: owner }, true);
    return actor.rules.figure(actor, name, scene);
  }
  const known = scene.values.get(fold(name.text));
  if (!known) throw mistypedVerb(name, scene.grammar.keywords) ?? unknownValue(scene, name);
  scene.read.add(known.name);
  return known.value;
}

function unknownValue(scene: Scene, name: Name): Refusal {
  const sheet = scene.sheet(name.text);
  if (sheet)
    return new Refusal(
      'unknown-name',
      `Say which of ${sheet.name}'s figures is meant, as in \`${name.text}.Stealth\`.`,
      name.span,
    );
  if (scene.scope.table(name.text))
    return new Refusal('unknown-name', `To roll on this table, write \`table ${name.text}\`.`, name.span);
  const known = [...scene.values.values()].map((value) => value.name);
  return name.text.includes(' ')
    ? unknownName(name, `${name.text} is not understood.`, known, NO_VERB)
    : unknownName(name, `${name.text} has no value.`, known, `Run \`let ${name.text} = …\` first.`);
}
