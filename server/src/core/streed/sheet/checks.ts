import type { Fix } from '../../problem.ts';
import { counted, figure, listed } from '../../report/numbers.ts';
import { addingAtTop, addingEntries, settingField } from '../../sheet/additions.ts';
import { removing, rewriting } from '../../sheet/edits.ts';
import type { Findings } from '../../sheet/findings.ts';
import type { Phrase } from '../../sheet/phrase.ts';
import type { Pool } from '../../sheet/rules.ts';
import { isOn, type Sheet } from '../../sheet/sheet.ts';
import { replacing } from '../../text.ts';
import { ATTRIBUTES } from '../character.ts';
import { ATTRIBUTE_KINDS } from '../skills.ts';
import type { Build } from './build.ts';
import { BUDGET, SKILLS_KEY } from './keys.ts';

/** An attribute or a skill: something that costs its level. */
interface Share {
  readonly name: string;
  readonly level: number;
  readonly value: Phrase;
}

export type Points = Readonly<Record<'attributes' | 'skills', Pool>>;

const MOST_OFFERED = 3;
const MOST_LISTED = 12;

function attributeShares({ stats }: Build): Share[] {
  return stats.filter(({ name }) => ATTRIBUTE_KINDS.find(name));
}

function sum(shares: readonly Share[]): number {
  return shares.reduce((spent, { level }) => spent + level, 0);
}

export function pointsOf(build: Build): Points {
  return {
    attributes: { spent: sum(attributeShares(build)), budget: build.budget?.attributes ?? null },
    skills: { spent: sum(build.skills), budget: build.budget?.skills ?? null },
  };
}

export function poolText({ spent, budget }: Pool, of: string): string {
  return `${figure(spent)}${budget === null ? '' : ` of ${budget}`} ${of} points`;
}

export function check(build: Build, points: Points, findings: Findings): void {
  const { campaign, skills } = build;
  const [sheet] = build.lineage;
  checkStats(build, findings);
  checkMissing(build, findings);
  if (!build.budget) return;
  checkSkillLevels(build, findings);
  checkSkillCount(build, findings);
  checkPool(sheet, points.attributes, 'attribute', attributeShares(build), campaign.attributeCap, findings);
  checkPool(sheet, points.skills, 'skill', skills, campaign.skillCap, findings);
}

function checkSkillLevels({ skills, campaign: { skillCap } }: Build, findings: Findings): void {
  for (const { name, level, value } of skills) {
    if (level >= 1 && level <= skillCap) continue;
    const message = `A skill goes from 1 to ${skillCap}, and ${name} is ${level}.`;
    findings.error('skill-cap', value, message, () => [rewriting(value, String(level < 1 ? 1 : skillCap))]);
  }
}

function checkSkillCount(build: Build, findings: Findings): void {
  const { campaign, skills } = build;
  const gap = campaign.skillCount - skills.length;
  if (gap === 0) return;
  const [sheet] = build.lineage;
  const advice = gap > 0 ? `Add ${gap}` : `Remove ${-gap}`;
  const message = `A character has ${counted(campaign.skillCount, 'skill')}, and this one has ${skills.length}. ${advice}.`;
  findings.error('skill-count', sheet.heading, message, () => [...recounting(build, gap), lifting(sheet)]);
}

/** Drops the lowest skills, or adds the first that the sheet lacks as a start for the player to change. */
function recounting({ skills, campaign, lineage: [sheet] }: Build, gap: number): Fix[] {
  if (gap < 0) {
    const lowest = skills.filter(({ entry }) => isOn(sheet, entry)).sort((a, b) => a.level - b.level);
    return lowest.slice(0, MOST_OFFERED).map(({ entry, name }) => removing(entry, `Drop ${name}`));
  }
  const lacking = campaign.skills.rows.filter((row) => !skills.some(({ kind }) => kind === row));
  const entries = lacking.slice(0, gap).map(({ name }) => `${name} 1`);
  return entries.length > 0
    ? [{ title: `Add ${listed(entries)}`, edits: [addingEntries(sheet, SKILLS_KEY, entries)] }]
    : [];
}

function lifting(sheet: Sheet): Fix {
  return { title: 'Lift the creation rules', edits: [settingField(sheet, BUDGET, 'none')], waives: true };
}

function checkStats({ stats, budget, campaign }: Build, findings: Findings): void {
  for (const { name, value, level } of stats) {
    if (!/^-?\d+$/.test(value.text)) {
      findings.error('syntax', value, `Write ${name} as one whole number.`);
      continue;
    }
    const capped = budget && ATTRIBUTE_KINDS.find(name);
    const least = capped || name === 'Body' || name === 'Health' ? 1 : 0;
    const nearest = Math.max(least, capped ? Math.min(level, campaign.attributeCap) : level);
    if (nearest === level) continue;
    const range = capped ? `goes from 1 to ${campaign.attributeCap}` : `is at least ${least}`;
    findings.error('ability-range', value, `${name} ${range}, and this is ${figure(level)}.`, () => [
      rewriting(value, String(nearest), `Change ${name} to ${nearest}`),
    ]);
  }
}

function checkMissing({ stats, budget, lineage: [sheet] }: Build, findings: Findings): void {
  const missing = ATTRIBUTES.filter((attribute) => !stats.some(({ name }) => name === attribute));
  if (missing.length === 0) return;
  const line = missing.map((name) => `${name} 1`).join('  ');
  const message = `${listed(missing)} ${missing.length > 1 ? 'are missing, and count' : 'is missing, and counts'} as 1. Write "${line}".`;
  const fixes = (): Fix[] => [{ title: `Add ${listed(missing)}`, edits: [addingAtTop(sheet, line)] }];
  if (budget) findings.error('ability-range', sheet.heading, message, fixes);
  else findings.inform('ability-range', sheet.heading, message, fixes);
}

function checkPool(
  sheet: Sheet,
  pool: Pool,
  of: string,
  shares: readonly Share[],
  cap: number,
  findings: Findings,
): void {
  const left = (pool.budget ?? pool.spent) - pool.spent;
  if (left === 0) return;
  const own = shares.filter(({ value }) => isOn(sheet, value));
  const fixes = (): Fix[] => evenings(own, left, cap);
  const arithmetic = shares
    .slice(0, MOST_LISTED)
    .map(({ name, level }) => `${name} ${figure(level)}`)
    .join(', ');
  if (left < 0)
    findings.error('over-budget', sheet.heading, `${poolText(pool, of)}: ${arithmetic}.`, () => [
      ...fixes(),
      lifting(sheet),
    ]);
  else findings.inform('unspent', sheet.heading, `${poolText(pool, of)}: ${left} left to spend.`, fixes);
}

/** Ways to spend exactly the pool: one share takes the whole difference, or else the highest take it in turn. */
function evenings(shares: readonly Share[], left: number, cap: number): Fix[] {
  const highest = shares.toSorted((a, b) => b.level - a.level);
  const verb = left < 0 ? 'Lower' : 'Raise';
  const single = highest
    .filter(({ level }) => level + left >= 1 && level + left <= cap)
    .slice(0, MOST_OFFERED);
  if (single.length > 0)
    return single.map(({ name, level, value }) =>
      rewriting(value, String(level + left), `${verb} ${name} to ${level + left}`),
    );
  let rest = left;
  const changes = highest.flatMap(({ name, level, value }) => {
    const next = Math.max(1, Math.min(cap, level + rest));
    if (rest === 0 || next === level) return [];
    rest -= next - level;
    return { words: `${name} to ${next}`, edit: replacing(value, String(next)) };
  });
  if (rest !== 0) return [];
  const title = `${verb} ${listed(changes.map(({ words }) => words))}`;
  return [{ title, edits: changes.map(({ edit }) => edit) }];
}
