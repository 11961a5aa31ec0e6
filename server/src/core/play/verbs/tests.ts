import { references } from '../../dice/expression.ts';
import { figure, listed } from '../../report/numbers.ts';
import { successWords } from '../../report/status.ts';
import { capitalized } from '../../report/steps.ts';
import type { Line, Name } from '../../script/syntax.ts';
import { type Actor, isStanding } from '../actor.ts';
import { GameOptions } from '../game-options.ts';
import { everyone, one } from '../mentions.ts';
import { MODIFIERS } from '../options.ts';
import { type FullPlan, type Share, testing, together } from '../plans.ts';
import { requireStanding } from '../refusals.ts';
import type { PlayRules } from '../rules.ts';
import { type Verb, verb } from '../verb.ts';

export function testVerb(games: readonly PlayRules[]): Verb {
  const options = new GameOptions(games, 'test');
  return verb({
    says: '{who} tests|test {traits}',
    kind: 'risk',
    about: 'Tests a skill or an ability. Afterwards `failed` and `passed` stand for those who did.',
    options: [...options.all, ...MODIFIERS],
    rolls: true,
    plan({ who, traits }, scene, line) {
      const named = everyone(scene, who);
      const owner = opponentOn(line);
      // Of a group, those who are down are simply left out.
      const testers = scene.rehearsal || !named.some(isStanding) ? named : named.filter(isStanding);
      const planFor = (actor: Actor): FullPlan => {
        options.requireOwn(actor, line);
        return testing(actor.rules.planTest(actor, traits, line, scene), {
          roller: actor,
          opponent: owner && one(scene, { name: owner }, true),
          before: () => requireStanding(actor),
          after: (success, total) =>
            testers.length > 1
              ? `${actor.name} ${success ? 'succeeds' : 'fails'}, ${figure(total)}`
              : successWords(success, total),
        });
      };
      const plan = together(testers, planFor, headline);
      return {
        ...plan,
        run(dice) {
          const outcome = plan.run(dice);
          const results = outcome.data?.characters ?? [outcome.data];
          const thoseWho = (success: boolean): string[] =>
            testers.filter((_, index) => results[index]?.success === success).map(({ name }) => name);
          scene.tested = { passed: thoseWho(true), failed: thoseWho(false) };
          return outcome;
        },
      };
    },
  });
}

/** The `Guard` of `vs Guard.AWR`. */
function opponentOn({ options }: Line): Name | undefined {
  const [first] = options.flatMap(({ slots }) => (slots.figure ? references(slots.figure) : []));
  return first?.owner;
}

function headline(shares: readonly Share[]): string {
  const thoseWho = (success: boolean, did: string): string[] => {
    const names = shares.filter(({ outcome }) => outcome.data?.success === success).map(({ name }) => name);
    if (names.length === shares.length) return [`all ${did}`];
    return names.length === 0 ? [] : [`${listed(names)} ${did}${names.length === 1 ? 's' : ''}`];
  };
  const clauses = [...thoseWho(true, 'succeed'), ...thoseWho(false, 'fail')];
  if (clauses.length > 0) return capitalized(clauses.join('; '));
  return shares.map(({ name, outcome }) => `${name} ${outcome.report.outcome}`).join(', ');
}
