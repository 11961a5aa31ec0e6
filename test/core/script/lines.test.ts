import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rollGrammar } from '../../../server/src/core/play/vocabulary.ts';
import { parseScript } from '../../../server/src/core/script/parse.ts';
import { exampleOf } from '../../../server/src/core/script/pattern.ts';
import { check, extra, fence } from '../../service/campaign.ts';
import { ARENA, checkLines, Evening } from '../play/evening.ts';

const lint = (...lines: string[]) =>
  check({
    'a.adventure.md':
      fence('rip', extra('Brad', 'Trappings:', '  Sword'), extra('Orc')) +
      fence('streed', ARENA['arena.streed']) +
      fence('roll', ...lines),
  });

describe('a wrong line is marked where it is wrong', () => {
  test.each([
    'Brad attacks «unknown-name|Ork»',
    '«syntax|-» d6 + 10',
    '«syntax|–» 2 + d6',
    'Brad «unknown-name|atacks» Orc',
    'Brad attacks Orc with «unknown-name|axe»',
    'Brad attacks Orc, «syntax|pary»',
    'Brad attacks Orc, dodge «syntax|-1»',
    'Brad attacks Orc at «syntax|45»',
    'Brad attacks Orc, parry, «impossible|dodge»',
    'Brad attacks Orc, «impossible|ki»',
    'Brad attacks Orc, «impossible|careful aim»',
    'Brad attacks Orc with sword «duplicate|with sword»',
    '«impossible|Brad attacks Kim»',
    '«impossible|Clerk attacks Kim with kick»',
    '«impossible|Kim rests 3 days»',
    'Brad tests «unknown-name|Stelth»',
    'Kim tests Senses+«unknown-name|Sailing» on d6',
    'Brad tests STR vs «unknown-name|Guard».AWR',
    'd6 + «unknown-name|guards»',
    'table «unknown-name|Weather»',
    'Brad takes 2 «syntax|,» wounds',
    'd6, «limit|1001 times»',
    'odds d6, «limit|100000001 samples»',
    'odds d6, «impossible|rolled 4»',
    'odds «impossible|status»',
    'let «impossible|d6» = 3',
    'Orc is «impossible|dead»',
    'Brad attacks «syntax|"»Orc',
    'fight Brad vs Orc, «unknown-name|Mirra» stays behind',
    'balance Brad vs «impossible|Orc», Orc',
  ])('%s', (line) => lint(line));
});

test('a bullet that cannot be a minus is not marked', () =>
  lint('* d6 + 10', '-d6 + 10', '- Brad tests STR', '- 2nd try: d6', '- enter 2 Orc'));

test('lines that hang on the order of play are not held against the page', () =>
  lint(
    'failed suffers strength 3 krunch',
    'Brad attacks Orc 7',
    'enter guards Orc',
    'let guards = d4',
    'party tests AWR',
    'next',
  ));

test.each([
  ['Brad attacks', "Write a character's name here, as in `Brad attacks Orc`."],
  ['Brad attacks Orc with', 'Write a weapon here, as in `with sword`.'],
  ['Brad rests 3', 'Write phases, minutes, hours, days or weeks here'],
  ['fight Brad', 'Write `vs` here'],
  ['Brad gives aid', 'Write `first` here'],
  ['Brad attacks Orc parry', 'No character is named Orc parry.'],
  ['Brad attacks Orc parry', 'If `parry` is an option, put a comma before it.'],
  ['Mira attacks Orc at 45m careful aim', 'Put a comma before this.'],
  ['Brad atacks Orc, parry', 'Did you mean `attacks`?'],
  ['Brad smites Orc, parry', 'No verb is known in it'],
  ['Orc is', 'Write a condition here'],
  ['2d6+3)', 'This bracket was never opened.'],
  ['d66, rolled 35', 'Give each die by itself'],
  ['Brad attacks Orc,', 'Write an option after the comma.'],
  ['end fight now', 'Nothing can follow `end fight`.'],
  ['Brad tests Stelth', 'Did you mean Stealth?'],
  ['Brad tests Climbing, rolled 7', '7 cannot be rolled: the die shows 1 to 6.'],
  ['Brad tests Climbing, rolled 4 4', '1 die was given and not needed: 4.'],
  ['Brad attacks Orc, rolled 4 for dammage', 'Did you mean damage?'],
  ['Brad attacks Orc 1', 'Orc 1 has not entered.'],
  ['Brad takes -2 wounds', 'There cannot be −2 wounds'],
  ['party tests AWR', 'There is no party'],
  ['enter 501 Orc', 'limit: That makes 501 combatants'],
  ['10000d6, 1000 times', 'limit: This result would be larger than the 10 MB'],
])('%s says what to write', async (line, message) => {
  expect(await new Evening().refusal(line)).toContain(message);
});

test('lines as people type them', () =>
  checkLines(
    `
    - BRAD Attacks orc, No Defence, rolled 2 5 2.   // → Hit. Orc takes 2 wounds
    2. Brad\u00a0tests Climbing –1, rolled 4        // → Failure, 6
    Room 1: Brad tests Climbing-1, rolled 4          // → Failure, 6
    Who is there: d6, rolled 3                       // → 3
    Brad attacks Ogre with broadsword, rolled 1 1 2 for hit   // → Miss
    enter 2 Orcs                                     // → Orc 1 and Orc 2 enter
    “Man at Arms” tests STR, rolled 4                // → Success, 7
    Brad attacks "Man at Arms", rolled 1 1 2         // → Miss
    Þórr-Ódinn tests STR, rolled 4                   // → Success, 7
    Last Rest takes 1 wound, 2 times                 // → Last Rest takes 1 wound · Last Rest takes 1 wound (2 in all)
    勇者 takes 1 wound                                // → 勇者 takes 1 wound
    constructor takes 1 wound                        // → constructor takes 1 wound
    4dF, rolled -1 0 1 1                             // → 1
    let x=d6, rolled 2                               // → x is 2
    Brad takes x+1 wounds                            // → Brad takes 3 wounds`,
    new Evening({
      'more.rip': ['Man at Arms', 'Last Rest', 'Þórr-Ódinn'.normalize('NFD'), '勇者', 'constructor']
        .map((name) => extra(name))
        .join('\n'),
    }),
  ));

test('`ask` says so where it has nobody to ask', async () => {
  expect(await new Evening().shown('Orc attacks Brad, ask')).toContain('nobody on this line has a player');
  const played = new Evening({ 'ann.rip': extra('Ann', 'Player: Bo') });
  expect(await played.shown('Orc attacks Ann, ask, rolled 1 1 2 for hit')).not.toContain('Not needed');
});

test('the example of every verb and option reads as itself', () => {
  for (const verb of rollGrammar().sentences) {
    expect(parseScript(exampleOf(verb)).lines[0]?.main.form, verb.says).toBe(verb);
    for (const option of verb.options ?? []) {
      const line = `${exampleOf(verb)}, ${exampleOf(option)}`;
      expect(parseScript(line).lines[0]?.options[0]?.form, line).toBe(option);
    }
  }
});

test('no jumble of words makes a cell throw or hang', async () => {
  const forms = rollGrammar().sentences.flatMap((verb) => [verb, ...(verb.options ?? [])]);
  const words = [
    ...new Set(forms.flatMap((form) => exampleOf(form).split(' '))),
    'Kim',
    'Thug',
    'party',
    '0',
    '"',
    ':',
    ',',
    '(',
    '-',
  ];
  const whole = fc
    .constantFrom(...rollGrammar().sentences.filter(({ says }) => !says.startsWith('balance')))
    .chain((verb) =>
      fc
        .subarray([...(verb.options ?? [])], { maxLength: Math.min(2, verb.options?.length ?? 0) })
        .map((options) => [verb, ...options].map(exampleOf).join(', ')),
    );
  const jumbled = fc
    .tuple(whole, fc.nat(12), fc.constantFrom(...words))
    .map(([line, at, word]) => line.split(' ').toSpliced(at, 1, word).join(' '));
  const evening = new Evening();
  await fc.assert(
    fc.asyncProperty(fc.array(fc.oneof(whole, jumbled), { minLength: 1, maxLength: 2 }), async (lines) => {
      const rolled = await evening.attempt(lines.join('\n'), [], 'seed', { ask: async () => 3 });
      const outcomes =
        'problems' in rolled
          ? rolled.problems.map(({ message }) => message)
          : rolled.lines.map(({ report }) => report.outcome);
      expect(outcomes.join()).not.toMatch(/^$|undefined|NaN|\[object/);
    }),
    { seed: 1, numRuns: 600 },
  );
});

test.each([
  ['odds Hit: Brad attacks Orc', true, 'Hit'],
  ['Hit: odds Brad attacks Orc', true, 'Hit'],
  ['Odds: 2d6', false, 'Odds'],
])('`odds` beside a label: %s', (text, odds, label) => {
  expect(parseScript(text).lines).toMatchObject([{ odds, label }]);
});

test.each([
  ['Brad loses 1 AWR', 'Write `STR`, `SPD` or `END` here.'],
  ['Brad attacks Man at Arms', 'A name that holds `at` goes in quotes.'],
])('says all that could mend %s', (text, advice) => {
  expect(parseScript(text).problems[0]?.message).toContain(advice);
});
