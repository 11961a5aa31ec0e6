import { LIMITS } from '../../limits.ts';
import type { Fix } from '../../problem.ts';
import { counted, listed } from '../../report/numbers.ts';
import { addingEntries } from '../../sheet/additions.ts';
import { rewriting } from '../../sheet/edits.ts';
import { partOf } from '../../sheet/phrase.ts';
import { isOn } from '../../sheet/sheet.ts';
import type { Build } from './build.ts';
import { type FreeSkills, freeChoices } from './free-skills.ts';
import { SKILLS_KEY } from './keys.ts';
import { abilityOptions, MOST_OFFERED, optionFor, ownLines } from './options.ts';
import { levelPrice, spellPrice } from './prices.ts';
import { PASTIMES } from './roles.ts';

/** The raises of one level that the points left can pay for, the dearest first. */
export function spendingFixes(build: Build, left: number): Fix[] {
  const skills = ownLines(build)
    .filter(({ level }) => level < build.context.campaign.skillCap)
    .map((line) => optionFor(build, new Map([[line, line.level + 1]])));
  const learned = newSkills(build, { 2: 1, 3: 0 }).map((entry) => ({
    title: `Learn ${entry}`,
    edits: [addingEntries(build.context.lineage[0], SKILLS_KEY, [entry])],
    saves: -levelPrice(2),
  }));
  return [skills, abilityOptions(build, 1), learned]
    .flatMap((options) =>
      options
        .filter(({ saves }) => saves < 0 && -saves <= left)
        .sort((a, b) => a.saves - b.saves)
        .slice(0, MOST_OFFERED),
    )
    .map(({ title, edits, saves }) => ({ title: `${title} (costs ${-saves} CP)`, edits }));
}

/** Everyday skills that the sheet lacks, as a start for the player to change. */
function newSkills({ training, context }: Build, wanted: FreeSkills['left']): string[] {
  return freeChoices(PASTIMES, new Set(training.lines.map(({ key }) => key)), wanted, context.campaign);
}

export function freeSkillFixes(build: Build): Fix[] {
  const choices = newSkills(build, build.training.free.left);
  if (choices.length === 0) return [];
  const entries = choices.map((choice) => `${choice} free`);
  return [
    {
      title: `Take ${listed(choices)} free`,
      edits: [addingEntries(build.context.lineage[0], SKILLS_KEY, entries)],
    },
  ];
}

/** For each spell that the rule prices, the highest level that the SLPs left can pay for. */
export function spellFixes({ spells, context }: Build, left: number): Fix[] {
  return spells
    .flatMap(({ entry, read: { written, school: mark }, spell, school, price }) => {
      if (!mark || !school || !written.level || written.price || !isOn(context.lineage[0], entry)) return [];
      const costOf = (level: number): number => spellPrice(mark.circle, level, school.level) - price;
      let { level } = spell;
      while (level < LIMITS.figure && costOf(level + 1) <= left) level++;
      const title = `Raise ${spell.name} to ${level} (costs ${counted(costOf(level), 'SLP')})`;
      return level > spell.level ? rewriting(partOf(entry, written.level), String(level), title) : [];
    })
    .slice(0, MOST_OFFERED);
}
