import type { Fix } from '../../problem.ts';
import { settingField } from '../../sheet/additions.ts';
import { appending } from '../../sheet/edits.ts';
import { partOf } from '../../sheet/phrase.ts';
import { replacing } from '../../text.ts';
import type { Build } from './build.ts';
import { canBeFree } from './free-skills.ts';
import { BUDGET, EXPERIENCE } from './keys.ts';
import {
  abilityOptions,
  type Levels,
  MOST_OFFERED,
  MOST_SKILLS_TRIED,
  type Option,
  optionFor,
  ownLines,
  priceEdits,
  savedBy,
} from './options.ts';
import type { SkillLine } from './skills.ts';

const MOST_LEVELS_TRIED = 8;

/** The changes that bring a sheet back within its budget and give up the least. */
export function savingFixes(build: Build, excess: number): Fix[] {
  const {
    lineage: [sheet],
    budget = 0,
    experience,
  } = build.context;
  const single = [...freeOptions(build), ...skillOptions(build), ...abilityOptions(build, -1)]
    .filter(({ saves }) => saves >= excess)
    .sort((a, b) => a.saves - b.saves);
  const offered = single[0]?.saves === excess ? single : [...severalSkills(build, excess), ...single];
  return [
    ...offered
      .slice(0, MOST_OFFERED)
      .map(({ title, edits, saves }) => ({ title: `${title} (saves ${saves} CP)`, edits })),
    {
      title: `Set Experience to ${experience + excess}`,
      edits: [settingField(sheet, EXPERIENCE, String(experience + excess))],
    },
    {
      title: `Set Budget to ${budget + excess}`,
      edits: [settingField(sheet, BUDGET, String(budget + excess))],
    },
  ];
}

function lower(level: number): number {
  return level > 2 ? level - 1 : 0;
}

/** For each skill, every lower level, the nearest first. */
function skillOptions(build: Build): Option[] {
  const options: Option[] = [];
  let steps = ownLines(build).map((line): [SkillLine, number] => [line, line.level]);
  for (let tried = 0; tried < MOST_LEVELS_TRIED; tried++) {
    steps = steps.filter(([, level]) => level > 0).map(([line, level]) => [line, lower(level)]);
    options.push(...steps.map((step) => optionFor(build, new Map([step]))));
  }
  return options;
}

function freeOptions(build: Build): Option[] {
  const { left } = build.training.free;
  return ownLines(build)
    .filter(
      ({ level, skill, specializations }) =>
        (level === 2 || level === 3) && left[level] > 0 && canBeFree(skill) && specializations < 2,
    )
    .map((line) => {
      const { entry, read, skill } = line;
      const dropped = new Map([[line, 0]]);
      const { price } = read.written;
      const marked = price
        ? [replacing({ ...partOf(entry, price), end: entry.end }, 'free')]
        : appending(entry, ' free', '').edits;
      return {
        title: `Take ${skill.name} as a free skill`,
        edits: [...marked, ...priceEdits(build, dropped)],
        saves: savedBy(build, dropped),
      };
    });
}

/** Lowers skills one step at a time, each time by the largest step that does not overshoot. */
function severalSkills(build: Build, excess: number): Option[] {
  const lines = ownLines(build);
  let levels: Levels = new Map();
  for (let saved = 0, step = 0; saved < excess; step++) {
    const from = levels;
    const next = lines
      .filter((line) => from.get(line) !== 0)
      .map((line) => new Map(from).set(line, lower(from.get(line) ?? line.level)))
      .map((candidate) => ({ candidate, saves: savedBy(build, candidate) }))
      .sort((a, b) => b.saves - a.saves);
    const best = next.find(({ saves }) => saves <= excess) ?? next.at(-1);
    if (!best || step > MOST_SKILLS_TRIED) return [];
    levels = best.candidate;
    saved = best.saves;
  }
  return levels.size > 1 ? [optionFor(build, levels)] : [];
}
