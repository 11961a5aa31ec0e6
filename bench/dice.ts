import { exactDistribution } from '../server/src/core/dice/exact.ts';
import type { Expression } from '../server/src/core/dice/expression.ts';
import { parseExpression } from '../server/src/core/dice/parse.ts';
import { rollExpression } from '../server/src/core/dice/roll.ts';
import { sampler } from '../server/src/core/dice/sample.ts';
import { SeededDice } from '../server/src/core/dice/seeded.ts';
import { inFreshProcesses, type Job, sideBySide, time } from './support/measure.ts';
import { printTable, type Row } from './support/table.ts';

type Builder = typeof import('@yipe/dice/builder');

/** Each expression, and how the peer's builder writes it. */
const EXACT = new Map<string, (yipe: Builder) => number>([
  ['1000d6', ({ roll, d6 }) => roll(1000, d6).toPMF().mean()],
  ['50d20kh10', ({ d20 }) => d20.keepHighest(50, 10).toPMF().mean()],
  ['100d6kh50', ({ d6 }) => d6.keepHighest(100, 50).toPMF().mean()],
]);
const ROLLED = ['1d20+5', '4d6kh3', '10d10!', '3d6+2d8-1', '100d6'];

const noNames = (): number => 0;

function parse(text: string): Expression {
  const { expression, problems } = parseExpression(text);
  if (!expression) throw new Error(problems[0]?.message);
  return expression;
}

/** Loading the code is not timed, on either side. */
async function timeFirstCall(who: string, text: string): Promise<number> {
  if (who === 'peer') {
    const yipe = await import('@yipe/dice/builder');
    return time(() => EXACT.get(text)?.(yipe));
  }
  return time(() => {
    if (!exactDistribution(parse(text), noNames)) throw new Error(`${text} has no exact odds.`);
  });
}

function exactRow(work: string): Row {
  const [ours = Number.NaN, figure = Number.NaN] = inFreshProcesses(['ours', work], ['peer', work]);
  return { work, ours, peer: { name: '@yipe/dice', figure }, target: { faster: 10 } };
}

function againstTheFaster(work: string, faster: number, jobs: [ours: Job, rpg: Job, roll20: Job]): Row {
  const [ours = Number.NaN, rpg = Number.NaN, roll20 = Number.NaN] = sideBySide(...jobs);
  const name = rpg < roll20 ? 'rpg-dice-roller' : 'dice-roller-parser';
  return { work, ours, peer: { name, figure: Math.min(rpg, roll20) }, target: { faster } };
}

/** The peers draw from `Math.random`, as they do by default, and Rollbook from its seeded dice. */
async function compareRollers(): Promise<void> {
  const { DiceRoll } = await import('@dice-roller/rpg-dice-roller');
  const { DiceRoller } = (await import('dice-roller-parser')).default;
  const roller = new DiceRoller();
  const dice = new SeededDice('bench');
  const rolls = ROLLED.map((text) =>
    againstTheFaster(text, 2, [
      () => rollExpression(parse(text), dice, noNames).total,
      () => new DiceRoll(text).total,
      () => roller.roll(text).value,
    ]),
  );
  printTable('Parse and roll, every die recorded', rolls);
  const samples = ROLLED.map((text) => {
    const sample = sampler(parse(text), noNames);
    const rpg = new DiceRoll(text);
    const tree = roller.parse(text);
    const rollAgain = (): number => {
      rpg.roll();
      return rpg.total;
    };
    return againstTheFaster(text, 8, [() => sample(dice), rollAgain, () => roller.rollParsed(tree).value]);
  });
  printTable('Sampling, parsed beforehand', samples);
}

const [who, text] = process.argv.slice(2);
if (who && text) {
  console.log(await timeFirstCall(who, text));
} else {
  printTable('Exact odds, first call in a fresh process', [...EXACT.keys()].map(exactRow));
  await compareRollers();
}
