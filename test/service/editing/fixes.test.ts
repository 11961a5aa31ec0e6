import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyEdits } from '../../../server/src/core/edits.ts';
import { rollGrammar } from '../../../server/src/core/play/vocabulary.ts';
import { exampleOf } from '../../../server/src/core/script/pattern.ts';
import type { Diagnostic } from '../../../server/src/service/features/diagnostics.ts';
import { Evening } from '../../core/play/evening.ts';
import { NOBODY } from '../campaign.ts';
import { A, Desk, roll } from './support.ts';

const desk = new Desk({});

function diagnose(text: string): Promise<Diagnostic[]> {
  desk.type(A, text);
  return desk.diagnostics(A);
}

/** The text after each fix of its first problem, the GM's consent aside. */
async function fixed(text: string): Promise<string[]> {
  const [first] = await diagnose(text);
  const fixes = first?.fixes().filter(({ title }) => !title.startsWith('Allow')) ?? [];
  return fixes.map(({ edits }) => applyEdits(text, edits));
}

/** Tells how many fixes it tried. */
async function expectFixesToWork(text: string): Promise<number> {
  const offered = (await diagnose(text)).flatMap((problem) =>
    problem.fixes().map((fix) => ({ problem, fix })),
  );
  for (const { problem, fix } of offered) {
    const left = (await diagnose(applyEdits(text, fix.edits))).filter(
      ({ range, code, message }) =>
        range.start.line === problem.range.start.line &&
        (code.startsWith('table-') ? code === problem.code : message === problem.message),
    );
    expect(left, `${fix.title} in\n${text}`).toEqual([]);
  }
  return offered.length;
}

const LINES = `
  (2d6+3, 3 times → (2d6+3), 3 times
  (2d6 + unknown → (2d6 + unknown)
  2d6+3) → 2d6+3
  (d6 >= 4) → d6 >= 4
  2d6 + → 2d6
  2 d 6 → 2d6
  4d6 kh3 → 4d6kh3
  4d6d1 → 4d6dl1
  4d6 drop lowest → 4d6dl1
  Brad tests STR vs Orc → Brad tests STR vs Orc.STR
  4d6 keep 3 → 4d6kh3
  d20 with advantage → 2d20kh1
  d10o → d10!
  d6o! → d6o → d6!
  d6!>= 5 → d6!>=5 → d6! >= 5
  3d6!>=12 → 3d6! >= 12
  d6min1 → d6
  2d6 => 7 → 2d6 >= 7
  10d10 >= 8 → 10d10 count >= 8
  10d10 count 8 → 10d10 count >= 8 → 10d10 count = 8
  10d10 cont >= 8 → 10d10 count >= 8
  flor(d6/2) → floor(d6/2)
  2(d6+1) → 2*(d6+1)
  2d6+3 fire → fire: 2d6+3
  /roll 2d6 → 2d6
  2d6 # a purse → 2d6 // a purse
  d6o + Brad's Stealth >= 7 → d6o + Brad.Stealth >= 7
  d6o + "Brad.STR → d6o + "Brad".STR
  guards = d4+1 → let guards = d4+1
  let guards d4+1 → let guards = d4+1
  let guards: d4+1 → let guards = d4+1
  let d6 = 3 → let "d6" = 3
  4d6kh3, 6 tims → 4d6kh3, 6 times
  4d6kh3, 6x → 4d6kh3, 6 times
  d6, 2000 times → d6, 1000 times
  d6, 100 samples → d6 → odds d6, 100 samples
  odds d6, rolled 4 → odds d6
  odds status → status
  ods Brad attacks Orc → odds Brad attacks Orc
  Brad atacks Orc with sword, parry → Brad attacks Orc with sword, parry
  Brad atacks Ork, pary → Brad attacks Ork, pary
  Brad hits the Orc with his knife → Brad attacks Orc with knife
  Brad attacks Orc with knife dodge → Brad attacks Orc with knife, dodge
  Brad attacks Orc, knife → Brad attacks Orc, with knife
  Mira attacks Orc with axe → Mira attacks Orc with Crossbow → Mira attacks Orc with Fist
  Brad attacks Orc, no defens → Brad attacks Orc, no defense
  Brad attacks Orc, dodge, no defense → Brad attacks Orc, dodge
  Brad attacks Orc, ki → Brad attacks Orc
  Brad attacks Orc, → Brad attacks Orc
  Brad attacks Orc, rolled 4 for dammage → Brad attacks Orc, rolled 4 for damage
  "Orc Chief attacks Brad → "Orc Chief" attacks Brad
  Mira attacks Orc at 45 → Mira attacks Orc at 45m
  Mira attacks Orc at 45m careful aim → Mira attacks Orc at 45m, careful aim
  Brad tests Stealth 1 → Brad tests Stealth +1
  Brad tests Stealth, -1 darkness → Brad tests Stealth, -1 for darkness
  Brad and Mira test Stealth → Brad, Mira test Stealth
  Kim tests Senses+Chemistry → Kim tests Senses+Chemistry on d10
  Brad takes 2 damage → Brad takes 2 wounds
  Brad takes a wound → Brad takes 1 wound
  Brad suffers 3 krunch → Brad suffers strength 3 krunch
  Brad rests for 6 dys → Brad rests 6 days
  Mira gives first-aid to Brad → Mira gives first aid to Brad
  Orc is dead → kill Orc → Orc is "dead"
  Orc is "held, -2 → Orc is "held", -2
  Brad attacks Orc #2 → Brad attacks Orc 2
  enter Orc x3 → enter 3 Orc
  initative party, Orc → initiative party, Orc
  fight Brad Orc → fight Brad vs Orc
  balance Brad vs 2 Orc → balance Brad vs N Orc
  Weather → table Weather
  table Weather, Night → table Weather, column Night
  table Weather, 3 times, no repeats → table Weather, 2 times, no repeats
  * 🎲 Loot: 3d6 x (2  // coins → * 🎲 Loot: 3d6 x (2)  // coins
  2d
  Brad tests
  Brad attacks Orc, Mira`
  .trim()
  .split(/\n */)
  .map((line) => line.split(' → '));

describe('a wrong roll line', () => {
  test.each(LINES)('%s', async (wrong = '', ...right) => {
    expect(await diagnose(roll(wrong))).not.toEqual([]);
    expect(await fixed(roll('d6', wrong))).toEqual(right.map((line) => roll('d6', line)));
  });

  test('is put right in a quoted fence, and in prose', async () => {
    expect(await fixed('> ```roll\n> Brad hits Orc\n> ```')).toEqual([
      '> ```roll\n> Brad attacks Orc\n> ```',
    ]);
    expect(await fixed('Lose `roll: 2 d6 → 7` coins.')).toEqual(['Lose `roll: 2d6 → 7` coins.']);
  });

  test('is rid of its problem by every fix that is offered', async () => {
    const examples = rollGrammar().sentences.flatMap((verb) =>
      (verb.options ?? []).slice(0, 4).map((option) => `${exampleOf(verb)}, ${exampleOf(option)}`),
    );
    const slips = fc.tuple(
      fc.oneof(fc.constantFrom(...examples), fc.constantFrom(...LINES.flat())),
      fc.nat(60),
      fc.nat(3),
      fc.constantFrom('', '', ...' ,"()e1-:'),
    );
    let tried = 0;
    const property = fc.asyncProperty(slips, async ([line, place, cut, typed]) => {
      const at = place % line.length;
      tried += await expectFixesToWork(roll(line.slice(0, at) + typed + line.slice(at + cut)));
    });
    await fc.assert(property, { seed: 1, numRuns: 500 });
    expect(tried).toBeGreaterThan(100);
  });

  test('that is rolled with no editor is told what was meant, unless only play refuses it', async () => {
    const evening = new Evening();
    expect(await evening.refusal('Brad hits the Orc')).toContain('Did you mean `Brad attacks Orc`?');
    expect(await evening.refusal('kill Orc\nBrad attacks Orc +1')).toBe('impossible: Orc is dead.');
  });
});

const table = (die: string, rows: readonly string[]): string =>
  `# Loot\n\n| ${die} | Find |\n|-|-|\n${rows.map((row) => `| ${row} | Gold |\n`).join('')}`;

describe('a wrong table', () => {
  test.each([
    ['2d6', '2-6; 8-12', '2–7; 8-12', '2-6; 7–12'],
    ['d10', '2; 4-5; 8-9', '1–3; 4–7; 8–10', '1–2; 3–5; 6–10'],
    ['d6', '1, 3; 4-6', '1–3; 4-6'],
    ['d66', '11-16; 22-66', '11–16, 21; 22-66', '11-16; 21–66'],
    ['d6!', '1-3; 4-6', '1-3; 4+'],
    ['d6', '1-3; 3-6', '1-3; 4–6', '1–2; 3-6'],
    ['d6', '1-6; 3-4', '1–2, 5–6; 3-4'],
    ['d4', '1; 2; 2; 4', '1; 2–3; 2; 4', '1; 2; 2; 3–4'],
    ['d6', '1-2; 3_4; 5-6', '1-2; 3–4; 5-6'],
  ])('%s: %s', async (die, ...versions) => {
    const [wrong = '', ...right] = versions.map((rows) => table(die, rows.split('; ')));
    expect(await fixed(wrong)).toEqual(right);
  });

  test('gives a row that repeats another the result that has none', async () => {
    const text = table('d4', ['1', '2', '2', '4']);
    const [fix] = (await diagnose(text)).find(({ code }) => code === 'table-overlap')?.fixes() ?? [];
    expect(applyEdits(text, fix?.edits ?? [])).toBe(table('d4', ['1', '2', '3', '4']));
  });

  test('is rid of its problem by every fix that is offered', async () => {
    const face = fc.integer({ min: 1, max: 12 });
    const row = fc
      .tuple(face, face, fc.constantFrom('A', 'A-B', 'A-B', 'A, B', 'A+', 'A or less', '0', '?'))
      .map(([a, b, form]) => form.replace('A', `${a}`).replace('B', `${b}`));
    let tried = 0;
    const dice = fc.constantFrom('d6', 'd10', '2d6', 'd6!', 'd4*3');
    const property = fc.asyncProperty(
      dice,
      fc.array(row, { minLength: 1, maxLength: 5 }),
      async (die, rows) => {
        tried += await expectFixesToWork(table(die, rows));
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 200 });
    expect(tried).toBeGreaterThan(200);
  });
});

test.each([
  ['opening', /```result\n(?:> )?/],
  ['closing', /\n(?:> )?```(?=\n(?:> )?\n(?:> )?After)/],
])('a result gets back its %s line', async (_, lost) => {
  const cell = `${roll('d6')}\nAfter.\n`;
  const { text } = await desk.service.runUnrolled({ uri: desk.uri, text: cell }, 'seed', NOBODY);
  for (const whole of [text, text.replace(/^(?=.|\n)/gm, '> ')])
    expect(await fixed(whole.replace(lost, ''))).toEqual([whole]);
});
