import type { Expression, Resolve } from '../../dice/expression.ts';
import { rollExpression } from '../../dice/roll.ts';
import { surveyExpression } from '../../odds/survey.ts';
import { changeTo, Refusal } from '../../problem.ts';
import { figure } from '../../report/numbers.ts';
import { numberOdds, successOdds } from '../../report/odds.ts';
import { successWords } from '../../report/status.ts';
import type { Name } from '../../script/syntax.ts';
import { planExpression } from '../amounts.ts';
import { judged, totalled } from '../plans.ts';
import type { Scene } from '../scene.ts';
import { type Inquiry, type Outcome, verb } from '../verb.ts';
import type { Work } from '../work.ts';

export const plainRoll = verb({
  says: '{roll}',
  about: 'Rolls dice and adds them up. With a comparison, such as `>= 7`, it succeeds or fails.',
  rolls: true,
  plan({ roll }, scene) {
    const resolve = planExpression(scene, roll);
    return {
      run(dice) {
        const { total, success } = dice.throwFor('', (faces) => rollExpression(roll, faces, resolve));
        if (success === undefined) return totalled(dice, total);
        return judged(dice, total, success, successWords(success, total));
      },
      odds: (inquiry) => expressionOdds(roll, resolve, inquiry),
    };
  },
});

export const letValue = verb({
  says: 'let {value} = {amount}',
  kind: 'staging',
  about: 'Rolls a value and keeps it under a name, for any later line of this adventure.',
  rolls: true,
  act: true,
  plan({ value: name, amount }, scene) {
    requireUsable(name, scene);
    const resolve = planExpression(scene, amount);
    return {
      run(dice) {
        const { total } = dice.throwFor('', (faces) => rollExpression(amount, faces, resolve));
        scene.assign(name.text, total);
        return totalled(dice, total, `${name.text} is ${figure(total)}`);
      },
      odds: (inquiry) => expressionOdds(amount, resolve, inquiry),
    };
  },
});

function* expressionOdds(expression: Expression, resolve: Resolve, inquiry: Inquiry): Work<Outcome> {
  const survey = yield* surveyExpression(expression, resolve, inquiry);
  return expression.kind === 'comparison' ? successOdds(survey, (holds) => holds === 1) : numberOdds(survey);
}

/** `let d6 = 3` would make a value that no line could get at. */
function requireUsable({ text, span, quoted }: Name, { grammar }: Scene): void {
  const roll = grammar.parse(text).lines[0]?.main.slots.roll;
  if (quoted || (roll?.kind === 'reference' && !roll.owner && roll.name.text === text)) return;
  const message = `A roll line would not read \`${text}\` as a name. Choose another, or put it in quotes.`;
  throw new Refusal('impossible', message, span, () => [changeTo(span, `"${text}"`)]);
}
