import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hintsOf, hoverAt, tokensOf } from '../../../server/src/core/sheet/annotations.ts';
import { completeAt } from '../../../server/src/core/sheet/complete.ts';
import { formatSheet } from '../../../server/src/core/sheet/format.ts';
import { familyOf } from '../../../server/src/core/sheet/lineage.ts';
import { replacing, type Span } from '../../../server/src/core/text.ts';
import { applied, fixture, meaning, type Reader, rip, streed } from './harness.ts';

const MORE =
  `Like: Orc|Like: A|Notes: A note|Secret: x|Wounds: 2|Played: a b|No END|Half damage from pierce|Bite (P:4, poison 3)|no Axe|Hunting-4 free at 2|Sailing[ag]-3|Sting (as Dagger, +1 damage) // allow unspent|-----|Gear: Sword, Shield|Budget: none|## B|GM notes - y|Ring (Secret: z), Rope|Climbing-3-1|Notes on the stats|Like a stone|Secret door key|  Secret door key|  Gear:|    Axe`.split(
    '|',
  );
const SCRAPS = [...'()[]-+:,#"/ \t\n093xé武*|=.', '//', ' free', '\u00a0', '–', '  '];

/** Lines of real sheets in any order, some of them cut short or mistyped. */
function halfTyped(...files: string[]): fc.Arbitrary<string> {
  const whole = fc.constantFrom(...files.flatMap((file) => fixture(file).split('\n')), ...MORE, ...MORE);
  const damaged = fc
    .tuple(whole, fc.nat(40), fc.nat(40), fc.constantFrom('', ...SCRAPS))
    .map(
      ([line, at, cut, scrap]) =>
        line.slice(0, at % (line.length + 1)) +
        scrap +
        line.slice((at % (line.length + 1)) + (cut > 20 ? cut : cut % 2)),
    );
  const opening = fc.constantFrom('# A\n', '# A\nSkills:\n', '# A\nSpecial:\n', '# A\nGear:\n', '');
  return fc
    .tuple(opening, fc.array(fc.oneof(whole, damaged), { maxLength: 12, size: 'max' }))
    .map(([top, lines]) => top + lines.join('\n'));
}

function formatted(reader: Reader<unknown>, text: string): string {
  return reader
    .all(text)
    .map(({ review: { sheet } }) => applied(sheet.lines.join('\n'), formatSheet(sheet)))
    .join('');
}

describe.each<[string, Reader<unknown>, fc.Arbitrary<string>]>([
  ['RIP', rip, halfTyped('rulebook.rip', 'arena.rip')],
  ['Streed', streed, halfTyped('arena.streed')],
])('a half-typed %s sheet', (_, reader, texts) => {
  const holds = (numRuns: number, property: (text: string) => void): void =>
    fc.assert(fc.property(texts, property), { seed: 1, numRuns });

  it('has problems, fixes, hints and tokens that lie within it', () =>
    holds(300, (text) => {
      for (const { review } of reader.all(text)) {
        const block = review.sheet.lines.join('\n');
        const isApart = (spans: Span[]): unknown =>
          applied(
            block,
            spans.map((span) => replacing(span, '')),
          );
        for (const { span, fixes } of review.problems) {
          isApart([span]);
          for (const { edits } of fixes?.() ?? []) expect(applied(block, edits)).not.toBe(block);
        }
        isApart(tokensOf(review).map(({ span }) => span));
        applied(
          block,
          hintsOf(review).map(({ position }) => ({ start: position, end: position, text: '' })),
        );
        expect(new Set(review.problems.map(({ span, code }) => `${span.line} ${code}`)).size).toBe(
          review.problems.length,
        );
        expect(JSON.stringify([review.statBlock(), review.problems, hintsOf(review)])).not.toMatch(
          /NaN|undefined|Infinity/,
        );
      }
    }));

  it('keeps its name, levels, abilities and figures through every safe fix', () =>
    holds(600, (text) => {
      const characterOf = (block: string): unknown => reader.last(block).character;
      for (const { review } of reader.all(text)) {
        const block = review.sheet.lines.join('\n');
        for (const { safe, edits } of review.problems.flatMap(({ fixes }) => fixes?.() ?? []))
          if (safe) expect(characterOf(applied(block, edits))).toEqual(characterOf(block));
      }
    }));

  it('is answered at every cursor position', () =>
    holds(25, (text) => {
      for (const { review } of reader.all(text)) {
        for (const [line, typed] of [...review.sheet.lines, ''].entries()) {
          for (let character = 0; character <= typed.length; character++) {
            const position = { line, character };
            const spans = [...completeAt(review, position, familyOf([])), hoverAt(review, position)].flatMap(
              (answer) => answer?.span ?? [],
            );
            expect(
              spans.filter(
                ({ start, end }) => !(start <= character && character <= end && end <= typed.length),
              ),
            ).toEqual([]);
          }
        }
      }
    }));

  it('is formatted once and for all, in its spaces only, and means the same', () =>
    holds(300, (text) => {
      const once = formatted(reader, text);
      expect(formatted(reader, once)).toBe(once);
      expect(once.replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
      expect(meaning(reader, once)).toEqual(meaning(reader, text));
    }));
});

it('changes only the price by a safe fix, however closely the price is written', () => {
  const entries = fc.constantFrom(
    ...['Climbing-3', 'Stealth 2', 'Melee(sword)-4', 'Riding-4 free', 'Hunting3'].map(
      (each) => `Skills: ${each}`,
    ),
    ...['Overconfident', 'Superior sight', 'Bad sight', 'Bad sight -2'].map((each) => `Special: ${each}`),
    ...['STR 4  END 4', 'STR END\n4 4', 'Notes on the stats', 'Like a stone', 'Player of', 'Wounds x'],
  );
  const gaps = fc.constantFrom('', ' ', '-', ' -', '–', '=', ' = ', ',', ', ', ':', '+');
  let fixed = 0;
  fc.assert(
    fc.property(entries, gaps, fc.nat(12), fc.constantFrom('', ' CP'), (entry, gap, price, unit) => {
      const text = `# A\n${entry}${gap}${price}${unit}\nAWR 4`;
      const { character, problems } = rip.last(text);
      for (const { edits } of problems.flatMap(({ fixes }) => fixes?.() ?? []).filter(({ safe }) => safe)) {
        expect(rip.last(applied(text, edits)).character).toEqual(character);
        fixed++;
      }
    }),
    { seed: 1, numRuns: 2000 },
  );
  expect(fixed).toBeGreaterThan(100);
});

it('prices skills the same in any order', () => {
  const lines = [
    'Melee(sword)-4',
    'Axe-4',
    'Dodging-2',
    'Climbing-4',
    'Acrobatics-3',
    'Stealth-5',
    'Bow-5',
    'Thrown-2',
    'Riding-4 free',
    'Hunting-3 free',
  ];
  const spent = (order: string[]): number | undefined =>
    rip.last(`# A\nExperience: 9\nSkills: ${order.join(', ')}`).points.cp?.spent;
  fc.assert(
    fc.property(fc.shuffledSubarray(lines), (order) => spent(order) === spent(order.toSorted())),
    { seed: 1 },
  );
});
