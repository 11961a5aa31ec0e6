import { dump } from 'js-yaml';
import { rip } from '../../server/src/core/rip/game.ts';
import { SKILLS } from '../../server/src/core/rip/skill-table.ts';
import { DEFAULT_SETTINGS } from '../../server/src/core/settings.ts';
import { generateSheets } from '../../server/src/core/sheet/generate.ts';
import { readSheets } from '../../server/src/core/sheet/read.ts';
import type { StatBlock } from '../../server/src/core/sheet/stat-block.ts';

/** The same characters as sheets and as YAML. */
export interface Cast {
  readonly sheets: string;
  readonly yaml: string;
}

const BATCH = 1000;

/** Generated, and so all different. They are numbered, to be told apart in a campaign of any size. */
export function sheetsOf(count: number, first = 0): string[] {
  const batches = Array.from({ length: Math.ceil(count / BATCH) }, (_, batch) =>
    generateSheets(rip.sheets, DEFAULT_SETTINGS, {
      seed: `${first} ${batch}`,
      count: Math.min(BATCH, count - batch * BATCH),
    }),
  );
  return batches
    .flatMap((text) => text.split(/^(?=# )/m))
    .map((sheet, at) => `${sheet.replace(/^# (\S+).*/, `# $1 No${first + at}`).trimEnd()}\n\n`);
}

export function castOf(sheets: readonly string[]): Cast {
  const text = sheets.join('');
  const characters = readSheets(text, rip.sheets).map(({ review }) => asData(review.statBlock()));
  return { sheets: text, yaml: dump({ characters }) };
}

/** As many characters as fill so many lines of sheets. */
export function castOfLines(lines: number): Cast {
  let written = 0;
  return castOf(
    sheetsOf(Math.ceil(lines / 5)).filter((sheet) => {
      const fits = written < lines;
      written += sheet.split('\n').length - 1;
      return fits;
    }),
  );
}

function asData({ name, abilities, lists }: StatBlock): object {
  const items = (title: string): readonly string[] => lists.find((list) => list.title === title)?.items ?? [];
  const levels = (title: string): object =>
    Object.fromEntries(items(title).map((item) => [item.replace(/ \d+$/, ''), Number(/\d+$/.exec(item))]));
  return {
    name,
    abilities: Object.fromEntries(abilities.map((each) => [each.name, Number.parseInt(each.value, 10)])),
    skills: levels('Skills'),
    spells: levels('Spells'),
    specials: items('Special'),
    trappings: items('Trappings'),
  };
}

const level = { type: 'integer', minimum: 0, maximum: 12 };
const levels = { type: 'object', additionalProperties: level };
const words = { type: 'array', items: { type: 'string' } };
const each = (names: readonly string[]): object => Object.fromEntries(names.map((name) => [name, level]));

/** It checks shapes and ranges. No schema can add up a budget, so the peer has the lighter work. */
export const SCHEMA = {
  type: 'object',
  properties: {
    characters: {
      type: 'array',
      items: {
        type: 'object',
        required: ['name'],
        additionalProperties: false,
        properties: {
          name: { type: 'string' },
          abilities: {
            ...levels,
            properties: each(rip.sheets.vocabulary.stats.rows.map(({ name }) => name)),
          },
          skills: {
            ...levels,
            properties: each(SKILLS.rows.map(({ name }) => name)),
          },
          spells: levels,
          specials: words,
          trappings: words,
        },
      },
    },
  },
};
