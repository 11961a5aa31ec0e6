import { expect, test } from 'vitest';
import { readJson } from '../../scripts/tools.mjs';
import { findFences, ROLL } from '../../server/src/core/adventure/fences.ts';
import { parseMarkdown } from '../../server/src/core/adventure/markdown.ts';
import { GAMES } from '../../server/src/core/games.ts';
import { parseScript } from '../../server/src/core/script/parse.ts';
import { readSheets } from '../../server/src/core/sheet/read.ts';

const PLACEHOLDER = /\$\{(\d+)(?::([^}]*)|\|([^,|]*)[^}]*)\}|\$(\d+)/g;

/** A language's snippets, each with its title and the text that it inserts if nothing is typed. */
function snippetsOf(language: string): [string, string][] {
  const snippets: Record<string, { body: string[] }> = readJson(`snippets/${language}.json`);
  return Object.entries(snippets).map(([title, { body }]) => [title, inserted(body.join('\n'))]);
}

function inserted(body: string): string {
  const defaults = new Map<string, string>();
  return body.replace(PLACEHOLDER, (_, stop, text, firstChoice, mirrored) => {
    if (stop) defaults.set(stop, text ?? firstChoice);
    return defaults.get(stop ?? mirrored) ?? '';
  });
}

for (const { id, sheets } of GAMES) {
  test.each(snippetsOf(id))(`${id}: "%s" is one character with no findings`, (_, text) => {
    expect(readSheets(text, sheets).map(({ review }) => review.problems)).toEqual([[]]);
  });
}

const markdownCells = snippetsOf('markdown').flatMap(([title, text]) =>
  findFences(parseMarkdown(text)).cells.map((cell): [string, string] => [title, cell.text]),
);

test.each([...snippetsOf(ROLL), ...markdownCells])('the roll lines of "%s" parse', (_, text) => {
  const { lines, problems } = parseScript(text);
  expect(problems).toEqual([]);
  expect(lines).toHaveLength(text.split('\n').length);
});
