import { references } from '../../dice/expression.ts';
import { figure, listed } from '../../report/numbers.ts';
import { capitalized } from '../../report/steps.ts';
import type { Actor } from '../actor.ts';
import { isStanding } from '../actor.ts';
import { GameOptions } from '../game-options.ts';
import { everyone, one } from '../mentions.ts';
import { MODIFIERS } from '../options.ts';
import { type FullPlan, testing, together } from '../plans.ts';
import { requireStanding } from '../refusals.ts';
import type { PlayRules } from '../rules.ts';
import { type Outcome, type Verb, verb } from '../verb.ts';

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
      const owner = line.options.flatMap(({ slots }) => (slots.figure ? references(slots.figure) : []))[0]
        ?.owner;
      // Of a group, those who are down are simply left out.
      const testers = scene.rehearsal || !named.some(isStanding) ? named : named.filter(isStanding);
      const outcomesFor = (actor: Actor): FullPlan => {
        options.requireOwn(actor, line);
        const words = (success: boolean, total: number): string => {
          if (testers.length > 1) return `${actor.name} ${success ? 'succeeds' : 'fails'}, ${figure(total)}`;
          return `${success ? 'Success' : 'Failure'}, ${figure(total)}`;
        };
        return testing(actor.rules.planTest(actor, traits, line, scene), {
          roller: actor,
          opponent: owner && one(scene, { name: owner }, true),
          before: () => requireStanding(actor),
          after: words,
        });
      };
      const plan = together(testers, outcomesFor, (outcomes) => headline(testers, outcomes));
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

function headline(testers: readonly Actor[], outcomes: readonly Outcome[]): string {
  const thoseWho = (success: boolean, did: string): string[] => {
    const names = testers
      .filter((_, index) => outcomes[index]?.data?.success === success)
      .map(({ name }) => name);
    if (names.length === testers.length) return [`all ${did}`];
    return names.length === 0 ? [] : [`${listed(names)} ${did}${names.length === 1 ? 's' : ''}`];
  };
  const clauses = [...thoseWho(true, 'succeed'), ...thoseWho(false, 'fail')];
  if (clauses.length > 0) return capitalized(clauses.join('; '));
  return testers.map(({ name }, index) => `${name} ${outcomes[index]?.report.outcome}`).join(', ');
}
