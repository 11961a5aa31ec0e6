import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { splitCells } from '../../../server/src/core/adventure/split.ts';
import { rollGrammar } from '../../../server/src/core/play/vocabulary.ts';
import { keywordsOf } from '../../../server/src/core/script/pattern.ts';
import { checkLines, Evening } from './evening.ts';

const PAGES = ['roll-lines', 'rip', 'streed', 'odds'].map((name) => {
  const text = readFileSync(`docs/${name}.md`, 'utf8');
  return { name, text, cells: splitCells(text).cells };
});

const sheets = (game: string) =>
  PAGES.flatMap(({ cells }) =>
    cells.filter(({ language }) => language === game).map(({ text }) => text),
  ).join('\n');
const evening = new Evening({ 'arena.rip': sheets('rip'), 'arena.streed': sheets('streed') });

describe.each(PAGES)('$name', ({ cells }) => {
  const examples = cells.filter(({ language }) => language === 'roll').map(({ text }) => text);
  test.each(examples.map((text) => [text.split('\n')[0], text]))('%s', (_, text) =>
    checkLines(text, evening),
  );
});

test.each(['arena.rip', 'arena.streed'])('the characters of the examples are sound: %s', async (file) => {
  const diagnostics = await evening.campaign.diagnostics(file);
  expect(diagnostics.filter(({ severity }) => severity !== 'information')).toEqual([]);
});

test('every verb and option is in the manual', () => {
  const manual = PAGES.map(({ text }) => text.toLowerCase()).join('\n');
  const forms = rollGrammar().sentences.flatMap((verb) => [verb, ...(verb.options ?? [])]);
  const missing = forms
    .map(keywordsOf)
    .filter((words) => words.length > 0 && !words.some((word) => manual.includes(word)));
  expect(missing).toEqual([]);
});
