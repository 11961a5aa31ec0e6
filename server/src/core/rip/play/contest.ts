import type { Dice, Faces } from '../../dice/dice.ts';
import { openEndedFrom } from '../../dice/open-ended.ts';
import type { Trace } from '../../dice/trace.ts';
import type { Bonus } from '../../modifier.ts';
import { BLUNTED, defenseFact, hitFact, STUMBLED } from './facts.ts';

// The first half of an attack: whether it lands, and how well.

const MELEE_HIT = 5;
const RANGED_HIT = 7;
const GOOD_HIT = 10;
const CRITICAL_HIT = 13;
const FREE_ATTACK = 7;
const SKILLFUL_DODGE = 10;

export type Grade = 'hit' | 'good hit' | 'critical hit';

export interface Defense {
  readonly kind: 'parry' | 'dodge';
  readonly label: string;
  readonly bonus: Bonus;
}

export interface Contest {
  readonly ranged: boolean;
  readonly toHit: Bonus;
  readonly defense: Defense | undefined;
}

export interface Exchange {
  /** Absent if it missed or was dodged. */
  readonly grade: Grade | undefined;
  readonly parried: boolean;
  /** The target parried or dodged, well or not, which breaks off whatever they were doing. */
  readonly defended: boolean;
  readonly defenderLosesAction: boolean;
  readonly freeAttack: boolean;
}

export function exchange(contest: Contest, dice: Dice, trace?: Trace): Exchange {
  const { ranged, toHit, defense } = contest;
  const swing = dice.roll(attackDie, 'hit');
  const score = swing.value + toHit.value;
  const need = ranged ? RANGED_HIT : MELEE_HIT;
  const grade = gradeOf(score, need);
  const freeAttack = !ranged && swing.opening && score >= FREE_ATTACK;
  trace?.note(hitFact(swing.value, toHit, need, grade));
  if (!grade || !defense)
    return { grade, parried: false, defended: false, defenderLosesAction: false, freeAttack };

  const { holds, blunts, stumbles } = dice.stage(defend, { defense, score }, trace);
  const dodged = holds && defense.kind === 'dodge';
  if (blunts && !dodged && grade !== 'hit') trace?.note(BLUNTED);
  return {
    grade: dodged ? undefined : blunts ? 'hit' : grade,
    parried: holds && !dodged,
    defended: true,
    defenderLosesAction: stumbles,
    freeAttack,
  };
}

function gradeOf(score: number, need: number): Grade | undefined {
  if (score >= CRITICAL_HIT) return 'critical hit';
  if (score >= GOOD_HIT) return 'good hit';
  return score >= need ? 'hit' : undefined;
}

/** A throw that begins with a 6 and ends with a 2 makes an opening for another attack. */
function attackDie(faces: Faces): { value: number; opening: boolean } {
  const { value, first, last } = openEndedFrom(faces.face(6), faces);
  return { value, opening: first === 6 && last === 2 };
}

function defenseDie(faces: Faces): { value: number; naturalSix: boolean } {
  const { value, first } = openEndedFrom(faces.face(6), faces);
  return { value, naturalSix: first === 6 };
}

function defend(
  { defense, score }: { defense: Defense; score: number },
  dice: Dice,
  trace?: Trace,
): { holds: boolean; blunts: boolean; stumbles: boolean } {
  const { value: roll, naturalSix } = dice.roll(defenseDie, 'defense');
  const result = roll + defense.bonus.value;
  const holds = result >= score;
  const stumbles = defense.kind === 'dodge' && result < SKILLFUL_DODGE;
  trace?.note(defenseFact(roll, defense, score, holds));
  if (stumbles) trace?.note(STUMBLED);
  return { holds, blunts: naturalSix, stumbles };
}
