import { counted, figure, listed } from '../../report/numbers.ts';
import { addingEntries } from '../../sheet/additions.ts';
import { rewriting } from '../../sheet/edits.ts';
import type { Pool } from '../../sheet/rules.ts';
import { abilitiesPrice } from './abilities.ts';
import type { Build } from './build.ts';
import { SPECIAL } from './keys.ts';
import { savingFixes } from './savings.ts';
import { amountOf } from './specials.ts';
import { freeSkillFixes, spellFixes, spendingFixes } from './spending.ts';

export interface Points extends Readonly<Record<string, Pool>> {
  readonly cp: Pool;
}

/** There is a pool of SLPs only on a sheet with spells or SLPs. */
export function pointsOf({ context: { budget, experience }, spent, specials, spells }: Build): Points {
  const cp = { spent, budget: budget === undefined ? null : budget + experience };
  const slps = amountOf(specials, 'slps');
  if (slps === undefined && spells.length === 0) return { cp };
  const slp = {
    spent: spells.reduce((sum, { price }) => sum + price, 0),
    budget: slps ?? (budget === undefined ? null : 0),
  };
  return { cp, slp };
}

export function summaryOf({ cp, slp }: Points): string {
  return slp ? `${poolText(cp, 'CP')}, ${poolText(slp, 'SLP')}` : poolText(cp, 'CP');
}

function poolText({ spent, budget }: Pool, unit: string): string {
  return budget === null ? `${figure(spent)} ${unit}` : `${figure(spent)} of ${budget} ${unit}`;
}

export function checkBudget(build: Build, { cp, slp }: Points): void {
  if (cp.budget === null) return;
  const { left } = build.training.free;
  if (cp.spent !== cp.budget) reportPoints(build, cp, cp.budget - cp.spent);
  if (left[2] + left[3] > 0) reportFreeSkillsLeft(build);
  if (slp && slp.spent !== (slp.budget ?? 0)) reportSpells(build, slp);
}

function reportPoints(build: Build, cp: Pool, left: number): void {
  const { findings, lineage, abilities } = build.context;
  const { heading } = lineage[0];
  const parts = `abilities ${figure(abilitiesPrice(abilities))}, skills ${figure(build.training.price)}, specials ${figure(build.specials.price)}`;
  const arithmetic = `${poolText(cp, 'CP')}: ${parts}.`;
  if (left < 0) findings.error('over-budget', heading, arithmetic, () => savingFixes(build, -left));
  else
    findings.inform('unspent', heading, `${arithmetic} ${left} CP left to spend.`, () =>
      spendingFixes(build, left),
    );
}

function reportFreeSkillsLeft(build: Build): void {
  const { free } = build.training;
  const { findings, lineage } = build.context;
  const levels = ([2, 3] as const).filter((level) => free.left[level] > 0);
  const slots = levels.map((level) => `${counted(free.left[level], 'more free skill')} at level ${level}`);
  findings.inform(
    'unspent',
    lineage[0].heading,
    `There is room for ${listed(slots)}, as in "Riding-${levels[0]} free".`,
    () => freeSkillFixes(build),
  );
}

function reportSpells(build: Build, slp: Pool): void {
  const { specials, spells, context } = build;
  const { findings } = context;
  const sheet = context.lineage[0];
  const line = specials.lines.find(({ read }) => read.special.is === 'slps')?.entry;
  const at = line?.lines === sheet.lines ? line : sheet.heading;
  const left = (slp.budget ?? 0) - slp.spent;
  if (left > 0)
    findings.inform('unspent', at, `${poolText(slp, 'SLP')}: ${left} left to spend on spells.`, () =>
      spellFixes(build, left),
    );
  if (left >= 0) return;
  const prices = spells
    .slice(0, 12)
    .map(({ spell, price }) => `${spell.name} ${price}`)
    .join(', ');
  const enough = `Spells ${slp.spent} SLPs`;
  const title = `Buy ${slp.spent} SLPs`;
  findings.error(
    'over-budget',
    at,
    `${poolText(slp, 'SLP')}: ${prices}. Under Special:, write "${enough}".`,
    () => [
      at === line
        ? rewriting(at, enough, title)
        : { title, edits: [addingEntries(sheet, SPECIAL, [enough])] },
    ],
  );
}
