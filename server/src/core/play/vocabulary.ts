import { GAMES } from '../games.ts';
import { Grammar } from '../script/grammar.ts';
import type { Verb } from './verb.ts';
import { attackVerb, trapVerb } from './verbs/attacks.ts';
import { CONDITION_VERBS } from './verbs/conditions.ts';
import { letValue, plainRoll } from './verbs/dice.ts';
import { fightVerbs } from './verbs/fights.ts';
import { OVERRULING_VERBS } from './verbs/overruling.ts';
import { STAGE_VERBS } from './verbs/stage.ts';
import { rollTable } from './verbs/tables.ts';
import { testVerb } from './verbs/tests.ts';
import { TURN_VERBS } from './verbs/turns.ts';

let grammar: Grammar<Verb> | undefined;

/** Every kind of roll line. Where two could read a line, the earlier does. */
export function rollGrammar(): Grammar<Verb> {
  const games = GAMES.map(({ play }) => play);
  grammar ??= new Grammar(
    [
      letValue,
      rollTable,
      testVerb(games),
      attackVerb(games),
      trapVerb(games),
      ...fightVerbs(games),
      ...STAGE_VERBS,
      ...TURN_VERBS,
      ...OVERRULING_VERBS,
      ...games.flatMap(({ verbs }) => verbs),
      ...CONDITION_VERBS,
    ],
    plainRoll,
  );
  return grammar;
}
