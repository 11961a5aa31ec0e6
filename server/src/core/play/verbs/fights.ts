import { references } from '../../dice/expression.ts';
import { SeededDice } from '../../dice/seeded.ts';
import { LIMITS } from '../../limits.ts';
import { type FightInquiry, type FightOdds, fightOdds } from '../../odds/fight.ts';
import { type Fix, Refusal } from '../../problem.ts';
import {
  type BalanceRow,
  balanceOutcome,
  fightOddsOutcome,
  fightOutcome,
  type Terms,
} from '../../report/fights.ts';
import { type Line, type Mention, typed } from '../../script/syntax.ts';
import { replacing } from '../../text.ts';
import { type Actor, isStanding } from '../actor.ts';
import { advanceClock } from '../clock.ts';
import { Chronicle } from '../fight/chronicle.ts';
import { Encounter, FIGHT_OPTIONS } from '../fight/encounter.ts';
import { Tactics } from '../fight/tactics.ts';
import { GameOptions } from '../game-options.ts';
import type { Troop } from '../mentions.ts';
import { ROLLING_OPTIONS } from '../options.ts';
import type { PlayRules } from '../rules.ts';
import { TableDice } from '../table-dice.ts';
import { type Inquiry, type Outcome, type Verb, verb } from '../verb.ts';
import type { Work } from '../work.ts';

/** Below this chance to win, more foes tell nothing new. */
const HOPELESS = 0.01;
/** Up to here every number of foes is tried. Beyond it they grow by half each time. */
const EVERY_NUMBER_UP_TO = 20;
const WORK_FOR_EACH_NUMBER = 30_000_000;

export function fightVerbs(games: readonly PlayRules[]): Verb[] {
  const ofGames = new GameOptions(games, 'fight');
  const options = [...FIGHT_OPTIONS, ...ofGames.all];

  const fight = verb({
    says: 'fight {who} vs|versus|vs. {foes}',
    kind: 'risk',
    about: 'Plays a fight to its end, each fighter using their best attack. The wounds stay.',
    options,
    rolls: true,
    act: true,
    plan({ who, foes }, scene, line) {
      const encounter = new Encounter(scene, line, [who, foes], ofGames);
      return {
        run: (dice) => playOut(encounter, dice, sidesOf(line, who, foes)),
        *odds(inquiry) {
          const { odds, unaided } = yield* withAndWithoutRerolls(encounter, {
            ...inquiry,
            tactics: new Tactics(),
          });
          return fightOddsOutcome(odds, unaided, termsOf(line, who, foes));
        },
      };
    },
  });

  const replay = verb({
    says: 'replay {number} of fight {who} vs|versus|vs. {foes}',
    about: 'Shows one of the fights that `odds` sampled, blow by blow. It changes nothing.',
    options,
    plan({ number, who, foes }, scene, line) {
      const encounter = new Encounter(scene, line, [who, foes], ofGames);
      return {
        run(dice) {
          const sampled = new TableDice(new SeededDice(number));
          const outcome = playOut(encounter.apart(), sampled, sidesOf(line, who, foes));
          dice.faces = dice.faces.concat(sampled.faces);
          return outcome;
        },
      };
    },
  });

  const balance = verb({
    says: 'balance {who} vs|versus|vs. {foes}',
    kind: 'risk',
    counter: 'N',
    about:
      'The chance to win and the risk of a death against 1, 2, 3, … foes. `N` marks the ones that grow in number.',
    options,
    rolls: true,
    plan({ who, foes }, scene, line) {
      const growing = withCounter(foes);
      const against = (count: number): Encounter => {
        const trial = scene.fork();
        trial.assign('N', count);
        return new Encounter(trial, line, [who, growing], ofGames);
      };
      const foe = against(1).troops[1]?.[growing.findIndex(grows)];
      const name = foe && 'sheet' in foe ? foe.sheet.name : 'foes';
      return { odds: (inquiry) => balanceOdds(against, name, inquiry, termsOf(line, who, foes)) };
    },
  });

  return [fight, replay, balance];
}

function playOut(encounter: Encounter, dice: TableDice, sides: readonly string[]): Outcome {
  const { scene } = encounter;
  const battle = encounter.battle(dice, new Tactics());
  const { steps } = dice.report('');
  const chronicle = new Chronicle(dice);
  dice.handTo(undefined);
  const verdict = battle.play(dice, chronicle);
  for (const actor of chronicle.dead) actor.rules.died?.(actor, dice, dice);
  const aftermath = dice.report('Afterwards');

  for (const { actor, status } of battle.fighters) {
    actor.present = !status.fled;
    actor.rules.catchBreath(actor);
  }
  scene.fight = undefined;
  advanceClock(scene, battle.phases);
  const log = [...chronicle.reports, ...(aftermath.steps ? [{ ...aftermath, folded: true as const }] : [])];
  const outcome = fightOutcome(battle, verdict, sides, log, scene.clock);
  const report = { ...outcome.report, ...(steps && { steps }) };
  return { ...outcome, report, final: encounter.troops.some(isBeaten) };
}

/** A side with a count has new copies for each fight. */
function isBeaten(side: readonly Troop[]): boolean {
  return side.every((troop) => 'actors' in troop && !troop.actors.some(isStanding));
}

function* withAndWithoutRerolls(
  encounter: Encounter,
  inquiry: FightInquiry,
): Work<{ odds: FightOdds; unaided?: FightOdds }> {
  const odds = yield* fightOdds(encounter, inquiry);
  const prepare = (actor: Actor): boolean => actor.rules.forgoRerolls?.(actor) ?? false;
  const anyHasRerolls = encounter.apart().examples.some(prepare);
  return anyHasRerolls
    ? { odds, unaided: yield* fightOdds(encounter, { ...inquiry, prepare, only: inquiry.only && ['death'] }) }
    : { odds };
}

function* balanceOdds(
  against: (count: number) => Encounter,
  foe: string,
  inquiry: Inquiry,
  terms: Terms,
): Work<Outcome> {
  const asked: FightInquiry = {
    ...inquiry,
    tactics: new Tactics(),
    mostWork: WORK_FOR_EACH_NUMBER,
    only: ['win', 'death'],
  };
  const rows: BalanceRow[] = [];
  for (let foes = 1; ; foes = foes < EVERY_NUMBER_UP_TO ? foes + 1 : Math.round(foes * 1.5)) {
    const hope = rows.at(-1)?.odds.outcomes.win ?? 1;
    const size = rows.at(-1)?.odds.fates.length ?? 0;
    if (hope < HOPELESS || size * 1.5 > LIMITS.combatants) return balanceOutcome(foe, rows, terms);
    const work = withAndWithoutRerolls(against(foes), asked);
    let step = work.next(undefined);
    for (; !step.done; step = work.next(undefined))
      yield { progress: 1 - hope, doing: `Against ${foes} ${foe}` };
    rows.push({ foes, ...step.value });
  }
}

/** A lone foe needs no `N`. */
function withCounter(foes: readonly Mention[]): readonly Mention[] {
  if (foes.some(grows)) return foes;
  const [lone, ...others] = foes;
  if (!lone || lone.count || others.length > 0) {
    const message = 'Put `N` before the foe whose number should grow, as in `balance party vs Ogre, N Orc`.';
    throw new Refusal('impossible', message, lone?.name.span, () => foes.map(countedByN));
  }
  return [
    { ...lone, count: { kind: 'reference', name: { text: 'N', span: lone.name.span }, ...lone.name.span } },
  ];
}

function countedByN({ name: { text, span }, count }: Mention): Fix {
  const before = { ...span, start: count?.start ?? span.start, end: span.start };
  return { title: `Change to N ${text}`, edits: [replacing(before, 'N ')] };
}

function grows({ name, count }: Mention): boolean {
  return count
    ? references(count).some((value) => /^n$/i.test(value.name.text))
    : !name.quoted && /^n /i.test(name.text);
}

function sidesOf(line: Line, ...sides: (readonly Mention[])[]): string[] {
  return sides.map((side) => {
    const [first, last] = [side[0], side.at(-1)];
    return typed(line, {
      start: first?.count?.start ?? first?.name.span.start ?? 0,
      end: last?.name.span.end ?? 0,
    });
  });
}

function termsOf(line: Line, who: readonly Mention[], foes: readonly Mention[]): Terms {
  const options = line.options
    .filter(({ form }) => !ROLLING_OPTIONS.includes(form))
    .map(({ span }) => typed(line, span));
  return { fight: [sidesOf(line, who, foes).join(' vs '), ...options].join(', '), options };
}
