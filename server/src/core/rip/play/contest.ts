import type { Dice, Faces } from '../../dice/dice.ts';
import { openEndedFrom } from '../../dice/open-ended.ts';
import type { Trace } from '../../dice/trace.ts';
import { type Modifier, total } from '../../modifier.ts';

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
  readonly modifiers: readonly Modifier[];
}

export interface Contest {
  readonly ranged: boolean;
  readonly toHit: readonly Modifier[];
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

export function exchange({ ranged, toHit, defense }: Contest, dice: Dice, trace?: Trace): Exchange {
  const swing = dice.roll(attackDie, 'hit');
  const score = swing.value + total(toHit);
  const need = ranged ? RANGED_HIT : MELEE_HIT;
  const grade =
    score >= CRITICAL_HIT
      ? 'critical hit'
      : score >= GOOD_HIT
        ? 'good hit'
        : score >= need
          ? 'hit'
          : undefined;
  const freeAttack = !ranged && swing.opening && score >= FREE_ATTACK;
  trace?.note({
    label: 'To hit',
    roll: swing.value,
    modifiers: toHit,
    need,
    verdict: grade ?? 'miss',
    headline: true,
  });
  if (!grade || !defense)
    return { grade, parried: false, defended: false, defenderLosesAction: false, freeAttack };

  const { holds, blunts, stumbles } = dice.stage(defend, { defense, score }, trace);
  const dodged = holds && defense.kind === 'dodge';
  if (blunts && !dodged && grade !== 'hit') {
    trace?.note({ label: 'A 6 in defense', verdict: 'blunted to a normal hit', headline: true });
  }
  return {
    grade: dodged ? undefined : blunts ? 'hit' : grade,
    parried: holds && !dodged,
    defended: true,
    defenderLosesAction: stumbles,
    freeAttack,
  };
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
  { defense: { kind, label, modifiers }, score }: { defense: Defense; score: number },
  dice: Dice,
  trace?: Trace,
): { holds: boolean; blunts: boolean; stumbles: boolean } {
  const { value: roll, naturalSix } = dice.roll(defenseDie, 'defense');
  const result = roll + total(modifiers);
  const holds = result >= score;
  const stumbles = kind === 'dodge' && result < SKILLFUL_DODGE;
  const verdict = holds ? (kind === 'dodge' ? 'dodged' : 'parried') : 'fails';
  trace?.note({ label, roll, modifiers, need: score, verdict, headline: holds });
  if (stumbles) trace?.note({ label: '', verdict: `A dodge under ${SKILLFUL_DODGE} costs the next action` });
  return { holds, blunts: naturalSix, stumbles };
}
