import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { unplayed } from '../../server/src/core/adventure/unplayed.ts';
import { NOBODY, TestCampaign, uriOf } from '../service/campaign.ts';

const SEEDS = 30;

const files = Object.fromEntries(
  readdirSync('examples', { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.(?:md|json|rip|streed)$/.test(path))
    .map((path) => [path.replaceAll('\\', '/'), readFileSync(`examples/${path}`, 'utf8')]),
);
const adventures = Object.entries(files).filter(([path]) => path.endsWith('.adventure.md'));
const campaign = new TestCampaign(files);

test('there is an adventure for each game', () => {
  expect(adventures.map(([path]) => path.split('/')[0]).sort()).toEqual(['rip', 'streed']);
});

test.each(Object.keys(files))('%s has no diagnostic of any kind', async (path) => {
  expect(await campaign.diagnostics(path)).toEqual([]);
});

describe.each(adventures)('%s', (path, text) => {
  const uri = uriOf(path);

  async function play(adventure: string, seed: number): Promise<void> {
    const played = await campaign.service.runUnrolled({ uri, text: adventure }, String(seed), NOBODY);
    expect(played.findings, `seed ${seed}`).toEqual([]);
    expect(played.rolled).toBe(adventure.match(/^```roll$/gm)?.length);
    const cells = Array.from({ length: played.rolled }, (_, cell) => cell);
    const again = await campaign.service.run(
      { uri, text: played.text, cells, together: true, seed: `${seed} again` },
      NOBODY,
    );
    expect(
      again.filter((outcome) => 'errors' in outcome),
      `seed ${seed}`,
    ).toEqual([]);
  }

  test('holds no results', () => {
    expect(unplayed(text)).toBe(text);
  });

  test('plays from top to bottom twice, whatever the dice do', async () => {
    // Odds are worked out on whatever state the dice left, but with few samples.
    const quick = text.replace(/^((?:odds fight|balance) .*?)(?:, \d+ samples)?$/gm, '$1, 5 samples');
    for (let seed = 1; seed <= SEEDS; seed++) await play(quick, seed);
  });

  test('has only inline rolls that roll', async () => {
    const lines = [...text.matchAll(/`roll: ([^`]+)`/g)].map(([, line = '']) => line);
    expect(lines.length).toBeGreaterThan(5);
    for (const line of lines) {
      expect(await campaign.service.roll({ uri, text, lines: line, seed: '1' }, NOBODY), line).toHaveProperty(
        'lines',
      );
    }
  });
});
