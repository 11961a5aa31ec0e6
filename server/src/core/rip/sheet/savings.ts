import type { Fix } from '../../problem.ts';
import { listed } from '../../report/numbers.ts';
import { settingField, settingStat } from '../../sheet/additions.ts';
import { appending, removing } from '../../sheet/edits.ts';
import { partOf } from '../../sheet/phrase.ts';
import { isOn } from '../../sheet/sheet.ts';
import { type Edit, replacing } from '../../text.ts';
import { ABILITIES } from '../character.ts';
import type { Build } from './build.ts';
import { canBeFree } from './free-skills.ts';
import { BUDGET, EXPERIENCE } from './keys.ts';
import { abilityPrice, priceSkills, skillsPrice } from './prices.ts';
import { levelAt, type SkillLine, skillTitle } from './skills.ts';

/** New levels for some lines. Level 0 drops the line. */
type Levels = ReadonlyMap<SkillLine, number>;

interface Option extends Fix {
  readonly saves: number;
}

const MOST_OFFERED = 4;
const MOST_SKILLS_TRIED = 40;
/** Each option prices all the skills anew. */
const MOST_SKILLS_PRICED = 200;
const MOST_LEVELS_TRIED = 8;

/** The changes that bring a sheet back within its budget and give up the least. */
export function savingFixes(build: Build, excess: number): Fix[] {
  const {
    lineage: [sheet],
    budget = 0,
    experience,
  } = build.context;
  const single = [...freeOptions(build), ...skillOptions(build), ...abilityOptions(build)]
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

/** The raises of one level that the points left can pay for, the dearest first. */
export function spendingFixes(build: Build, left: number): Fix[] {
  return ownLines(build)
    .filter(({ level }) => level < build.context.campaign.skillCap)
    .map((line) => optionFor(build, new Map([[line, line.level + 1]])))
    .filter(({ saves }) => saves < 0 && -saves <= left)
    .sort((a, b) => a.saves - b.saves)
    .slice(0, MOST_OFFERED)
    .map(({ title, edits, saves }) => ({ title: `${title} (costs ${-saves} CP)`, edits }));
}

function ownLines({ training, context }: Build): SkillLine[] {
  if (training.bought.length > MOST_SKILLS_PRICED) return [];
  return training.bought
    .map(({ line }) => line)
    .filter(({ entry }) => isOn(context.lineage[0], entry))
    .slice(0, MOST_SKILLS_TRIED);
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

/** INT is left alone, as free skills and spells hang on it. */
function abilityOptions({
  context: {
    abilities,
    lineage: [sheet],
  },
}: Build): Option[] {
  return ABILITIES.filter((ability) => ability !== 'INT' && abilities[ability] > 3).map((ability) => {
    const level = abilities[ability];
    const saves = abilityPrice(ability, level) - abilityPrice(ability, level - 1);
    return {
      title: `Lower ${ability} to ${level - 1}`,
      edits: [settingStat(sheet, ability, level - 1)],
      saves,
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

function withLevels({ training }: Build, levels: Levels): SkillLine[] {
  return training.bought.flatMap(({ line }) =>
    levels.get(line) === 0 ? [] : { ...line, level: levels.get(line) ?? line.level },
  );
}

function savedBy(build: Build, levels: Levels): number {
  return build.training.price - build.training.free.price - skillsPrice(withLevels(build, levels));
}

function optionFor(build: Build, levels: Levels): Option {
  const changes = [...levels].map(([line, level]) => {
    const name = skillTitle(line.skill);
    if (level === 0) return { words: `drop ${name}`, edits: removing(line.entry).edits };
    return {
      words: `${level < line.level ? 'lower' : 'raise'} ${name} to ${level}`,
      edits: [replacing(levelAt(line), String(level))],
    };
  });
  return {
    title: listed(changes.map(({ words }) => words)).replace(/^./, (first) => first.toUpperCase()),
    edits: [...changes.flatMap(({ edits }) => edits), ...priceEdits(build, levels)],
    saves: savedBy(build, levels),
  };
}

/** Keeps the written prices right. */
function priceEdits(build: Build, levels: Levels): Edit[] {
  return priceSkills(withLevels(build, levels)).flatMap(({ line: { entry, read }, total }) => {
    const { price } = read.written;
    const isStale = price && Number(price.text) !== total && isOn(build.context.lineage[0], entry);
    return isStale ? replacing(partOf(entry, price), String(total)) : [];
  });
}
