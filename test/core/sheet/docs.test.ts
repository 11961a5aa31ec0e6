import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, it } from 'vitest';
import { parseSettings } from '../../../server/src/core/settings.ts';
import { rip, streed } from './harness.ts';

function page(name: string): string {
  return readFileSync(new URL(`../../../docs/${name}`, import.meta.url), 'utf8');
}

function examples(name: string, language: string): string[] {
  const found = page(name).split(`\`\`\`${language}\n`).slice(1);
  expect(found).not.toEqual([]);
  return found.map((text) => text.slice(0, text.indexOf('```')));
}

it.each([rip, streed])('has example sheets with nothing wrong, and names every role (%#)', (reader) => {
  const reviews = examples('sheets.md', reader.rules.game).flatMap((text) => reader.all(text));
  expect(reviews.flatMap(({ review }) => review.problems.map(({ message }) => message))).toEqual([]);
  expect(page('sheets.md')).toContain(reader.rules.roles.join(', '));
});

it('has example settings with nothing wrong', () => {
  expect(examples('settings.md', 'json').flatMap((text) => parseSettings(text).problems)).toEqual([]);
});

it.each([rip, streed])('gives the default of every setting (%#)', ({ rules }) => {
  const rows = (group: unknown, prefix = ''): string[] =>
    Object.entries(Object(group)).flatMap(([key, value]) =>
      typeof value === 'object' ? rows(value, `${key}.`) : `| \`${prefix}${key}\` | ${value} |`,
    );
  const defaults = rows(v.parse(rules.schema, {}));
  expect(defaults.length).toBeGreaterThan(0);
  expect(defaults.filter((row) => !page('settings.md').includes(row))).toEqual([]);
});
