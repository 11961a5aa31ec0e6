import { figure } from '../../report/numbers.ts';
import { settingField } from '../../sheet/additions.ts';
import { removing, rewriting } from '../../sheet/edits.ts';
import type { Findings } from '../../sheet/findings.ts';
import { readList } from '../../sheet/lists.ts';
import { type Phrase, partOf } from '../../sheet/phrase.ts';
import type { Entry } from '../../sheet/sheet.ts';
import { SmallMap } from '../../small-map.ts';
import type { Skill } from '../character.ts';
import { FIRING, MELEE } from '../skill-table.ts';
import { type Context, isMispriced, reportPrice } from './context.ts';
import { type FreeSkills, grantFreeSkills } from './free-skills.ts';
import { EXPERIENCE, SKILLS_KEY } from './keys.ts';
import { levelPrice, type Purchase, priceSkills, type SkillPrice } from './prices.ts';
import type { SkillEntry } from './skill-entry.ts';

/** A line of Skills that could be read. */
export interface SkillLine extends Purchase {
  readonly entry: Entry;
  readonly identity: string;
  readonly read: SkillEntry;
  readonly skill: Skill;
}

export interface Training {
  readonly lines: readonly SkillLine[];
  readonly bought: readonly SkillPrice<SkillLine>[];
  readonly free: FreeSkills;
  readonly price: number;
}

export function assessSkills(context: Context): Training {
  const { lineage, findings } = context;
  const lines: SkillLine[] = [];
  const paid: SkillLine[] = [];
  const unpaid: SkillLine[] = [];
  const seen = new SmallMap<string, SkillLine>();
  for (const line of readList(lineage, SKILLS_KEY, (entry) => lineOf(entry, context), findings)) {
    const earlier = overlapped(line, seen);
    if (earlier && !outlivesRepeat(line, earlier, findings)) continue;
    lines.push(line);
    (line.read.written.free ? unpaid : paid).push(line);
  }
  const bought = priceSkills(paid);
  let price = 0;
  let experience = context.experience;
  for (const each of bought) {
    const { line } = each;
    const written = line.read.written.price;
    price += each.total;
    if (isMispriced(written, each.total))
      reportPrice(findings, partOf(line.entry, written), each.total, skillArithmetic(each));
    if (context.budget === undefined || each.follows) continue;
    if (line.level > context.campaign.skillCap) experience -= checkCap(line, experience, context);
    if (line.specializations === 0 && (line.skill.name === MELEE || line.skill.name === FIRING))
      reportUnspecialized(line, context);
  }
  const free = grantFreeSkills(unpaid, experience, context);
  return { lines, bought, free, price: price + free.price };
}

export function levelAt({ entry, read }: SkillLine): Phrase {
  return read.written.level ? partOf(entry, read.written.level) : entry;
}

export function skillTitle({ name, specializations }: Skill): string {
  return specializations.length > 0 ? `${name}(${specializations.join(', ')})` : name;
}

export function skillArithmetic({ line, extra, follows, discountedBy }: SkillPrice<SkillLine>): string {
  if (follows)
    return `It is a further specialization of ${skillTitle(follows.skill)}, and each of those costs 1.`;
  const parts = [`Level ${line.level} costs ${figure(levelPrice(line.level))}`];
  if (discountedBy) parts.push(`−1 as ${discountedBy.skill.name} is also ${line.category}`);
  if (extra > 0)
    parts.push(`+${extra} for ${extra === 1 ? 'a second specialization' : 'further specializations'}`);
  return `${parts.join(', ')}.`;
}

function lineOf(entry: Entry, { campaign, findings }: Context): SkillLine | undefined {
  const read = campaign.readSkill(entry.text);
  const { skill, key, identity, families, faults } = read;
  findings.report(entry, faults);
  return (
    skill && {
      entry,
      identity,
      read,
      skill,
      key,
      level: skill.level,
      category: skill.category,
      specializations: families.length,
    }
  );
}

/** Notes what a line gives, and tells the first line that gave any of it before. */
function overlapped(line: SkillLine, seen: SmallMap<string, SkillLine>): SkillLine | undefined {
  let earlier: SkillLine | undefined;
  for (const aspect of line.read.aspects) {
    const before = seen.swap(aspect, line);
    earlier ??= before;
  }
  return earlier;
}

/** Within one sheet a repeat is an error. A sheet's own line silently wins over an inherited one. */
function outlivesRepeat(line: SkillLine, earlier: SkillLine, findings: Findings): boolean {
  const { entry, read } = line;
  const addsOne = read.families.some((family) => !earlier.read.families.includes(family));
  if (earlier.entry.lines !== entry.lines) return addsOne;
  const isSelf = earlier === line;
  const message = isSelf
    ? `${skillTitle(line.skill)} names one specialization twice.`
    : `This sheet already has ${skillTitle(earlier.skill)}. Keep one.`;
  findings.error('duplicate', entry, message, () => (isSelf || addsOne ? [] : [removing(entry)]));
  return isSelf || addsOne;
}

/** Gives the experience that a skill above the cap takes up. */
function checkCap(
  line: SkillLine,
  experienceLeft: number,
  { campaign, experience, findings, lineage: [sheet] }: Context,
): number {
  const { skillCap } = campaign;
  const raise = levelPrice(line.level) - levelPrice(skillCap);
  if (raise <= experienceLeft) return raise;
  const at = levelAt(line);
  const needed = experience + raise - experienceLeft;
  const message = `A skill goes above ${skillCap} only by experience: ${line.skill.name} at ${line.level} takes ${raise}, and ${experienceLeft} is left.`;
  findings.error('skill-cap', at, message, () => [
    rewriting(at, String(skillCap), `Lower ${line.skill.name} to ${skillCap}`),
    { title: `Set Experience to ${needed}`, edits: [settingField(sheet, EXPERIENCE, String(needed))] },
  ]);
  return 0;
}

function reportUnspecialized({ entry, read, skill: { name } }: SkillLine, { findings }: Context): void {
  const at = partOf(entry, read.written.name);
  const [loss, example] = name === MELEE ? ['is at −1', 'sword'] : ['is untrained', 'bow'];
  const message = `${name} ${loss} outside its specializations, and the first costs nothing: write ${name}(${example}).`;
  findings.inform('unspent', at, message, () => [rewriting(at, `${name}(${example})`)]);
}
