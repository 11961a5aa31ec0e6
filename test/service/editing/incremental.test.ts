import fc from 'fast-check';
import { expect, test } from 'vitest';
import { extra, fence } from '../campaign.ts';
import { A, CAMPAIGN, Desk, roll } from './support.ts';

const PIECES = [
  roll('Brad attacks Elf with sword', 'enter n Orc'),
  roll('let n = d4'),
  roll('party is Kim'),
  roll('party tests Stealth', 'table Loot, column Find'),
  roll('Orc 1 tests AWR', 'kill Ocr'),
  fence('rip', extra('Elf')),
  fence('streed', extra('Orc')),
  '## Loot\n\n| d4 | Find |\n|-|-|\n| 1-3 | `roll: table Loot` |\n',
  '## Loot\n\n- Dust\n',
  '```roll\n',
  '\n',
];
const PARTIES = [CAMPAIGN['party.rip'], extra('Brad'), extra('Elf', 'Player: Eve'), ''];

test('what is kept from one keystroke to the next never changes a diagnostic', async () => {
  const version = fc.tuple(fc.shuffledSubarray(PIECES, { minLength: 8 }), fc.constantFrom(...PARTIES));
  const told = async (desk: Desk): Promise<unknown> =>
    (await desk.diagnostics(A)).map(({ range, message }) => ({ range, message }));
  const property = fc.asyncProperty(fc.array(version, { minLength: 4 }), async (versions) => {
    const desk = new Desk({});
    let text = '';
    for (const [at, [pieces, party]] of versions.entries()) {
      // The adventure and the party change by turns, so that each alone must be noticed.
      if (at % 2 === 0) text = pieces.join('');
      else await desk.change({ 'party.rip': party });
      desk.type(A, text);
      expect(await told(desk)).toEqual(
        await told(new Desk({ [A]: text, 'party.rip': desk.text('party.rip') })),
      );
    }
  });
  await fc.assert(property, { seed: 6, numRuns: 40 });
});
