import type { Fix } from '../../problem.ts';
import { counted } from '../../report/numbers.ts';
import { removing, rewriting } from '../../sheet/edits.ts';
import { partOf } from '../../sheet/phrase.ts';
import type { SkillKind } from '../character.ts';
import { COMBAT_SKILLS, MAGIC } from '../skill-table.ts';
import type { Campaign } from './campaign.ts';
import { type Context, isMispriced, reportPrice } from './context.ts';
import { freeSlots, levelPrice } from './prices.ts';
import type { SkillLine } from './skills.ts';

export interface Grant {
  readonly line: SkillLine;
  /** The level that came free. */
  readonly from: 2 | 3;
  /** For the levels above that, and for further specializations. */
  readonly price: number;
}

export interface FreeSkills {
  readonly grants: readonly Grant[];
  readonly price: number;
  /** The free skills that are still to be chosen, at each level. */
  readonly left: { readonly 2: number; readonly 3: number };
}

export function canBeFree({ name, category }: SkillKind): boolean {
  return !COMBAT_SKILLS.includes(name) && category !== MAGIC;
}

/** The first of some skills that could fill the free places, each with its level, as in `Riding-3`. */
export function freeChoices(
  titles: readonly string[],
  owned: Pick<ReadonlySet<string>, 'has'>,
  slots: FreeSkills['left'],
  campaign: Campaign,
): string[] {
  return [...new Set(titles)]
    .filter((title) => {
      const { key, skill } = campaign.readSkill(`${title}-2`);
      return skill && canBeFree(skill) && !owned.has(key);
    })
    .slice(0, slots[2] + slots[3])
    .map((title, index) => `${title}-${index < slots[3] ? 3 : 2}`);
}

/** Gives each line marked `free` one of the character's slots. A level above its slot is paid from experience. */
export function grantFreeSkills(
  lines: readonly SkillLine[],
  experience: number,
  context: Context,
): FreeSkills {
  const left = freeSlots(context.abilities.INT);
  const grants: Grant[] = [];
  let experienceLeft = experience;
  let price = 0;
  for (const line of context.budget === undefined ? [] : byClaim(lines)) {
    const { freeAt, price: written } = line.read.written;
    const from = (freeAt ?? line.level) >= 3 && left[3] > 0 ? 3 : 2;
    const raise = Math.max(0, levelPrice(line.level) - levelPrice(from));
    const fault = faultOf(line, left[from] > 0, raise, experienceLeft, context);
    if (fault) report(line, fault, left, context);
    if (!fault || (canBeFree(line.skill) && left[from] > 0 && line.level > 3)) left[from]--;
    if (fault) continue;
    const grant: Grant = { line, from, price: raise + Math.max(0, line.specializations - 1) };
    grants.push(grant);
    experienceLeft -= raise;
    price += grant.price;
    if (isMispriced(written, grant.price))
      reportPrice(context.findings, partOf(line.entry, written), grant.price, grantArithmetic(grant));
  }
  return { grants, price, left };
}

export function grantArithmetic({ line, from }: Grant): string {
  const raise = levelPrice(line.level) - levelPrice(from);
  const raised = raise > 0 ? ` The raise to ${line.level} takes ${raise} of experience.` : '';
  return `It is free at level ${from}.${raised}${line.specializations > 1 ? ' Each further specialization costs 1.' : ''}`;
}

/** Those that say which slot they had choose first, then those that fit one exactly. */
function byClaim(lines: readonly SkillLine[]): SkillLine[] {
  const sorted: SkillLine[] = [];
  for (let claim = 0; sorted.length < lines.length; claim++)
    for (const line of lines) if (claimOf(line) === claim) sorted.push(line);
  return sorted;
}

function claimOf({ level, read }: SkillLine): number {
  return read.written.freeAt ? 0 : level <= 2 ? 1 : level === 3 ? 2 : 3;
}

function faultOf(
  { skill }: SkillLine,
  hasSlot: boolean,
  raise: number,
  experience: number,
  { abilities }: Context,
): string | undefined {
  if (!canBeFree(skill)) return `${skill.name} cannot be free: combat and magic skills are always bought.`;
  if (hasSlot && raise <= experience) return undefined;
  const slots = freeSlots(abilities.INT);
  const rule = `INT ${abilities.INT} gives ${counted(slots[2], 'free skill')} at level 2 and ${slots[3]} at level 3.`;
  if (!hasSlot) return `${skill.name} is one free skill too many at level ${skill.level}. ${rule}`;
  return `${rule} ${skill.name} at ${skill.level} takes ${raise} of experience, and ${experience} is left.`;
}

function report(
  { entry, read, skill }: SkillLine,
  message: string,
  slots: FreeSkills['left'],
  { findings }: Context,
): void {
  const { free, level } = read.written;
  if (!free || !level) return;
  const at = partOf(entry, free);
  const levels = ([3, 2] as const).filter(
    (each) => canBeFree(skill) && each !== skill.level && slots[each] > 0,
  );
  findings.error('free-skills', at, message, (): Fix[] => [
    ...levels.map((each) =>
      rewriting(partOf(entry, level), String(each), `Take ${skill.name} at level ${each}`),
    ),
    removing(at, `Buy ${skill.name} with points`),
    removing(entry),
  ]);
}
