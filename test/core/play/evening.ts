import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { withOutcomes } from '../../../server/src/core/adventure/outcomes.ts';
import { reportLines } from '../../../server/src/core/report/text.ts';
import { type Files, fence, NOBODY, TestCampaign, uriOf } from '../../service/campaign.ts';

export const ARENA = {
  'arena.rip': readFileSync('test/fixtures/arena.rip', 'utf8'),
  'arena.streed': readFileSync('test/fixtures/arena.streed', 'utf8'),
};

const uri = uriOf('evening.adventure.md');

/** An adventure being played beside the arena's characters. All its state is in `text`. */
export class Evening {
  readonly campaign: TestCampaign;
  private cells = 0;

  constructor(
    files: Files = {},
    public text = '',
  ) {
    this.campaign = new TestCampaign({ ...ARENA, ...files });
  }

  /** Rolls lines as one cell, and keeps nothing. */
  async attempt(lines: string, faces: number[] = [], seed = 'seed', audience = NOBODY) {
    return this.campaign.service.roll({ uri, text: this.text, lines, faces, seed }, audience);
  }

  async roll(lines: string, faces: number[] = [], seed = 'seed') {
    const rolled = await this.attempt(lines, faces, seed);
    if ('problems' in rolled) throw new Error(rolled.problems[0]?.message);
    return rolled.lines;
  }

  /** The JSON of the last line. */
  async data(lines: string, faces: number[] = [], seed = 'seed') {
    return JSON.parse(JSON.stringify((await this.roll(lines, faces, seed)).at(-1)?.data));
  }

  /** The last line as the terminal shows it. */
  async shown(lines: string, faces: number[] = []) {
    return (await this.roll(lines, faces))
      .slice(-1)
      .flatMap(({ report }) => reportLines(report))
      .join('\n');
  }

  async refusal(lines: string, faces: number[] = []) {
    const rolled = await this.attempt(lines, faces);
    return 'problems' in rolled ? `${rolled.problems[0]?.code}: ${rolled.problems[0]?.message}` : 'it ran';
  }

  /** Adds a cell to the adventure, and tells its number. */
  write(...lines: string[]) {
    this.text += `\n${fence('roll', ...lines)}`;
    return this.cells++;
  }

  async run(cells: number[], correct?: string) {
    const outcomes = await this.campaign.service.run(
      { uri, text: this.text, cells, seed: 'seed', correct },
      NOBODY,
    );
    this.text = withOutcomes(this.text, outcomes);
    return outcomes;
  }

  /** Adds a cell, runs it and saves its result. */
  async play(...lines: string[]) {
    const [outcome] = await this.run([this.write(...lines)]);
    if (!outcome || !('result' in outcome)) throw new Error(JSON.stringify(outcome));
    return outcome.result;
  }

  stage() {
    return this.campaign.service.stage({ uri, text: this.text });
  }

  async wounds() {
    return Object.fromEntries((await this.stage()).characters.map(({ name, wounds }) => [name, wounds]));
  }

  takeBack(id: string) {
    this.text = this.text.replace(
      new RegExp(`\\n*\`\`\`result\\n(?:(?!\`\`\`).*\\n)*?.*"${id}".*\\n\`\`\``),
      '',
    );
  }
}

/**
 * Runs lines as one cell. `// → words` after a line is its whole outcome, and `// ✗ words` is part
 * of the reason why that line is refused. A refused line is then left out, as a GM would.
 */
export async function checkLines(lines: string, evening = new Evening()) {
  const kept: string[] = [];
  for (const line of lines.trim().split('\n')) {
    const [, mark, expected = ''] = /\/\/ ([→✗]) (.*)$/.exec(line) ?? [];
    const cell = [...kept, line].join('\n');
    if (mark === '✗') expect(await evening.refusal(cell), line).toContain(expected);
    else kept.push(line);
    if (mark === '→') expect((await evening.roll(cell)).at(-1)?.report.outcome, line).toBe(expected);
  }
  await evening.roll(kept.join('\n'));
}
