import type { Fact } from '../../dice/trace.ts';
import type { Report } from '../../report/report.ts';
import { blowWords, harmTone } from '../../report/status.ts';
import { type Actor, isDead, isStanding, stateOf } from '../actor.ts';
import type { Assault, Blow } from '../rules.ts';
import type { TableDice } from '../table-dice.ts';
import type { Witness } from './fighter.ts';

/** Writes a fight down, phase by phase. */
export class Chronicle implements Witness {
  private readonly phases: { turns: Report[]; fallen: string[] }[] = [];
  readonly dead: Actor[] = [];
  private isFreeAttack = false;

  constructor(private readonly dice: TableDice) {}

  note(fact: Fact): void {
    this.dice.note(fact);
  }

  phase(): void {
    this.phases.push({ turns: [], fallen: [] });
  }

  order(fighters: readonly Actor[]): void {
    this.phases.at(-1)?.turns.push(this.dice.report(`Order: ${fighters.map(({ name }) => name).join(', ')}`));
  }

  swing(fighter: Actor, target: Actor): void {
    this.dice.handToBoth(fighter, target);
  }

  blow(fighter: Actor, target: Actor, assault: Assault, blow: Blow): void {
    assault.linger?.(blow);
    this.dice.handTo(undefined);
    const harm = blowWords(this.dice.takeHeadlines().join(', '), target, blow, 'unhurt');
    const words = `${fighter.name} attacks ${target.name} with ${assault.weapon}${this.isFreeAttack ? ', as a free attack' : ''}. ${harm}`;
    this.isFreeAttack = blow.again;
    const phase = this.phases.at(-1);
    phase?.turns.push(this.dice.report(words, harmTone(target, blow.wounds, 'unhurt')));
    if (!isStanding(target)) phase?.fallen.push(`${target.name} is ${stateOf(target)}`);
    if (isDead(target)) this.dead.push(target);
  }

  did(fighter: Actor, what: string): void {
    this.isFreeAttack = false;
    this.phases.at(-1)?.turns.push(this.dice.report(`${fighter.name} ${what}`));
  }

  get reports(): Report[] {
    return this.phases.map(({ turns, fallen }, index) => ({
      outcome: `Phase ${index + 1}${fallen.length > 0 ? `: ${fallen.join(', ')}` : ''}`,
      ...(turns.length > 0 && { parts: turns, folded: true }),
    }));
  }
}
