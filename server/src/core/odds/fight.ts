import type { Dice, Faces } from '../dice/dice.ts';
import { Distribution } from '../dice/distribution.ts';
import { SeededDice } from '../dice/seeded.ts';
import { LIMITS } from '../limits.ts';
import { type Actor, isDead, isStanding } from '../play/actor.ts';
import type { Battle, Verdict } from '../play/fight/battle.ts';
import type { Encounter } from '../play/fight/encounter.ts';
import type { Tactics } from '../play/fight/tactics.ts';
import type { Inquiry } from '../play/verb.ts';
import type { Work } from '../play/work.ts';
import type { GoingOn } from './process.ts';
import { sample } from './sampling.ts';
import { type Certainty, exactly, settleIfSmall } from './survey.ts';
import { Walker } from './walk.ts';

/** What one step of a fight costs, in the units by which sampling is paced. */
const STEP_COST = 12;

export interface Fate {
  readonly name: string;
  readonly side: 0 | 1;
  /** Alive, but out of the fight. */
  out: number;
  dead: number;
}

/** The kinds of sampled fight of which one is kept, to be replayed. */
export type Example = Verdict | 'death' | 'wipe';

export interface FightOdds extends Certainty {
  readonly outcomes: Record<Verdict, number>;
  /** That anyone of the first side dies. */
  readonly death: number;
  readonly lengths: Distribution;
  readonly fates: readonly Fate[];
  /** The seed of the first sample of each kind. */
  readonly examples: Partial<Record<Example, number>>;
}

export interface FightInquiry extends Inquiry {
  readonly tactics: Tactics;
  /** Done to each fighter before the fight. */
  readonly prepare?: (actor: Actor) => void;
  readonly mostWork?: number;
  /** The only chances that will be told. The margin is then theirs, which takes fewer samples. */
  readonly only?: readonly ('win' | 'death')[];
}

/** Exact for one against one, where that is not too large. Otherwise sampled. */
export function* fightOdds(encounter: Encounter, inquiry: FightInquiry): Work<FightOdds> {
  const line = (dice: Faces): Battle => encounter.apart().battle(dice, inquiry.tactics, inquiry.prepare);
  if (encounter.hasDice) return yield* sampleFights(byCounts(encounter, line), inquiry);
  const battle = line(new SeededDice(0));
  const exact = battle.fighters.length === 2 && !inquiry.samples ? yield* duelOdds(battle) : undefined;
  return exact ?? (yield* sampleFights(() => battle, inquiry));
}

/** Where dice give the number of foes, each number that comes up has a battle of its own. */
function byCounts(
  encounter: Encounter,
  line: (dice: Faces) => Battle,
): (dice: Faces, seed: number) => Battle {
  const battles = new Map<string, Battle>();
  const troops = encounter.troops.flat();
  return (dice, seed) => {
    const counts = troops.map((troop) => ('count' in troop ? troop.count.roll(dice) : 0)).join();
    const battle = battles.get(counts) ?? line(new SeededDice(seed));
    if (battles.size < LIMITS.combatants / 10) battles.set(counts, battle);
    return battle;
  };
}

function* duelOdds(battle: Battle): Work<FightOdds | undefined> {
  const actors = battle.fighters.map(({ actor }) => actor);
  const step = (dice: Dice): { verdict: Verdict; dead: boolean } | GoingOn => {
    const verdict = battle.step(dice);
    return typeof verdict === 'string' ? { verdict, dead: actors.some(isDead) } : verdict;
  };
  const acted = battle.status.turn;
  const turns = 2 * LIMITS.phases - acted;
  const settled = yield* settleIfSmall({ parts: battle.parts, step }, new Walker(), turns);
  if (!settled) return undefined;

  const { ends, lengths, unfinished } = settled;
  const chance = (verdict: Verdict, dead?: boolean): number =>
    ends.reduce(
      (sum, [end, share]) => (end.verdict === verdict && end.dead === (dead ?? end.dead) ? sum + share : sum),
      0,
    );
  const fates = battle.fighters.map(({ actor: { name }, enlisted: { side } }) => {
    const falls = side === 0 ? 'lose' : 'win';
    return { name, side, out: chance(falls, false), dead: chance(falls, true) };
  });
  return {
    ...exactly(settled),
    outcomes: {
      win: chance('win'),
      lose: chance('lose'),
      draw: chance('draw') + unfinished,
    },
    death: chance('lose', true),
    lengths: Distribution.of([
      ...lengths.map((share, turn) => [Math.floor((acted + turn) / 2) + 1, share] as const),
      [LIMITS.phases, unfinished],
    ]),
    fates,
    examples: {},
  };
}

function* sampleFights(
  battleFor: (dice: Faces, seed: number) => Battle,
  inquiry: FightInquiry,
): Work<FightOdds> {
  const tally = new FightTally();
  const draw = (seed: number): number => {
    const ranking = inquiry.tactics.work;
    const dice = new SeededDice(seed);
    const battle = battleFor(dice, seed);
    tally.add(battle, battle.play(dice), seed);
    // Finding a new target looks at everyone, so a step costs more in a crowd.
    const { steps, fighters } = battle;
    return (STEP_COST + fighters.length / 8) * (steps + fighters.length) + inquiry.tactics.work - ranking;
  };
  const counts = (): number[] =>
    inquiry.only?.map((what) => (what === 'win' ? tally.verdicts.win : tally.deaths)) ?? tally.counts();
  const precision = yield* sample(inquiry, { draw, counts }, inquiry.mostWork);
  const share = (count: number): number => count / precision.samples;
  const { win, lose, draw: drawn } = tally.verdicts;
  return {
    ...precision,
    outcomes: { win: share(win), lose: share(lose), draw: share(drawn) },
    death: share(tally.deaths),
    lengths: Distribution.of(Array.from(tally.lengths, (count, phases) => [phases, share(count)])),
    fates: [...tally.fates.values()].map((fate) => ({
      ...fate,
      out: share(fate.out),
      dead: share(fate.dead),
    })),
    examples: tally.examples,
  };
}

class FightTally {
  readonly verdicts: Record<Verdict, number> = { win: 0, lose: 0, draw: 0 };
  readonly lengths = new Float64Array(LIMITS.phases + 1);
  readonly fates = new Map<string, Fate>();
  readonly examples: FightOdds['examples'] = {};
  deaths = 0;
  private last: { readonly battle: Battle; readonly fates: readonly Fate[] } | undefined;

  add(battle: Battle, verdict: Verdict, seed: number): void {
    this.verdicts[verdict]++;
    this.lengths[battle.phases] = (this.lengths[battle.phases] ?? 0) + 1;
    this.examples[verdict] ??= seed;
    if (this.last?.battle !== battle) this.last = { battle, fates: this.fatesIn(battle) };

    let ours = 0;
    let died = 0;
    for (const { actor, index } of battle.fighters) {
      const fate = this.last.fates[index];
      if (fate?.side === 0) ours++;
      if (!fate || isStanding(actor)) continue;
      if (!isDead(actor)) fate.out++;
      else fate.dead++;
      if (fate.side === 0 && isDead(actor)) died++;
    }
    if (died === 0) return;
    this.deaths++;
    if (died === ours) this.examples.wipe ??= seed;
    if (verdict === 'win') this.examples.death ??= seed;
  }

  counts(): number[] {
    return [
      ...Object.values(this.verdicts),
      this.deaths,
      ...[...this.fates.values()].flatMap(({ out, dead }) => [out, dead]),
    ];
  }

  private fatesIn({ fighters }: Battle): Fate[] {
    return fighters.map(({ actor: { name }, enlisted: { side } }) => {
      const key = `${side} ${name}`;
      const fate = this.fates.get(key) ?? { name, side, out: 0, dead: 0 };
      this.fates.set(key, fate);
      return fate;
    });
  }
}
