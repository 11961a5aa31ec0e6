import type { Dice } from '../../dice/dice.ts';
import type { Trace } from '../../dice/trace.ts';
import { counted } from '../../report/numbers.ts';
import { NOBODY, type RipActor, type RipStatus } from './status.ts';

// Continuous actions: loading, aiming and preparing a spell.

/** Two turns of aiming, and the shot in the third phase. */
export const AIMING_TURNS = 2;

export function beginTask(
  { status }: RipActor,
  task: RipStatus['task'],
  subject: string,
  turns: number,
): void {
  status.task = task;
  status.taskSubject = subject;
  status.taskTurns = turns;
}

/** A parry, a dodge or any damage loses the aim, the loading or the spell. So does doing something else. */
export function interrupt(actor: RipActor): void {
  if (actor.status.task) beginTask(actor, '', '', 0);
}

/** An aim or a spell stays ready until it is used or lost. A loaded weapon stays loaded. */
export function finishTask(actor: RipActor): void {
  const { status } = actor;
  status.taskTurns = 0;
  if (status.task !== 'loading') return;
  status.unloaded = status.unloaded.filter((name) => name !== status.taskSubject);
  interrupt(actor);
}

export function isReady({ status }: RipActor, task: RipStatus['task']): boolean {
  return status.task === task && status.taskTurns === 0;
}

export function beginPhase({ status }: RipActor): void {
  status.attackedBy = NOBODY;
}

/** False if the turn goes to a dodge that was made earlier, or to a task that is not yet done. */
export function beginTurn(actor: RipActor, _dice: Dice, trace?: Trace): boolean {
  const { status, name } = actor;
  if (status.lostAction) {
    status.lostAction = false;
    trace?.note({ label: name, verdict: 'loses this action to a dodge' });
    return false;
  }
  if (status.taskTurns === 0) return true;
  const done = --status.taskTurns === 0;
  trace?.note({
    label: name,
    verdict: done && status.task === 'loading' ? `has loaded ${status.taskSubject}` : taskWords(status),
  });
  if (done) finishTask(actor);
  return done;
}

export function taskWords({ task, taskSubject, taskTurns }: RipStatus): string {
  if (taskTurns === 0) return task === 'aiming' ? 'has a careful aim' : `has ${taskSubject} ready`;
  return `${`${task} ${taskSubject}`.trim()}, for ${counted(taskTurns, 'more phase')}`;
}
