// Changes that a fix could make to a sheet, each with what it does to the price.

import type { Fix } from '../../problem.ts';
import { listed } from '../../report/numbers.ts';
import { settingStat } from '../../sheet/additions.ts';
import { removing } from '../../sheet/edits.ts';
import { partOf } from '../../sheet/phrase.ts';
import { isOn } from '../../sheet/sheet.ts';
import { type Edit, replacing } from '../../text.ts';
import { HUMAN } from '../abilities.ts';
import { ABILITIES } from '../character.ts';
import { limitsOf } from './abilities.ts';
import type { Build } from './build.ts';
import { abilityPrice, priceSkills, skillsPrice } from './prices.ts';
import { levelAt, type SkillLine, skillTitle } from './skills.ts';

/** New levels for some lines. Level 0 drops the line. */
export type Levels = ReadonlyMap<SkillLine, number>;

export interface Option extends Fix {
  readonly saves: number;
}

export const MOST_OFFERED = 4;
export const MOST_SKILLS_TRIED = 40;
/** Each option prices all the skills anew. */
const MOST_SKILLS_PRICED = 200;

export function ownLines({ training, context }: Build): SkillLine[] {
  if (training.bought.length > MOST_SKILLS_PRICED) return [];
  return training.bought
    .map(({ line }) => line)
    .filter(({ entry }) => isOn(context.lineage[0], entry))
    .slice(0, MOST_SKILLS_TRIED);
}

/** A step up to the cap, or down to the usual level. INT is left alone, as free skills and spells hang on it. */
export function abilityOptions({ context }: Build, step: 1 | -1): Option[] {
  const { abilities, campaign, lineage } = context;
  return ABILITIES.flatMap((ability) => {
    const level = abilities[ability] + step;
    const isOpen = step > 0 ? level <= limitsOf(ability, campaign).most : level >= HUMAN[ability];
    if (ability === 'INT' || !isOpen) return [];
    return {
      title: `${step > 0 ? 'Raise' : 'Lower'} ${ability} to ${level}`,
      edits: [settingStat(lineage[0], ability, level)],
      saves: abilityPrice(ability, level - step) - abilityPrice(ability, level),
    };
  });
}

function withLevels({ training }: Build, levels: Levels): SkillLine[] {
  return training.bought.flatMap(({ line }) =>
    levels.get(line) === 0 ? [] : { ...line, level: levels.get(line) ?? line.level },
  );
}

export function savedBy(build: Build, levels: Levels): number {
  return build.training.price - build.training.free.price - skillsPrice(withLevels(build, levels));
}

export function optionFor(build: Build, levels: Levels): Option {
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
export function priceEdits(build: Build, levels: Levels): Edit[] {
  return priceSkills(withLevels(build, levels)).flatMap(({ line: { entry, read }, total }) => {
    const { price } = read.written;
    const isStale = price && Number(price.text) !== total && isOn(build.context.lineage[0], entry);
    return isStale ? replacing(partOf(entry, price), String(total)) : [];
  });
}
