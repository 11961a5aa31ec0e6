import { figure } from '../../report/numbers.ts';
import { rewriting } from '../../sheet/edits.ts';
import type { Findings } from '../../sheet/findings.ts';
import type { Lineage } from '../../sheet/lineage.ts';
import type { Phrase, Piece } from '../../sheet/phrase.ts';
import type { Ability } from '../character.ts';
import type { Campaign } from './campaign.ts';

/** What the checks of every part of a sheet go by. */
export interface Context {
  readonly campaign: Campaign;
  readonly lineage: Lineage;
  readonly findings: Findings;
  /** Absent for `Budget: none`, which lifts the creation rules. */
  readonly budget?: number;
  readonly experience: number;
  readonly abilities: Readonly<Record<Ability, number>>;
}

/** A written price is only checked: the computed one counts. */
export function isMispriced<Written extends Piece>(
  written: Written | undefined,
  price: number,
): written is Written {
  return written !== undefined && Number(written.text) !== price;
}

export function reportPrice(findings: Findings, written: Phrase, price: number, arithmetic: string): void {
  // What touches the words before it may be part of them: the 3 of `Stealth 2-3` may be meant as the level.
  const safe = /[\s,:=([]/.test(written.lines[written.line]?.charAt(written.start - 1) ?? '');
  findings.warn(
    'cost-mismatch',
    written,
    `The price is ${figure(price)} CP, not ${written.text}. ${arithmetic}`,
    () => [
      { ...rewriting(written, safe ? String(price) : ` ${price}`, `Change the price to ${price}`), safe },
    ],
  );
}
