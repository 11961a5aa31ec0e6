import type { Dice } from '../../../dice/dice.ts';
import type { Trace } from '../../../dice/trace.ts';
import { fixedFigure, planAmount, planDuration } from '../../../play/amounts.ts';
import { MODIFIERS, modifiersOn } from '../../../play/options.ts';
import { changing, testing } from '../../../play/plans.ts';
import { impossible, requireAction, unknownName } from '../../../play/refusals.ts';
import type { Trial } from '../../../play/rules.ts';
import { verb } from '../../../play/verb.ts';
import { listed } from '../../../report/numbers.ts';
import { type Name, option, said } from '../../../script/syntax.ts';
import type { Spell } from '../../character.ts';
import { fateFact } from '../facts.ts';
import { ability, fateLeft, hindrances, manaLeft, type RipActor, rip } from '../status.ts';
import { interrupt, taskWords } from '../tasks.ts';
import { type Opposition, rollOpposed, rollTest, type Test } from '../test.ts';
import { findSpell } from '../traits.ts';
import { undertake } from './actions.ts';

const ON = option({
  says: 'on {target}',
  about: 'The spell is cast on someone who does not resist.',
  attached: true,
});
const AGAINST = option({
  says: 'against|vs|vs. {target}',
  about: 'The target resists: their POW comes off the roll.',
  attached: true,
});
const MANA = option({
  says: '{amount} mana',
  about: 'The mana that the spell costs, whether it works or not.',
});
const DEADLY = option({
  says: 'deadly',
  about: 'The spell would kill, so the target’s fate has the roll made again.',
});
const TAKING = option({
  says: 'for {duration}',
  about: 'How long it takes; 1 phase by default.',
  attached: true,
});

const casts = verb({
  says: '{actor} casts|cast {spell}',
  kind: 'risk',
  about:
    'Tests the level of a spell and spends its mana. What it does is the GM’s to say, with a condition or wounds.',
  options: [ON, AGAINST, MANA, DEADLY, ...MODIFIERS],
  rolls: true,
  act: true,
  plan({ actor, spell: named }, scene, line) {
    const caster = rip.one(scene, actor);
    const { name, level } = spellOf(caster, named);
    const [willing, resisting] = [said(line, ON), said(line, AGAINST)].map(
      (each) => each && rip.one(scene, each.target),
    );
    const cost = said(line, MANA)?.amount;
    const mana = cost ? Math.max(0, fixedFigure(scene, cost)) : 0;
    const deadly = said(line, DEADLY);
    if (deadly && !resisting) throw impossible('Say whom it would kill, with `against`.', deadly.span);

    const modifiers = [{ value: level, reason: name }, ...hindrances(caster, 'other'), ...modifiersOn(line)];
    const test: Test = { label: '', purpose: 'test', modifiers };
    const requirePossible = (): void => {
      requireAction(caster);
      if (mana > manaLeft(caster))
        throw impossible(`${caster.name} has ${manaLeft(caster)} mana left, and this takes ${mana}.`);
      const { status } = caster;
      if (status.task === 'preparing' && status.taskSubject === name && status.taskTurns > 0) {
        throw impossible(`${caster.name} is still ${taskWords(status)}.`);
      }
    };
    const { opposedBothRoll: bothRoll } = caster.character.house;
    let fateSpent = 0;
    const trial: Trial = (dice, trace) => {
      if (!resisting) return rollTest(test, dice, trace);
      const opposition = { value: ability(resisting, 'POW'), reason: `${resisting.name}'s POW`, bothRoll };
      const fate = deadly ? fateLeft(resisting) : 0;
      for (fateSpent = 0; fateSpent < fate; fateSpent++) {
        const total = dice.stage(failure, { test, opposition }, trace);
        if (total !== undefined) return { total, success: false };
        trace?.note(fateFact(fate - fateSpent - 1));
      }
      return rollOpposed(test, opposition, dice, trace);
    };
    return testing(trial, {
      roller: caster,
      opponent: resisting,
      before: requirePossible,
      after(success) {
        interrupt(caster);
        caster.status.manaSpent += mana;
        if (resisting) resisting.status.fateSpent += fateSpent;
        const target = resisting ?? willing;
        const works = success
          ? `works${target ? ` on ${target.name}` : ''}`
          : resisting
            ? `is resisted by ${resisting.name}`
            : 'fails';
        return `${name} ${works}${mana > 0 ? `. ${caster.name} has ${manaLeft(caster)} mana left` : ''}`;
      },
    });
  },
});

/** The total of a spell that failed. Those that worked are all alike, as fate has them rolled again. */
function failure(
  { test, opposition }: { test: Test; opposition: Opposition },
  dice: Dice,
  trace?: Trace,
): number | undefined {
  const { total, success } = rollOpposed(test, opposition, dice, trace);
  return success ? undefined : total;
}

const prepares = verb({
  says: '{actor} prepares|prepare {spell}',
  about: 'Starts on a spell that takes time. It can be interrupted, and cannot be cast until it is ready.',
  options: [TAKING],
  act: true,
  plan({ actor, spell }, scene, line) {
    const caster = rip.one(scene, actor);
    const { name } = spellOf(caster, spell);
    const duration = said(line, TAKING)?.duration;
    const phases = duration ? planDuration(scene, duration) : () => 1;
    return changing([caster], (_, dice) => {
      requireAction(caster);
      return `${caster.name} prepares ${name}${undertake(scene, caster, 'preparing', name, phases(dice))}`;
    });
  },
});

const regainsMana = verb({
  says: '{who} regains|regain {amount} mana',
  about: 'Gives back mana that was spent, up to the whole reserve.',
  rolls: true,
  act: true,
  plan({ who, amount }, scene) {
    const mana = planAmount(scene, amount, 'mana');
    return changing(rip.everyone(scene, who), (actor, dice) => {
      actor.status.manaSpent = Math.max(0, actor.status.manaSpent - mana.roll(dice));
      return `${actor.name} has ${manaLeft(actor)} of ${actor.character.mana} mana`;
    });
  },
});

export const MAGIC_VERBS = [casts, prepares, regainsMana];

function spellOf({ character, name: who }: RipActor, name: Name): Spell {
  const spell = findSpell(character, name.text);
  if (spell) return spell;
  const known = character.spells.map((each) => each.name);
  throw unknownName(
    name,
    `${who} knows no spell called ${name.text}.`,
    known,
    known.length > 0 ? `Write ${listed(known, 'or')}.` : '',
  );
}
