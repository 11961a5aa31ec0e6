import type { Character } from '../../character.ts';
import { boundsOf } from '../../dice/bounds.ts';
import { exactDistribution } from '../../dice/exact.ts';
import { type Expression, nodesOf, type Pool, type Resolve } from '../../dice/expression.ts';
import { fold } from '../../names.ts';
import { isCopy } from '../../play/actor.ts';
import { planExpression } from '../../play/amounts.ts';
import { planLine } from '../../play/line.ts';
import { ROLLING_OPTIONS } from '../../play/options.ts';
import type { Scene } from '../../play/scene.ts';
import type { Outcome, Verb } from '../../play/verb.ts';
import type { Work } from '../../play/work.ts';
import { unlessRefused } from '../../problem.ts';
import type { Line } from '../syntax.ts';
import type { Lore } from './lore.ts';
import { actorsFor } from './referents.ts';

/** Past these, exact odds take longer than a hint is worth. */
const MOST_FACES = 3000;
const MOST_NODES = 50;
const MOST_PAUSES = 30;

const MOST_KNOWN = 500;
const known = new Map<string, Outcome | undefined>();

/** A character is the same object until their sheet or the settings change. */
const serials = new WeakMap<Character, number>();
let lastSerial = 0;

/** A test, an attack, a trap or a comparison: a line whose odds are a chance or two. */
export function hasChance({ odds, main: { form, slots } }: Line<Verb>): boolean {
  if (odds || !form.rolls || slots.foes || slots.table || slots.value) return false;
  return !slots.roll || slots.roll.kind === 'comparison';
}

/** The exact odds of one roll of a line on the present state of play, where they can be had in a moment. */
export function* quickOdds(line: Line<Verb>, lore: Lore): Work<Outcome | undefined> {
  const { form, slots } = line.main;
  if (!form.rolls || slots.foes || slots.table) return undefined;
  const options = line.options.filter((each) => !ROLLING_OPTIONS.includes(each.form));
  const stage = stageFor(line, lore);
  const plan = unlessRefused(() => planLine({ ...line, odds: true, options }, stage));
  if (!plan) return undefined;
  const key = `${line.text} ${circumstances(stage)}`;
  if (known.has(key)) return known.get(key);

  const dice = slots.roll ?? slots.amount;
  const isWorthIt = !dice || unlessRefused(() => isQuick(dice, planExpression(stage, dice)));
  const work = isWorthIt && unlessRefused(() => plan.odds?.({ firstSeed: 1 }));
  const odds = work ? yield* ifSoonExact(work) : undefined;
  if (known.size >= MOST_KNOWN) known.clear();
  known.set(key, odds);
  return odds;
}

function* ifSoonExact(work: Work<Outcome>): Work<Outcome | undefined> {
  for (let pauses = 0; pauses <= MOST_PAUSES; pauses++) {
    const step = unlessRefused(() => work.next(undefined));
    if (step?.done) return step.value.data?.odds?.method === 'sampled' ? undefined : step.value;
    if (!step || !('doing' in step.value) || step.value.doing === 'Sampling') break;
    yield step.value;
  }
  return undefined;
}

/** All that a line which was planned on this stage has looked at. */
function circumstances({ read, actors, values }: Scene): string {
  const states = Array.from(read, (name) => {
    const actor = actors.get(fold(name));
    const state = actor && { ...actor, rules: undefined, character: serialOf(actor.character) };
    return [state, values.get(fold(name))];
  });
  return JSON.stringify(states);
}

function serialOf(character: Character): number {
  const serial = serials.get(character) ?? ++lastSerial;
  serials.set(character, serial);
  return serial;
}

/** A copy that is yet to enter is taken as their sheet will make them. */
function stageFor({ main: { slots } }: Line, { present, rehearsal }: Lore): Scene {
  const stage = present.fork();
  stage.warnings = [];
  stage.read = new Set();
  for (const mention of [slots.actor, slots.target, ...(slots.who ?? [])]) {
    for (const actor of actorsFor(rehearsal, mention)) {
      if (isCopy(actor) && !stage.find(actor.name)) stage.add(actor.name, actor.character);
    }
  }
  return stage;
}

export function isQuick(expression: Expression, resolve: Resolve): boolean {
  const nodes = nodesOf(expression);
  if (nodes.length > MOST_NODES) return false;
  const faces = nodes.reduce((sum, node) => sum + (node.kind === 'dice' ? facesOf(node, resolve) : 0), 0);
  return faces <= MOST_FACES && exactDistribution(expression, resolve) !== undefined;
}

function facesOf({ count, sides }: Pool, resolve: Resolve): number {
  const most = (term: Pool['count']): number => {
    if (term.kind === 'brackets') return most(term.inner);
    return term.kind === 'reference' ? resolve(term) : boundsOf(term).high;
  };
  return most(count) * (typeof sides === 'string' ? 6 : most(sides));
}
