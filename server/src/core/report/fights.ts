import type { Example, FightOdds } from '../odds/fight.ts';
import type { Battle, Verdict } from '../play/fight/battle.ts';
import type { Outcome } from '../play/verb.ts';
import { distributionChart, outcomesChart, rounded } from './charts.ts';
import { counted, margin, percent } from './numbers.ts';
import { certaintyStep, giveOrTake, oddsData } from './odds.ts';
import type { Report, Step } from './report.ts';
import { characterData, statusGrid } from './status.ts';

const TACTICS =
  'each side spreads evenly over the other; each fighter keeps a target until it is out, ' +
  'uses the attack likeliest to put it out, and defends as usual; an archer who is pressed draws a melee weapon; nobody casts';

const DRAW_WORTH_TELLING = 0.005;

const EXAMPLES: readonly (readonly [Example, string])[] = [
  ['win', 'A win'],
  ['death', 'A win with a death'],
  ['lose', 'A loss'],
  ['wipe', 'All dead'],
  ['draw', 'A draw'],
];

/** What the line itself says, for stating the tactics and for a line that replays a sample. */
export interface Terms {
  /** "party vs 3 Orc, at 30m", with no option that is only for odds. */
  readonly fight: string;
  readonly options: readonly string[];
}

export function fightOutcome(
  battle: Battle,
  verdict: Verdict,
  sides: readonly string[],
  log: Report[],
  clock: number,
): Outcome {
  const actors = battle.fighters.map(({ actor }) => actor);
  const [ours, theirs] = sides;
  const result = verdict === 'draw' ? 'A draw' : `Victory for ${verdict === 'win' ? ours : theirs}`;
  const grid = statusGrid(actors, clock);
  for (const { status, index } of battle.fighters) if (status.fled) grid[index + 1]?.splice(2, 1, 'fled');
  return {
    report: {
      outcome: `${result}, after ${counted(battle.phases, 'phase')}`,
      ...(verdict !== 'draw' && { tone: verdict === 'win' ? 'good' : 'grave' }),
      grid,
      parts: log,
    },
    value: verdict,
    data: {
      result: verdict,
      success: verdict === 'win',
      phases: battle.phases,
      characters: actors.map(characterData),
    },
  };
}

/** `unaided` is the same fight with no rerolls, where anyone has some. */
export function fightOddsOutcome(odds: FightOdds, unaided: FightOdds | undefined, terms: Terms): Outcome {
  const { outcomes, death, lengths, fates, examples } = odds;
  const deadUnaided = (name: string): number => unaided?.fates.find((fate) => fate.name === name)?.dead ?? 0;
  const characters = fates.map(({ name, out, dead }) => ({
    name,
    out,
    dead,
    ...(unaided && { deadWithoutFate: deadUnaided(name) }),
  }));
  const replays = EXAMPLES.flatMap(([kind, label]): Step[] =>
    examples[kind] === undefined ? [] : [[label, `replay ${examples[kind]} of fight ${terms.fight}`]],
  );
  return {
    report: {
      outcome: fightOddsWords(odds, unaided),
      steps: [
        ['Length', `${counted(lengths.mean, 'phase')} on average`],
        certaintyStep(odds),
        tacticsStep(terms),
      ],
      charts: [outcomesChart(outcomes)],
      grid: [
        ['Name', 'Out', 'Dead', ...(unaided ? ['Dead without fate'] : [])],
        ...characters.map(({ name, out, dead, deadWithoutFate }) => [
          name,
          ...[out, dead, deadWithoutFate ?? []].flat().map(percent),
        ]),
      ],
      parts: [
        { outcome: 'How long it lasts', charts: [distributionChart('Phases', lengths)], folded: true },
        ...(replays.length > 0
          ? [{ outcome: 'To see a sampled fight blow by blow, run its line', steps: replays }]
          : []),
      ],
    },
    value: `${percent(outcomes.win)} to win`,
    data: {
      odds: {
        ...oddsData(odds, lengths),
        outcomes,
        death,
        ...(unaided && { withoutFate: { ...unaided.outcomes, death: unaided.death } }),
        characters,
        examples,
      },
    },
  };
}

function fightOddsWords(odds: FightOdds, unaided: FightOdds | undefined): string {
  const { win, draw } = odds.outcomes;
  const drawn = draw >= DRAW_WORTH_TELLING ? `${percent(draw)} to draw, ` : '';
  const withoutFate = unaided ? ` (${percent(unaided.death)} without fate)` : '';
  return `${percent(win)}${giveOrTake(odds)} to win, ${drawn}${percent(odds.death)} risk of a death${withoutFate}`;
}

export interface BalanceRow {
  readonly foes: number;
  readonly odds: FightOdds;
  readonly unaided?: FightOdds;
}

export function balanceOutcome(foe: string, rows: readonly BalanceRow[], terms: Terms): Outcome {
  const widest = rows.reduce((a, b) => (b.odds.error > a.odds.error ? b : a)).odds;
  const withoutFate = rows.flatMap(({ foes, unaided }) =>
    unaided ? [[String(foes), percent(unaided.death)]] : [],
  );
  return {
    report: {
      outcome: balanceWords(foe, rows),
      steps: [
        widest.method === 'exact'
          ? certaintyStep(widest)
          : ['Method', `sampled, each point within ${margin(widest.error)} at 95%`],
        tacticsStep(terms),
      ],
      charts: [
        {
          kind: 'balance',
          foe,
          points: rows.map(({ foes, odds }) => [foes, rounded(odds.outcomes.win), rounded(odds.death)]),
        },
      ],
      ...(withoutFate.length > 0 && {
        parts: [{ outcome: 'Without fate rerolls', grid: [[foe, 'A death'], ...withoutFate], folded: true }],
      }),
    },
    data: {
      balance: rows.map(({ foes, odds, unaided }) => ({
        foes,
        ...oddsData(odds),
        ...odds.outcomes,
        death: odds.death,
        ...(unaided && { deathWithoutFate: unaided.death }),
      })),
    },
  };
}

function balanceWords(foe: string, rows: readonly BalanceRow[]): string {
  const mostAt = (chance: number): number | undefined =>
    rows.findLast(({ odds }) => odds.outcomes.win >= chance)?.foes;
  const [safe, fair] = [mostAt(0.9), mostAt(0.5)];
  if (!fair) return `Loses more often than not against even 1 ${foe}`;
  if (!safe) return `Wins more often than not against up to ${fair} ${foe}`;
  const surely = `Wins 9 times in 10 against up to ${safe} ${foe}`;
  return fair === safe ? surely : `${surely}, and more often than not against up to ${fair}`;
}

function tacticsStep({ options }: Terms): Step {
  return ['Tactics', [...options, TACTICS].join('; ')];
}
