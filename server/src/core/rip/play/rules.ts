import type { PlayRules } from '../../play/rules.ts';
import { attacksOf } from '../wielding.ts';
import { arsenal, assaults, planAttack, planTrap } from './attacking.ts';
import { pace, run } from './moving.ts';
import { notes } from './notes.ts';
import { OPTIONS } from './options.ts';
import { ability, fateLeft, LASTING, type RipActor, ripStatus, TALLIES, woundStep } from './status.ts';
import { beginPhase, beginTurn, interrupt } from './tasks.ts';
import { passTime, testSoul, UNBOUND } from './time.ts';
import { figureOf, planTest, traitNames } from './traits.ts';
import { ACTION_VERBS } from './verbs/actions.ts';
import { CARE_VERBS } from './verbs/care.ts';
import { FORTUNE_VERBS } from './verbs/fortunes.ts';
import { MAGIC_VERBS } from './verbs/magic.ts';

export const ripPlay: PlayRules<RipActor> = {
  title: 'RIP',
  verbs: [...ACTION_VERBS, ...MAGIC_VERBS, ...CARE_VERBS, ...FORTUNE_VERBS],
  options: OPTIONS,
  tallies: TALLIES,
  lasting: LASTING,
  purposes: { attacker: ['hit', 'armor', 'damage'], target: ['defense', 'death', 'knock-out', 'soul'] },
  rollOff: 6,

  startingStatus: ripStatus,
  woundLimits: (character) => ({ outAt: 3 * woundStep(character), deadAt: 4 * woundStep(character) }),
  namesOf(character, kind) {
    if (kind === 'traits') return traitNames(character);
    const things =
      kind === 'spell'
        ? character.spells
        : attacksOf(character, character.abilities.STR).map(({ weapon }) => weapon);
    return [...new Set(things.map(({ name }) => name))];
  },
  figure: figureOf,
  notes,
  arsenal,

  planTest,
  planAttack,
  planTrap,
  assaults,

  initiative: (actor) => [ability(actor, 'SPD'), ability(actor, 'AWR')],
  pace,
  run,
  beginPhase,
  beginTurn,
  catchBreath(actor) {
    interrupt(actor);
    beginPhase(actor);
    actor.status.lostAction = false;
    actor.status.unloaded = [];
  },

  passTime,
  woundsChanged({ status }, by) {
    if (by > 0) status.untreated++;
    if (status.wounds > 0) return;
    status.untreated = 0;
    for (const { field } of UNBOUND) status[field] = 0;
  },
  died: testSoul,
  revived({ status }) {
    status.soulGone = false;
  },
  forgoRerolls(actor) {
    const left = fateLeft(actor);
    actor.status.fateSpent += left;
    return left > 0;
  },
};
