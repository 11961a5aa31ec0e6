import {
  type DiceModifier,
  type Expression,
  type FunctionName,
  nodesOf,
  type Pool,
} from '../../dice/expression.ts';
import { described, type Offer } from './offer.ts';

/** A piece of dice notation, and what it does. */
type Sign = readonly [written: string, does: string];

const DICE = {
  plain: ['d6', 'A die with so many sides. `3d6` adds three, and `4d6kh3` keeps the highest three of four.'],
  '6o': ['d6o', 'The open-ended d6: a 6 rolls on upward, and a 1 downward.'],
  '66': ['d66', 'Two d6, read as tens and units.'],
  percent: ['d%', '1 to 100.'],
  F: ['dF', 'A Fudge die: −1, 0 or 1.'],
} as const satisfies Record<string, Sign>;

const MODIFIERS = {
  'keep highest': ['kh3', 'Keeps so many of the highest dice.'],
  'keep lowest': ['kl1', 'Keeps so many of the lowest dice.'],
  'drop highest': ['dh1', 'Drops so many of the highest dice.'],
  'drop lowest': ['dl1', 'Drops so many of the lowest dice.'],
  min: ['min2', 'Counts each die as at least this.'],
  max: ['max5', 'Counts each die as at most this.'],
  reroll: ['r1', 'Rerolls a die for as long as it shows this.'],
  'reroll once': ['ro1', 'Rerolls a die that shows this, once.'],
  explode: ['!', 'Explodes: adds a die for each highest face, or each that meets the condition.'],
  compound: ['!!', 'Explodes, and adds the extra dice into the first.'],
  penetrate: ['!p', 'Explodes, with each extra die at −1.'],
} as const satisfies Record<string, Sign>;

const FUNCTIONS: Readonly<Record<FunctionName, string>> = {
  floor: 'Rounds down.',
  ceil: 'Rounds up.',
  round: 'Rounds to the nearest, and halves up.',
  abs: 'Drops the sign.',
  min: 'The lowest of its numbers.',
  max: 'The highest of its numbers.',
};

const COUNT: Sign = ['count >= 8', 'Counts the dice that meet this, in place of adding them up.'];
const COMPARISON: Sign = ['>= 7', 'Succeeds or fails, by the total.'];

const BEGUN_MODIFIER = /^(\d*d\d+)([a-z]+)$/i;
const ENDS_IN_DICE = /(?<![\p{L}\d])(\d*)d[\d%]\S*\s+$/iu;

/** A Markdown list of what is more than plain dice and sums. `source` gives a stretch of its line. */
export function explainNotation(
  expression: Expression,
  source: (start: number, end: number) => string,
): string {
  const signs = nodesOf(expression).flatMap((node): Sign[] => {
    if (node.kind === 'call') return [[node.name, FUNCTIONS[node.name]]];
    if (node.kind !== 'dice') return [];
    const modifiers = node.modifiers.map((each): Sign => [source(each.start, each.end), signOf(each)[1]]);
    return [...kindOf(node), ...modifiers, ...(node.counting ? [['count', COUNT[1]] as const] : [])];
  });
  return [...new Map(signs)].map(([written, does]) => `- \`${written}\` ${does}`).join('\n');
}

function kindOf({ sides }: Pool): Sign[] {
  return typeof sides === 'string' ? [DICE[sides]] : [];
}

function signOf(modifier: DiceModifier): Sign {
  return MODIFIERS['which' in modifier ? (`${modifier.kind} ${modifier.which}` as const) : modifier.kind];
}

/** Each starts with a letter, so that a number typed at the end of a line is never completed into dice. */
export function offerOperands(): Offer[] {
  const calls = Object.entries(FUNCTIONS).map(([name, does]) => ({
    ...offer([`${name}()`, does]),
    snippet: `${name}($1)`,
  }));
  return [...[DICE.plain, DICE['6o'], DICE[66], DICE.percent, DICE.F].map(offer), ...calls];
}

/** `4d6k` can go on in two ways. Whole dice get none, or Enter would take one. */
export function offerModifiers(word: string): Offer[] {
  const [, dice, begun] = BEGUN_MODIFIER.exec(word) ?? [];
  return Object.values(MODIFIERS)
    .filter(([written]) => begun && written.startsWith(begun.toLowerCase()))
    .map(([written, does]) => offer([dice + written, does]));
}

export function offerAfterDice(before: string): Offer[] {
  const count = /[<>=]/.test(before) ? undefined : ENDS_IN_DICE.exec(before)?.[1];
  if (count === undefined) return [];
  return [...(Number(count) > 1 ? [COUNT] : []), COMPARISON].map(offer);
}

function offer([label, does]: Sign): Offer {
  return { label, kind: 'option', ...described(does) };
}
