import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Evening } from './core/play/evening.ts';

const README = readFileSync('README.md', 'utf8');
const block = (language: string) =>
  new RegExp(`\`\`\`${language}\\n([^]*?)\\n\`\`\``).exec(README)?.[1] ?? '';

test("the README's first adventure is sound, and plays", async () => {
  const evening = new Evening({ 'arena.rip': block('rip') }, `${block('markdown')}\n`);
  const { reports } = await evening.play(block('roll').replace(/^balance.*Orc/m, '$&, 200 samples'));
  expect(reports).toHaveLength(7);
  expect((await evening.data('table Mood, rolled 5')).entry).toBe('Hungry');

  await evening.campaign.change({ 'bridge.adventure.md': evening.text });
  expect(await evening.campaign.codes('bridge.adventure.md')).toEqual([]);
  expect(new Set(await evening.campaign.codes('arena.rip'))).toEqual(new Set(['unspent']));
});
