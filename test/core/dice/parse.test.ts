import { expect, test } from 'vitest';
import { checkExpression } from '../../../server/src/core/dice/check.ts';
import { hasDice, references } from '../../../server/src/core/dice/expression.ts';
import { parseExpression } from '../../../server/src/core/dice/parse.ts';
import type { Problem } from '../../../server/src/core/problem.ts';
import { parsed } from './helpers.ts';

/** The first problem has this code and these words, and lies between « and ». */
function check(marked: string, code: string, words: string): void {
  const text = marked.replace(/[«»]/g, '');
  const { expression, problems } = parseExpression(text);
  const found: Problem[] = expression ? checkExpression(expression) : problems;
  const span = { line: 0, start: marked.indexOf('«'), end: marked.indexOf('»') - 1 };
  expect(found).toMatchObject([{ code, span, message: expect.stringContaining(words) }]);
}

test.each([
  ['«»', 'syntax', 'missing'],
  ['2d6 «+»', 'syntax', 'missing'],
  ['2d6 «+ »// note', 'syntax', 'missing'],
  ['2d6 + «*» 3', 'syntax', 'In place of'],
  ['«2d»', 'syntax', 'sides'],
  ['«d» 6', 'syntax', 'sides'],
  ['«2 d6»', 'syntax', '`2d6`'],
  ['«(2d6»', 'syntax', '`)`'],
  ['4d6« kh3»', 'syntax', 'no space'],
  ['4d6«d1»', 'syntax', '`dl1`'],
  ['4d6«z»', 'syntax', 'not a dice modifier'],
  ['d6«.5»', 'syntax', 'whole numbers'],
  ['d8«o»', 'syntax', '`d6o`'],
  ['d6«r»', 'syntax', '`r1`'],
  ['d6«min»', 'syntax', '`min3`'],
  ['d6«!>=» 5', 'syntax', 'no spaces'],
  ['d6 «=>» 5', 'syntax', '`>=`'],
  ['10d10« count »8', 'syntax', 'count >= 8'],
  ['10d10+1« count» >= 8', 'syntax', 'right after the dice'],
  ['3d6 count > «d6»', 'syntax', '`let`'],
  ['(d6 «>=» 4) + 1', 'syntax', 'brackets'],
  ['«flor»(d6)', 'syntax', '`floor`?'],
  ['«constructor»(d6)', 'syntax', 'not a function'],
  ['«max(2d6)»', 'syntax', 'two or more'],
  ['«abs(1, 2)»', 'syntax', 'one number'],
  ['«Brad.»', 'syntax', 'after the dot'],
  ['«"Brad»', 'syntax', 'End this name'],
  ['«d0»', 'impossible', '0 sides'],
  ['«1.5d6»', 'impossible', 'whole number'],
  ['d1«!»', 'impossible', 'never ends'],
  ['d6«!!>0»', 'impossible', 'never ends'],
  ['d6«r<=6»', 'impossible', 'never ends'],
  ['3d6«!>=12»', 'impossible', '`3d6! >= 12`'],
  ['d6«r7»', 'impossible', 'No face'],
  ['d6«ro<1»', 'impossible', 'No face'],
  ['d66«r17»', 'impossible', 'No face'],
  ['d6max5«!»', 'impossible', 'No face'],
  ['d6r<3«r2»', 'impossible', 'No face'],
  ['d6o«!»', 'impossible', 'open-ended'],
  ['d6o«r1»', 'impossible', 'open-ended'],
  ['d6/«(2-2)»', 'impossible', 'zero'],
  ['«10001d6»', 'limit', '10,000 dice'],
  ['6000d6 + «6000d6»', 'limit', '10,000 dice'],
  ['«d1000001»', 'limit', '1,000,000 sides'],
  ['«99999999999999999999»d6', 'limit', 'too large'],
  ['«10d10 >= 8»', 'foregone', 'cannot fail'],
  ['«2d6+1 > 13»', 'foregone', 'cannot succeed'],
  ['«4d6kh3 = 19»', 'foregone', '3 to 18'],
  ['«3d6! >= 3»', 'foregone', 'at least 3'],
  ['«d6r<3 > 2»', 'foregone', '3 to 6'],
  ['«abs(d6-d6) < 0»', 'foregone', '`count`'],
  ['«3d6 count >= 7»', 'foregone', 'No die'],
  ['4d6«kh5»', 'foregone', '4 dice'],
  ['d6«max6»', 'foregone', 'changes nothing'],
])('%s is %s: %s', check);

test.each([
  '2d6+1 >= 13',
  '3d6! >= 100',
  'd6o >= -20',
  'd6 + guards >= 1',
  '1 < 2',
  '2d6!kh3',
  'd6!!r7',
  '10000d1000000',
  `${'('.repeat(100)}1${')'.repeat(100)}`,
])('%s is fine', (text) => {
  expect(checkExpression(parsed(text))).toEqual([]);
});

test.each(['(', '-', 'abs(', 'd(', 'd6 count > '])('%s nests only so deep', (opening) => {
  expect(parseExpression(opening.repeat(100_000)).problems).toMatchObject([{ code: 'limit' }]);
});

test('a foregone comparison offers to count', () => {
  const [problem] = checkExpression(parsed('10d10 >= 8'));
  expect(problem?.fixes?.()).toMatchObject([{ edits: [{ start: { character: 5 }, text: ' count' }] }]);
});

test.each([
  'd6| wounds',
  'd4+1| Orc',
  '3| Dwarves',
  '2| Xorn',
  'd4| countesses',
  'd4| R2',
  '4d6kh3|, 6 times',
  '2d6| // a note',
  'guards| // a note',
  'guards| to Brad',
  'd6 >= 2| >= 1',
  'd6|)',
])('reading stops at the bar in %s', (marked) => {
  expect(parseExpression(marked.replace('|', ''))).toMatchObject({ end: marked.indexOf('|'), problems: [] });
});

test('only the stretch that is asked for is read', () => {
  const { expression } = parseExpression('let a = d4+12', { line: 3, from: 7, to: 12 });
  expect(expression).toMatchObject({ line: 3, start: 8, end: 12, rest: [{ term: { value: 1 } }] });
});

test('names can be ruled out', () => {
  expect(parseExpression('Orc', { names: false }).problems).toMatchObject([{ code: 'syntax' }]);
  expect(parseExpression('3 x Orc', { names: false })).toMatchObject({ end: 1, problems: [] });
});

test.each([
  ['d6o + Brad.Stealth >= 7', ['Brad|Stealth']],
  ['Brad.First-aid - Orc 1.STR', ['Brad|First-aid', 'Orc 1|STR']],
  ['Kim.Hide/Sneak / night watch', ['Kim|Hide/Sneak', 'night watch']],
  ['guards-d4 + guards-dogs + guards-max(1, 2)', ['guards', 'guards-dogs', 'guards']],
  ['"Dr. No".STR + “to hit”', ['Dr. No|STR', 'to hit']],
  ["D'Artagnan.Melee(sword)", ["D'Artagnan|Melee(sword)"]],
  ['Åsa.AWR + 山田 太郎.STR', ['Åsa|AWR', '山田 太郎|STR']],
  ['dwarves + dfoo + max + old tower + __proto__', ['dwarves', 'dfoo', 'max', 'old tower', '__proto__']],
  ['(a)d(b) count > c', ['a', 'b', 'c']],
])('the names in %s', (text, names) => {
  const found = references(parsed(text)).map(
    ({ owner, name }) => (owner ? `${owner.text}|` : '') + name.text,
  );
  expect(found).toEqual(names);
});

test('dice are found at any depth', () => {
  expect(['1 + max(2, -(d4))', '1 + max(2, guards)'].map((text) => hasDice(parsed(text)))).toEqual([
    true,
    false,
  ]);
});
