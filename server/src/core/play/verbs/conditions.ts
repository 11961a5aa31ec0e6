import { fold } from '../../names.ts';
import { changeTo, Refusal } from '../../problem.ts';
import { conditionWords } from '../../report/status.ts';
import { type Line, type Name, option, said, typed } from '../../script/syntax.ts';
import type { Actor } from '../actor.ts';
import { planDuration } from '../amounts.ts';
import { turnIndex } from '../clock.ts';
import { everyone } from '../mentions.ts';
import { changing } from '../plans.ts';
import { unknownName } from '../refusals.ts';
import type { Scene } from '../scene.ts';
import { verb } from '../verb.ts';

const EFFECT = option({
  says: '{bonus}',
  about: 'What it adds to their tests, attacks and defenses.',
  attached: true,
});

const FOR = option({ says: 'for {duration}', about: 'How long it lasts.', attached: true });

/** Words that would look like a ruling and have no effect, with the line that has one. */
const RULINGS = new Map([
  ['dead', 'kill'],
  ['out', 'knock out'],
  ['knocked out', 'knock out'],
  ['unconscious', 'knock out'],
  ['awake', 'wake'],
  ['alive', 'revive'],
]);

const isNoLonger = verb({
  says: '{who} is|are no longer {condition}',
  about: 'Lifts a condition.',
  act: true,
  plan({ who, condition }, scene) {
    const actors = everyone(scene, who);
    return {
      run(dice) {
        const held = actors.filter(
          (actor) => without(actor, condition.text).length < actor.conditions.length,
        );
        if (held.length === 0) {
          const known = actors.flatMap(({ conditions }) => conditions.map(({ name }) => name));
          throw unknownName(condition, `Nobody named here is ${condition.text}.`, known);
        }
        return changing(held, (actor) => {
          actor.conditions = without(actor, condition.text);
          return `${actor.name} is no longer ${condition.text}`;
        }).run(dice);
      },
    };
  },
});

const is = verb({
  says: '{who} is|are {condition}',
  about: 'Puts a condition on a character, such as a spell or a ruling: `Orc is "held", -2, for 3 phases`.',
  options: [EFFECT, FOR],
  act: true,
  plan({ who, condition: named }, scene, line) {
    const { text: name, quoted } = named;
    const ruling = quoted ? undefined : RULINGS.get(fold(name));
    if (ruling) throw onlyANote(named, ruling, line);
    const modifier = said(line, EFFECT)?.bonus ?? 0;
    const duration = said(line, FOR)?.duration;
    const phases = duration && planDuration(scene, duration);
    return changing(everyone(scene, who), (actor, dice) => {
      const condition = { name, modifier, ...(phases && { until: firstPhase(scene, actor) + phases(dice) }) };
      const lasts = (condition.until ?? Infinity) > firstPhase(scene, actor);
      actor.conditions = [...without(actor, name), ...(lasts ? [condition] : [])];
      return `${actor.name} is ${conditionWords(condition, firstPhase(scene, actor))}`;
    });
  },
});

export const CONDITION_VERBS = [isNoLonger, is];

function onlyANote(condition: Name, ruling: string, line: Line): Refusal {
  const { span } = line.main;
  const names = typed(line, { ...span, end: condition.span.start }).replace(/\s+\S+\s*$/, '');
  const message = `To make it so, write \`${ruling}\` and the name. In quotes, it is only a note.`;
  return new Refusal('impossible', message, condition.span, () => [
    changeTo(span, `${ruling} ${names}`),
    changeTo(condition.span, `"${condition.text}"`),
  ]);
}

function without({ conditions }: Actor, name: string): Actor['conditions'] {
  return conditions.filter((condition) => fold(condition.name) !== fold(name));
}

/** Three phases are three of the character's own turns, so one whose turn is past starts counting with the next. */
function firstPhase(scene: Scene, { name }: Actor): number {
  const own = turnIndex(scene, name);
  return scene.clock + (own >= 0 && own < turnIndex(scene) ? 1 : 0);
}
